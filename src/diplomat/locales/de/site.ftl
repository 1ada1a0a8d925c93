site-not-stored = Das ließ sich nicht speichern und wurde darum nicht ausgeführt.
site-fault = In Diplomat ist etwas schiefgegangen. Deine gespeicherten Partien sind unversehrt.
site-too-little-memory = Dafür hat dieses Gerät zu wenig Speicher. Nichts wurde geändert.
