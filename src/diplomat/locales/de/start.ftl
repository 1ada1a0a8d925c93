start-title = Diplomat Solitaire: Patience kostenlos online spielen, mit Trainer
start-description = Spiele Diplomat Solitaire, die Patience mit zwei Kartenspielen, die Planung belohnt. Kostenlos, ohne Werbung und Anmeldung. Tipps erklären jeden Zug. Auch offline.
start-about = Diplomat ist eine Patience für zwei Kartenspiele. Bringe jede Karte auf den Stapel ihrer Farbe, vom Ass zum König. Planung zählt mehr als Glück: Fast jedes Blatt ist lösbar.
start-about-coach = Ein Trainer gibt Tipps und sagt, warum. Das Spiel ist kostenlos, ohne Werbung und Anmeldung, und deine Partien bleiben auf deinem Gerät.
start-welcome = Diplomat Solitaire: Bringe jede Karte auf den Stapel ihrer Farbe, vom Ass zum König.

start-fetching = Das Spiel wird vorbereitet …
start-once = Das passiert nur einmal. Danach geht es auch ohne Netz.
start-starting = Startet …

start-no-script = Schalte zum Spielen JavaScript für diese Seite ein. Das hier kannst du auch ohne lesen:
start-cut-off = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung.
start-missing = Dieser Website fehlt eine Datei, es liegt also nicht an deiner Verbindung. Ist es deine Website, lade den ganzen Ordner noch einmal hoch. Die Datei ist:
start-refused = Dieser Browser konnte das Spiel nicht starten. Schließe andere Tabs oder versuche einen anderen Browser. Er meldet:
start-crashed = Das Spiel wurde beendet. Vielleicht hat das Gerät zu wenig Speicher.
start-too-old = Dieser Browser ist zu alt für Diplomat Solitaire, oder WebAssembly ist ausgeschaltet.
start-browsers = Nötig ist Chrome oder Edge 112, Firefox 121 oder Safari 16.4 (iOS 16.4) oder neuer.
start-unharmed = Deine gespeicherten Partien sind unversehrt.
start-try-again = Erneut versuchen

start-lost-title = Seite nicht gefunden
start-lost = Unter dieser Adresse gibt es keine Seite.

offline-new-version = Eine neue Version ist bereit und startet beim nächsten Öffnen. Deine Partie ist gespeichert.
offline-start-now = Jetzt starten
offline-lacking = Ein Teil des Trainers ließ sich von dieser Website nicht laden, darum können Tipps oder Aufgaben fehlen. Der Rest geht ohne Netz.
offline-not-kept = Das Spiel ließ sich auf diesem Gerät nicht ablegen und braucht zum Starten vorerst ein Netz.
