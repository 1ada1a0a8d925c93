backup-merged =
    { $added ->
        [one] 1 Partie
       *[other] { $added } Partien
    } aus der Sicherung hinzugefügt; { $updated } aktualisiert, { $kept } schon vorhanden.
backup-parted =
    { $games ->
        [one] Eine Partie wurde auf zwei Arten gespielt. Beide bleiben erhalten: Öffne sie und wähle im Menü „Andere Versuche“.
       *[other] { $games } Partien wurden auf zwei Arten gespielt. Beide bleiben erhalten: Öffne eine und wähle im Menü „Andere Versuche“.
    }
backup-still-deleted =
    { $games ->
        [one] Eine Partie, die du hier gelöscht hast, bleibt gelöscht.
       *[other] { $games } Partien, die du hier gelöscht hast, bleiben gelöscht.
    } In der Statistik kannst du sie zurückholen.
backup-deleted =
    { $games ->
        [one] Eine Partie war dort gelöscht, wo die Sicherung entstand, und ist es nun auch hier.
       *[other] { $games } Partien waren dort gelöscht, wo die Sicherung entstand, und sind es nun auch hier.
    } In der Statistik kannst du sie zurückholen.
backup-fresh-start = Die Statistik wurde dort neu begonnen, wo die Sicherung entstand, und nun auch hier. In der Statistik kannst du das zurücknehmen.
backup-on-table = Die neueste Partie daraus liegt auf dem Tisch.
backup-settings-taken =
    { $count ->
        [one] 1 Einstellung
       *[other] { $count } Einstellungen
    } daraus übernommen.
backup-settings-kept =
    Bei { $count ->
        [one] 1 Einstellung
       *[other] { $count } Einstellungen
    } gilt weiter deine eigene Wahl.

backup-cut-short =
    { $games ->
        [0] diese Sicherung ist
        [one] diese Sicherung ist nach der ersten Partie
       *[other] diese Sicherung ist nach { $games } Partien
    } abgeschnitten oder beschädigt, daher wurde nichts importiert: Speichere oder kopiere sie noch einmal
backup-wrong-shape = eine Sicherung hat eine Liste "games" und ein Objekt "settings"
backup-in-game = in Partie { $number } der Sicherung: { $fault }
backup-in-list = in "{ $name }" der Sicherung: { $fault }
backup-not-an-item = { $value } ist kein Objekt mit Feldern
backup-wrong-field = "{ $name }" kann nicht { $value } sein
backup-does-not-agree = Stand oder Ergebnis passen nicht zu den Zügen
backup-too-many-moves = es sind mehr als die erlaubten { $most } Züge
