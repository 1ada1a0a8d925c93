review-won =
    Du hast in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    } gewonnen.
review-still-winnable = Diese Partie ist noch zu gewinnen.
review-never-winnable = Diese Partie war von Anfang an nicht zu gewinnen, egal mit welchen Zügen.
review-lost-between = Die Partie ging irgendwo in den Zügen { $first } bis { $last } verloren.
review-lost-by = Spätestens mit Zug { $move } war die Partie verloren. Ob sie je zu gewinnen war, konnte der Trainer nicht sagen.
review-winnable-until =
    Die Partie war { $move ->
        [0] am Anfang
       *[other] nach Zug { $move } noch
    } zu gewinnen. Für später konnte der Trainer es nicht sagen.
review-undecided = Der Trainer konnte nicht sagen, ob diese Partie zu gewinnen ist.
review-stock-unknown = Die Reihenfolge des Talons ist unbekannt, darum kann der Trainer nicht sagen, ob die Partie zu gewinnen ist.
review-lost-at =
    Zug { $move } ({ $played }) kostete die Partie, { $how ->
       *[in-view] als keine Karte mehr zu raten war.
        [seen] und ein besserer Zug war zu sehen.
        [deep] und der bessere Weg war ein langer Plan.
        [hopeless] aber ohne Kenntnis des Talons gab es da schon wenig Hoffnung.
        [unlucky] aber das ist Pech: Nach den sichtbaren Karten war er vernünftig.
    }

review-no-mistake = Nach dem, was du sehen konntest, war kein Zug ein Fehler.
review-small-losses = Kein einzelner Zug war ein Fehler, aber kleine Verluste haben sich summiert.
review-you-made = Du hast { LIST($counts) } gemacht.
review-count-blunder =
    { $count ->
        [one] einen groben Fehler
       *[other] { $count } grobe Fehler
    }
review-count-mistake =
    { $count ->
        [one] einen Fehler
       *[other] { $count } Fehler
    }
review-count-slip =
    { $count ->
        [one] einen kleinen Fehler
       *[other] { $count } kleine Fehler
    }
review-doubtful-moves =
    Der Trainer hätte { $count ->
        [one] einen Zug
       *[other] { $count } Züge
    } anders gespielt.
review-long-plans =
    Der Trainer sah { $count ->
        [one] einen langen Plan, der verpasst wurde.
       *[other] { $count } lange Pläne, die verpasst wurden.
    }

review-grade =
    { $grade ->
        [blunder] Grober Fehler
        [mistake] Fehler
        [slip] Kleiner Fehler
        [deep] Langer Plan verpasst
       *[doubtful] Zweifelhaft
    }
review-grade-cost = { $name }, −{ $points } Punkte
review-long-plan = Der bessere Weg braucht { $moves } Züge, das finden nur wenige.
review-partly-long = Der gezeigte kurze Weg rettet { $saved } dieser { $cost } Punkte. Der Rest braucht einen längeren Plan.
review-next-card =
    Mit der nächsten Karte, { CARD($card, case: "dat") }, { $way ->
        [up] stieg deine Chance dann um
       *[down] sank deine Chance noch um
    } { $points ->
        [one] einen Punkt.
       *[other] { $points } Punkte.
    }
review-tried-run = Du wolltest eine Folge umlegen, aber Karten werden einzeln bewegt.
review-tried-build =
    { $build ->
        [suit] Du wolltest in der falschen Farbe anlegen: Hier passt eine Karte nur auf ihre eigene Farbe.
       *[alternate] Du wolltest in der falschen Farbe anlegen: Hier kommt Rot auf Schwarz und Schwarz auf Rot.
    }
review-tried-foundation = Du wolltest { CARD($card, case: "acc") } auf den Zielstapel einer anderen Farbe legen, aber die Karte gehört auf { SUIT($card) }.
review-takes-game = review erwartet ein Game wie Game.deal(123), nicht { $value }
review-would-show-card = diese Züge würden eine Karte des Talons zeigen

review-swing-luck =
    { $way ->
        [up] { CAP(CARD($card)) } war ein Glücksfall: Deine Chance stieg um { $points } Punkte.
       *[down] { CAP(CARD($card)) } war Pech: Deine Chance sank um { $points } Punkte.
    }
review-swing-closer-look =
    Als { CARD($card) } zu sehen war, sah der Trainer weiter und schätzte deine Chance um { $points } Punkte { $way ->
        [up] höher.
       *[down] niedriger.
    }
review-swing-ending =
    { $way ->
        [up] Keine Karte ist mehr zu raten, darum wurde das Endspiel berechnet: Mit den richtigen Zügen ist es zu gewinnen.
       *[down]
            { $is_first ->
                [true] Keine Karte ist mehr zu raten, darum wurde das Endspiel berechnet: Es ist nicht zu gewinnen.
               *[false] Davor war das Endspiel zu gewinnen, danach nicht mehr.
            }
    }
review-swing-slow =
    Deine Chance { $way ->
        [up] wuchs
       *[down] sank
    } nach und nach um { $points } Punkte.
review-slide-habit = Dabei verstießen deine Züge { $times }-mal gegen die Faustregel „{ $habit }“.
review-slide-cards = Das meiste davon liegt an den Karten, die kamen.

mistake-covered-waste = Ablage zugedeckt
mistake-wasted-space = Lücke verschenkt
mistake-buried-low-card = Kleine Karte begraben
mistake-early-foundation = Zu früh ins Ziel gelegt
mistake-suit-confusion = Farbregeln verwechselt
mistake-group-move = Folge als Ganzes versucht

warning-loses = Diese Partie ist zu gewinnen, aber nicht nach diesem Zug.
warning-falls = Deine Chance würde von etwa { PERCENT($before) } auf { PERCENT($after) } sinken.
