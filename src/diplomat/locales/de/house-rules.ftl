house-rule-aces_up = Asse
house-rule-redeals = Durchgänge
house-rule-build = Anlegen
house-rule-runs = Folgen
house-rule-spaces = Lücken
house-rule-piles = Stapel
house-rule-depth = Ausgelegte Karten

house-choice-aces_up =
    { $value ->
        [true] Asse beginnen auf den Zielstapeln
       *[false] Asse werden mit ausgeteilt
    }
house-choice-redeals =
    { $value ->
        [0] kein weiterer Durchgang
        [1] ein weiterer Durchgang
       *[other] { $value } weitere Durchgänge
    }
house-choice-build =
    { $value ->
       *[any] in beliebiger Farbe anlegen
        [suit] in derselben Farbe anlegen
        [alternate] abwechselnd rot und schwarz anlegen
        [none] kein Anlegen
    }
house-choice-runs =
    { $value ->
        [true] Folgen werden als Ganzes bewegt
       *[false] Karten werden einzeln bewegt
    }
house-choice-spaces =
    { $value ->
       *[any] jede Karte darf in eine Lücke
        [kings] nur Könige dürfen in Lücken
    }
house-choice-piles = { $value } { ROW(form: "plural") }
house-choice-depth =
    { $value ->
        [one] eine Karte
       *[other] { $value } Karten
    } pro { ROW() }
house-choice = { CAP($choice) }

game-title = { GAME($game) }
game-title-with-rules = { GAME($game) } ({ LIST($choices, type: "commas") })

house-needless-aces = die Zielstapel sind schon beim Auslegen begonnen
house-needless-no-stock = es gibt keinen Talon
house-needless-one-card = die Ablage fasst nur eine Karte, es gibt also nichts umzudrehen
house-needless-no-building = zwischen den Stapeln wird keine Karte bewegt, und jeder nimmt die gezogene Karte

bad-game = { $text } ist kein Spiel; die Spiele sind { LIST($names, type: "commas") }
bad-house-rules = Hausregeln sind Namen mit Werten, wie {"{"}"redeals": 1{"}"}
bad-house-rule = { $text } ist keine Hausregel; die Hausregeln sind { LIST($names, type: "commas") }
bad-house-rule-here = die Hausregel { $name } ergibt im Spiel { GAME($game) } keinen Sinn: { $reason }
bad-house-choice = die Hausregel { $name } nimmt { LIST($choices, type: "or") }, nicht { $text }
bad-house-number = die Hausregel { $name } nimmt eine Zahl von { $least } bis { $most }, nicht { $text }
bad-house-twice = die Hausregel { $name } ist zweimal angegeben, mit verschiedenen Werten
bad-shape = { $piles } { ROW(form: "plural") } zu je { $depth }
bad-shape-fit = { $piles } zu je { $depth }
bad-shape-over = { bad-shape } lassen { $left } Karten übrig: { GAME($game) } legt alle aus, als { LIST($fits, type: "or") }
bad-shape-under = { bad-shape } brauchen { $dealt } Karten: { GAME($game) } legt alle aus, als { LIST($fits, type: "or") }
bad-shape-too-many = { bad-shape } brauchen { $dealt } Karten, aber es gibt nur { $cards }
bad-shape-no-stock = { bad-shape } lassen keinen Talon übrig, es gibt also keinen weiteren Durchgang
