statistics-title = Statistik
statistics-empty-title = Noch keine Partien
statistics-empty = Hier sammeln sich deine Ergebnisse, getrennt nach Spiel und Hausregeln.
statistics-play = Eine Partie spielen
statistics-import = Sicherung importieren
statistics-rules = Spiel und Hausregeln
statistics-all-games = Alle Spiele
statistics-results = Ergebnisse

statistics-played = Gespielt
statistics-won = Gewonnen
statistics-win-rate = Quote
statistics-streak = Serie
statistics-best-streak = Beste Serie
statistics-time = Spielzeit
statistics-clean = Ohne Hilfe gewonnen
statistics-helped = Andere Siege
statistics-best-time = Beste Zeit
statistics-fewest-moves = Wenigste Züge
statistics-mean-time = Zeit pro Sieg im Schnitt
statistics-mean-moves = Züge pro Sieg im Schnitt
statistics-cards-up = Karten im Ziel
statistics-share = { PERCENT($share) }
statistics-number = { $number }

statistics-wins-caption = Gewonnene Partien
statistics-figure = Kennzahl
statistics-wins = Siege
statistics-clean-column = Ohne Hilfe
statistics-helped-column = Andere Siege
statistics-overview-caption = Ergebnisse nach Spiel
statistics-game = Spiel
statistics-grades-caption = Siege nach Stufe
statistics-deal = Blatt
statistics-grade =
    { $grade ->
        [gentle] Sehr leicht
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [winnable] Lösbar
       *[none] Zufällig oder täglich
    }
statistics-cards-up-figures = Dein Schnitt ist <b>{ $average }</b> von { $cards }, dein Rekord <b>{ $best }</b>.
statistics-cards-up-points =
    Jeder Punkt ist { $games ->
        [one] eine Partie
       *[other] der Schnitt aus { $games } Partien
    }, die älteste zuerst.
statistics-day = { DATE($at, day: "numeric", month: "short", year: "numeric") }

statistics-meanings = Was die Zahlen bedeuten
statistics-played-counts = Gewonnene Partien und solche, die du für ein neues Blatt verlassen hast. Ein Neustart ist ein zweiter Versuch derselben Partie; sie zählt einmal, nach ihrem Ausgang. Eine laufende Partie zählt nicht. Lektionen, Aufgaben, Übungen und importierte Partien auch nicht.
statistics-won-counts = Gewonnene Partien, mit oder ohne Rücknahme, Hilfe oder zweiten Versuch.
statistics-clean-counts = Siege ohne Rücknahme und Hilfe, beim ersten Versuch mit diesen Karten.
statistics-helped-counts = Siege mit Rücknahme oder Hilfe, oder beim zweiten Versuch mit denselben Karten.
statistics-win-rate-counts = Der Anteil der gewonnenen an den gespielten Partien.
statistics-streak-counts = Siege seit der letzten verlassenen Partie.
statistics-best-streak-counts = Die meisten Siege ohne eine verlassene Partie dazwischen.
statistics-best-time-counts = Der schnellste Sieg. Die Uhr startet mit dem ersten Zug, läuft bei einem Neustart weiter und steht, solange die Partie pausiert oder verborgen ist. Der Schnitt gilt nur für Siege.
statistics-fewest-moves-counts = Der kürzeste Sieg. Ziehen und automatische Züge zählen, zurückgenommene nicht. Der Schnitt gilt nur für Siege.
statistics-time-counts = Die Zeit auf der Uhr in allen Partien: gewonnen, verlassen und laufend.
statistics-cards-up-counts = Die Karten auf den Zielstapeln im besten Versuch der Partie. Bei einem Sieg sind es alle.

statistics-afresh = Neu beginnen …
statistics-afresh-title = Die Statistik neu beginnen
statistics-afresh-about = Die Zahlen gehen auf null und zählen nur Partien, die ab jetzt enden. Dein Verlauf und deine täglichen Blätter bleiben, und du kannst das jederzeit zurücknehmen.
statistics-afresh-one = Nur für { $game }
statistics-afresh-all = Für alle Spiele
statistics-afresh-since = Alle Spiele werden seit deinem Neubeginn am { DATE($at, dateStyle: "long") } gezählt.
statistics-afresh-since-one = { $game } wird seit deinem Neubeginn am { DATE($at, dateStyle: "long") } gezählt.
statistics-afresh-undo = Frühere Partien wieder zählen

history-title = Verlauf
history-show = Zeigen
history-every = Alle Ergebnisse
history-playing = Läuft
history-won = Gewonnen
history-left = Verlassen
history-left-choice = Verlassen
history-deleted = Gelöscht
history-more = Ältere Partien zeigen
history-shown = { $shown } von { $total } angezeigt.
history-none = Keine solchen Partien.
history-when = { DATE($at, dateStyle: "medium", timeStyle: "short") }
history-other-tries =
    { $count ->
        [one] 1 anderer Versuch
       *[other] { $count } andere Versuche
    }
history-open = Öffnen
history-resume = Fortsetzen
history-review = Analyse
history-export = Export
history-delete = Löschen
history-bring-back = Zurückholen
history-button = { $action }: { $game }
