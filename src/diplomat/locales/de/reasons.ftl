step-draw = Karte ziehen
step-redeal = neuer Durchgang
step-cards =
    { $more ->
        [0] { CARD($card, art: "none") } von { PILE($source, case: "dat") } auf { PILE($target, case: "acc") }
       *[other] { CARD($card, art: "none") } und { $more } weitere von { PILE($source, case: "dat") } auf { PILE($target, case: "acc") }
    }

reason-wins = Damit ist die Partie gewonnen.
reason-frees =
    { $count ->
        [one] So wird { CARD($card) } in { PILE($pile, case: "dat") } frei und geht ins Ziel.
       *[other] So wird { CARD($card) } in { PILE($pile, case: "dat") } von { $count } Karten befreit und geht ins Ziel.
    }
reason-chain =
    { CAP(CARD($card)) } geht ins Ziel, und { $count ->
        [one] eine weitere Karte folgt.
       *[other] { $count } weitere Karten folgen.
    }
reason-ace = { CAP(CARD($card)) } beginnt einen Zielstapel.
reason-waste-up = { CAP(CARD($card)) } kann ins Ziel, bevor die nächste Karte darauf landet.
reason-up-for-space = { CAP(CARD($card)) } geht ins Ziel und hinterlässt in { PILE($pile, case: "dat") } eine Lücke.
reason-up-uncovers =
    { CAP(CARD($card)) } geht ins Ziel und legt { $twin ->
        [true] { CARD($other, case: "acc", art: "other") }
       *[false] { CARD($other, case: "acc") }
    } frei.
reason-safe = { CAP(CARD($card)) } kann ins Ziel, und das kann nie die Partie kosten.
reason-up = { CAP(CARD($card)) } ist die nächste Karte für einen Zielstapel.

reason-space-for-waste = Das schafft eine Lücke für { CARD($card, case: "acc") } von der Ablage.
reason-base-for-waste = Erst wird { CARD($other) } umgelegt, dann kommt { CARD($card) } von der Ablage darauf.
reason-landing-for-waste = Das legt { CARD($other, case: "acc") } frei, einen Platz für { CARD($card, case: "acc") } von der Ablage.
reason-waste-as-landing = { CAP(CARD($card)) } von der Ablage wird zum Platz für { CARD($other, case: "acc") }.
reason-waste-uncovers-needed =
    { CAP(CARD($card)) } von der Ablage gibt { $twin ->
        [true] { CARD($other, case: "acc", art: "other") }
       *[false] { CARD($other, case: "acc") }
    } frei. Diese Karte wird im Ziel bald gebraucht.
reason-waste-needed = { CAP(CARD($card)) } wird im Ziel bald gebraucht und so nicht von der nächsten Karte zugedeckt.
reason-waste-uncovers =
    Spielst du { CARD($card, case: "acc") } von der Ablage, kommt { $twin ->
        [true] { CARD($other, art: "other") }
       *[false] { CARD($other) }
    } wieder ins Spiel.
reason-waste-saved = So wird { CARD($card) } nicht von der nächsten Karte zugedeckt.
reason-waste-cleared = Spielst du { CARD($card, case: "acc") }, ist die Ablage leer.

reason-refill-from-waste = Das leert { PILE($pile, case: "acc") }, sodass { CARD($card) } von der Ablage nachrückt.
reason-refill-from-stock = Das leert { PILE($pile, case: "acc") }, und eine neue Karte vom Talon rückt nach.
reason-covers-nothing = In der Lücke deckt { CARD($card) } nichts zu.
reason-covers-neighbour = Ein Zielstapel braucht { CARD($card, case: "acc") } und dann { CARD($other, case: "acc") } darunter, sie können also nacheinander ins Ziel.
reason-covers-late-cards = Bevor eine Karte aus { PILE($pile, case: "dat") } ins Ziel kann, müssen erst { $count } andere dorthin. Darum darf { CARD($card) } obenauf.
reason-covers =
    { CAP(CARD($card)) } muss vor dem nächsten Ziehen von der Ablage und kommt so auf { $twin ->
        [true] { CARD($other, case: "acc", art: "other") }
       *[false] { CARD($other, case: "acc") }
    }.

reason-opens-space =
    Das leert { PILE($pile, case: "acc") }, und in eine Lücke darf { $spaces ->
        [kings] ein König.
       *[any] jede Karte.
    }
reason-towards-up = Das ist die Vorbereitung, um { CARD($card, case: "acc") } aus { PILE($pile, case: "dat") } ins Ziel zu bringen.
reason-towards-waste = Das ist die Vorbereitung, um { CARD($card, case: "acc") } von der Ablage zu spielen.
reason-towards-space = Das ist die Vorbereitung, um { PILE($pile, case: "acc") } zu leeren.
reason-prepares-landing = Das legt { CARD($card, case: "acc") } frei, als Platz für { CARD($other, case: "acc") }.
reason-prepares-card = Das legt { CARD($card, case: "acc") } frei, damit die Karte später bewegt werden kann.
reason-uncovers-needed =
    Das legt { CARD($card, case: "acc") } frei. Diese Karte wird im Ziel { $count ->
        [0] als Nächstes gebraucht.
       *[other] bald gebraucht.
    }
reason-digs =
    So kommst du { CARD($card, case: "dat") } in { PILE($pile, case: "dat") } näher: Darauf { $count ->
        [one] liegt dann noch eine Karte.
       *[other] liegen dann noch { $count } Karten.
    }
reason-new-landing =
    Das legt { CARD($card, case: "acc") } frei, einen neuen Platz für { $build ->
        [any] { RANK($other, case: "acc", art: "a") }
       *[other] { CARD($other, case: "acc") }
    }.
reason-untangles =
    Das ordnet die { ROW(form: "plural") }: { $count ->
        [one] Eine Karte weniger liegt, wo sie nicht passt.
       *[other] { $count } Karten weniger liegen, wo sie nicht passen.
    }
reason-uncovers = Das legt { CARD($card, case: "acc") } frei.
reason-builds = So kommt { CARD($card) } auf { CARD($other, case: "acc") }.
reason-new-row = So beginnst du mit { CARD($card, case: "dat") } { ROW(case: "acc", art: "a") } neu.
reason-idle = Das bringt für sich allein nichts, und { CARD($card) } kann wieder zurück.
reason-no-change = Nach diesen Zügen liegen dieselben Karten aufeinander wie zuvor.
reason-rearranges = Das ordnet die { ROW(form: "plural") } nur um.

reason-redeal =
    Beginne einen neuen Durchgang mit { $count ->
        [one] der einen Karte
       *[other] den { $count } Karten
    } der Ablage.
reason-only-draw = Auf dem Tisch lässt sich nichts bewegen, also ziehe eine Karte.
reason-draw = Ziehe eine Karte: Die Ablage ist leer, es wird also nichts zugedeckt.
reason-draw-with-space = Ziehe eine Karte: Die Ablage ist leer, und eine Lücke ist noch frei.
reason-draw-holding-back =
    Ziehe eine Karte und halte { CARD($card, case: "acc") } vorerst zurück, als Platz für { $build ->
        [any] { RANK($other, case: "acc", art: "a") }
       *[other] { CARD($other, case: "acc") }
    }.
reason-draw-before-up = Ziehe zuerst eine Karte: { CAP(CARD($card)) } kann auch danach noch ins Ziel.
reason-draw-for-twin = Ziehe eine Karte, obwohl { CARD($card) } ins Ziel könnte: So bleibt der Zielstapel für { CARD($card, case: "acc", art: "other") } in { PILE($pile, case: "dat") }.
reason-draw-over = Ziehe eine Karte, obwohl { CARD($card) } ins Ziel könnte.
reason-draw-no-place = { CAP(CARD($card)) } passt gerade nirgends, also ziehe eine Karte.
reason-draw-keeping-space = Ziehe eine Karte und behalte die Lücke: { CAP(CARD($card)) } passt sonst nirgends.
reason-draw-not-burying =
    Ziehe eine Karte: In { PILE($pile, case: "dat") } wäre { CARD($card) } eine Karte mehr auf { $twin ->
        [true] { CARD($other, case: "dat", art: "other") }. Diese Karte wird im Ziel bald gebraucht.
       *[false]
            { CARD($other, case: "dat") }. Diese Karte wird im Ziel { $count ->
                [0] als Nächstes gebraucht.
               *[other] bald gebraucht.
            }
    }
reason-draw-not-pinning = Ziehe eine Karte: { CAP(CARD($card)) } würde { CARD($other, case: "acc") } zudecken, und diese Karte lässt sich gerade bewegen.
reason-draw-no-hurry = Ziehe eine Karte: Vor { CARD($card, case: "dat") } müssen erst { $count } Karten ins Ziel, das kann also warten.
reason-draw-not-lengthening = Ziehe eine Karte: Mit { CARD($card, case: "dat") } wäre in { PILE($pile, case: "dat") } eine Karte mehr abzuräumen.

reason-covers-playable = Das Ziehen deckt { CARD($card, case: "acc") } zu, obwohl die Karte spielbar war.
reason-covers-too-soon = Das Ziehen deckt { CARD($card, case: "acc") } zu. Der bessere Weg schafft erst einen Platz dafür.
reason-loses-landing = { CAP(CARD($card)) } geht ins Ziel, aber { CARD($other) } braucht diesen Platz.
reason-wastes-space =
    { CAP(CARD($card)) } füllt eine Lücke, nur um { $twin ->
        [true] { CARD($other, case: "acc", art: "other") }
       *[false] { CARD($other, case: "acc") }
    } freizulegen, und diese Karte passt auf keine andere.
reason-buries =
    { $twin ->
        [true] { CAP(CARD($other)) } begräbt { CARD($card, case: "acc", art: "other") } in { PILE($pile, case: "dat") }. Diese Karte wird im Ziel bald gebraucht.
       *[false]
            { CAP(CARD($other)) } ist eine Karte mehr auf { CARD($card, case: "dat") } in { PILE($pile, case: "dat") }. Diese Karte wird im Ziel { $count ->
                [0] als Nächstes gebraucht.
               *[other] bald gebraucht.
            }
    }
reason-takes-only-space =
    { CAP(CARD($card)) } belegt die einzige Lücke, obwohl { $twin ->
        [true] { CARD($other, art: "other") }
       *[false] { CARD($other) }
    } sie braucht.
reason-takes-place =
    { CAP(CARD($card)) } belegt in { PILE($pile, case: "dat") } den Platz, den { $twin ->
        [true] { CARD($other, art: "other") }
       *[false] { CARD($other) }
    } braucht.
reason-covers-mover =
    { CAP(CARD($card)) } deckt { $twin ->
        [true] { CARD($other, case: "acc", art: "other") }
       *[false] { CARD($other, case: "acc") }
    } zu, doch beim besseren Weg wird diese Karte bewegt.
reason-better-place = { CAP(CARD($card)) } hat einen besseren Platz, in { PILE($pile, case: "dat") }.
reason-better-up = Besser ist es, { CARD($card, case: "acc") } aus { PILE($pile, case: "dat") } ins Ziel zu bringen.
reason-better-waste = Besser ist es, { CARD($card, case: "acc") } von der Ablage zu spielen.
reason-better-space = Besser ist es, { PILE($pile, case: "acc") } zu leeren.
reason-better-move = Der bessere Weg beginnt mit { CARD($card, case: "dat") } in { PILE($pile, case: "dat") }.
reason-better-draw =
    { $count ->
        [0] Ein neuer Durchgang ist besser.
       *[other] Besser ist es, eine Karte zu ziehen.
    }
