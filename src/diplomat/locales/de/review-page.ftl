review-title = Analyse
review-deal = Blatt { $deal }
review-own-position = Deine Stellung
review-length =
    { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
review-working = Deine Züge werden geprüft …
review-thinking = Denke nach …
review-accuracy = Genauigkeit, von 100
review-judged =
    { $aids ->
        [none] Wie gut du gespielt hast, nach den Karten, die du sehen konntest.
        [u] Du hast Züge zurückgenommen, beurteilt werden nur die übrigen. Das zählt nicht für deinen Schnitt.
        [s] Das war ein zweiter Versuch mit bekannten Karten und zählt darum nicht für deinen Schnitt.
       *[other] Beurteilt werden die gespielten Züge samt Hilfe, darum zählt das nicht für deinen Schnitt.
    }

review-replay = Die Partie, Zug für Zug
review-board = Die Karten bei diesem Zug
review-step-start = Anfang
review-step-back = Einen Zug zurück
review-step-forward = Einen Zug vor
review-step-end = Ende
review-see-better = Besserer Weg
review-back-to-game = Zurück zur Partie
review-what-about = Züge vergleichen
review-play-from-here = Ab hier spielen
review-at =
    { $made ->
        [0] Am Anfang
       *[other] Nach Zug { $made }
    }
review-at-chance =
    { $made ->
        [0] Am Anfang
       *[other] Nach Zug { $made }
    }: { PERCENT($chance) }
review-along = Besserer Weg: { $along } von { $count }
review-way-stops = Der letzte Zug deckt eine Karte auf und wird darum nicht gezeigt.
review-next-move = Dein nächster Zug war: { $played }.
review-you-won = Du hast gewonnen.
review-stands-here = Hier steht die Partie.
review-that-lost = Dieser Zug hat die Partie gekostet.
review-that-was-good = Gut gespielt.

review-chart-chances = Gewinnchance
review-chart-cards = Karten auf den Zielstapeln
review-slider = Zug
review-legend-luck = Glück
review-no-chances = Für diese Regeln wurde die Gewinnchance nicht gemessen, darum wird sie nicht gezeigt.
review-about-chances = Die Linie zeigt die Chance, die ein guter Spieler von dort aus hätte. Ein Punkt ist ein Prozentpunkt.
review-about-band =
    { $stock ->
        [true] Züge werden nur nach dem beurteilt, was du sehen konntest. Das Band unter der Linie ist mit Kenntnis des Talons berechnet.
       *[false] Das Band unter der Linie zeigt, was der Trainer bewiesen hat.
    }

review-move = Zug { $move }
review-moves = Züge { $first } bis { $last }
review-move-played = Zug { $move }: { $played }
review-show = Zeigen
review-try-again = Ab hier neu versuchen
review-button-for = { $label }: Zug { $move }
review-better = <b>Besser:</b> { $reason }
review-list-better =
    { $moves ->
        [one] Der bessere Zug
       *[other] Alle { $moves } Züge des besseren Wegs
    }
review-where-lost = Wo die Partie verloren ging
review-lost-exactly =
    { $stock ->
        [true] Mit Kenntnis des Talons war die Partie
       *[false] Die Partie war
    } bis Zug { $move } zu gewinnen, danach nicht mehr.
review-lost-within =
    { $stock ->
        [true] Mit Kenntnis des Talons war die Partie
       *[false] Die Partie war
    } vor Zug { $first } zu gewinnen, nach Zug { $last } nicht mehr.
review-costliest = Teuerste Entscheidungen
review-decisions = Entscheidungen
review-smaller =
    { $count ->
        [one] Eine weitere Entscheidung
       *[other] { $count } weitere Entscheidungen
    }
review-long-plans-folded =
    { $count ->
        [one] Ein langer Plan
       *[other] { $count } lange Pläne
    }
review-retry = Meine Fehler üben
review-habits = Daran kannst du arbeiten
review-habit-lacked = Fang mit dieser Faustregel an.
review-habit-cost =
    { $count ->
        [one] Ein Zug verstieß dagegen und kostete { $points } Punkte.
       *[other] { $count } Züge verstießen dagegen und kosteten { $points } Punkte.
    }
review-habit-count =
    { $count ->
        [one] Ein Zug verstieß dagegen.
       *[other] { $count } Züge verstießen dagegen.
    }
review-well-played = Gut gespielt
review-usual-mistakes = Die üblichen Fehler
review-swings = Glück, schleichende Verluste und Endspiel
review-lesson = Lektion
review-puzzles = Aufgaben
review-rules = Regeln dieses Spiels
review-link-for = { $label }: { $topic }
