coach-title = Trainer
coach-about = Ein Tipp oder eine Antwort zu dieser Partie kennzeichnet sie als „mit Hilfe“. In den Optionen kann dich der Trainer vor einem teuren Zug warnen oder immer zeigen, ob du noch gewinnen kannst.
coach-options = Züge vergleichen
coach-options-note = Alle deine Züge, der beste zuerst.
coach-verdict = Kann ich noch gewinnen?
coach-verdict-note = Der Trainer antwortet und sieht dabei alle Karten.
coach-solution = Zeig mir eine Lösung
coach-solution-note = Ein kurzer Weg zum Sieg, von hier aus.
coach-watch = Dem Trainer zusehen
coach-watch-note = Er sieht nur, was du siehst.
coach-review = Diese Partie analysieren
coach-review-note = Deine Chancen und was sie verändert hat.
coach-review-short = Analyse
coach-course = Der Kurs
coach-course-note = Von den ersten Zügen bis zum regelmäßigen Sieg.
coach-puzzles = Aufgaben
coach-puzzles-note = Finde in einer echten Stellung den besten Weg.
coach-daily = Blatt des Tages
coach-daily-note = Der Kalender und deine Serie.
coach-key-hint = Tipp: einen Zug zeigen, dann spielen
coach-key-all = Alles, was der Trainer bietet
coach-setting-light = Zeigen, ob ich noch gewinnen kann
coach-setting-light-note = Dafür werden die verdeckten Karten angesehen, darum gelten Partien als „mit Hilfe“.
coach-setting-warnings = Vor einem teuren Zug warnen
coach-setting-warnings-note = Beurteilt nach dem, was du siehst. Eine Partie mit Warnung gilt als „mit Hilfe“.
coach-thinking = Denke nach …
coach-paused = Die Partie ist pausiert.

hint-button = Tipp
hint-steps =
    { $steps ->
        [one]
            { $moves ->
                [one] Ganzer Plan
               *[other] Karte für Karte
            }
       *[other] In { $steps } Schritten
    }
hint-play = Spielen
hint-list-title = Der Plan, Schritt für Schritt
hint-step-through = Schrittweise zeigen
hint-won = Diese Partie ist gewonnen.
hint-nothing-helps = Nichts hilft: Diese Partie ist nicht mehr zu gewinnen.
hint-found-no-win = Der Trainer hat von hier aus keinen Sieg gefunden, aber es kann einen geben.
hint-keep-looking = Weitersuchen
hint-needs-view = { $name } erwartet eine View wie game.view(), nicht { $given }

line-step = { CAP($words) }
line-carried = { CAP($words) }, Karte für Karte:
line-habit = Faustregel: { $habit }

options-about = Deine Gewinnchance nach jedem Zug, nach den sichtbaren Karten. Ein Punkt ist ein Prozentpunkt Gewinnchance. Wähle einen Zug, um ihn zu sehen.
options-about-order = Der beste zuerst, nach den sichtbaren Karten. Wähle einen Zug, um ihn zu sehen.
options-none = Kein Zug ist mehr möglich.
options-best = Am besten
options-cost =
    { $points ->
        [0] Ebenso gut
        [one] −{ $points } Punkt
       *[other] −{ $points } Punkte
    }
options-chance = { PERCENT($chance) }
options-played = · dein Zug
options-reason =
    { $more ->
        [0] { $reason }
        [one] Mit einem weiteren Zug: { $reason }
       *[other] Mit { $more } weiteren Zügen: { $reason }
    }

show-title-solver = Eine Lösung
show-title-fair = Der Trainer spielt
show-title-plan = Der Plan, Schritt für Schritt
show-reason =
    { $of ->
        [one] { $reason }
       *[other] { $number } von { $of }: { $reason }
    }
show-note-solver =
    Noch { $left ->
        [one] { $left } Zug.
       *[other] { $left } Züge.
    }
show-note-plan = { show-note-solver }
show-note-fair = Er sieht nur, was du siehst.
show-unwinnable =
    { $stock ->
        [0] Diese Partie ist verloren: Kein Weg führt mehr zum Sieg.
       *[other] Diese Partie ist verloren, selbst wenn man die Reihenfolge des Talons kennt.
    }
show-unknown = { hint-found-no-win }
show-play = Start
show-pause = Pause
show-step = Schritt
show-take-over = Selbst spielen
show-speed = Tempo
show-speed-slow = ½×
show-speed-medium = 1×
show-speed-fast = 3×
show-speed-fastest = 9×
