record-not-an-object = eine Aufzeichnung ist ein Objekt mit version, start und moves
record-lacks-field = der Aufzeichnung fehlt "{ $name }"
record-too-many-moves = die Aufzeichnung hat mehr als die erlaubten { $most } Züge
record-in-start = in der Startstellung der Aufzeichnung: { $fault }
record-in-move = Zug { $number }: { $fault }
record-illegal-move = Zug { $number } ({ $move }) ist nicht erlaubt: { $reason }
record-bad-version =
    die Version der { $what ->
        [backup] Sicherung
       *[record] Aufzeichnung
    } muss eine ganze Zahl sein, nicht { $value }
record-newer-version =
    diese { $what ->
        [backup] Sicherung
       *[record] Aufzeichnung
    } hat Version { $value }, aus einem neueren Diplomat Solitaire: Aktualisiere, um sie zu lesen
record-bad-refusal = Eintrag { $number } in "refused" braucht gültige Werte für after, move und code
record-not-a-list = "{ $name }" muss eine Liste sein, nicht { $value }
record-not-move-numbers = "{ $name }" muss eine Liste von Zugnummern sein

setting-too-many = es kann höchstens { $most } Einstellungen geben
setting-bad-name = { $value } ist kein Name einer Einstellung
setting-not-a-switch = die Einstellung { $name } nimmt true oder false, nicht { $value }
setting-bad-value = die Einstellung { $name } nimmt true, false, eine Zahl oder Text mit bis zu { $most } Zeichen, nicht { $value }
