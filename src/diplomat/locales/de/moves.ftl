refusal-onto-waste = Auf die Ablage darfst du nichts legen: Sie nimmt nur Karten vom Talon.
refusal-onto-stock = Keine Karte darf zurück auf den Talon.
refusal-unknown-stock = Die Reihenfolge des Talons ist unbekannt, darum lässt sich keine Karte davon nehmen.
refusal-waste-full = Spiele { CARD($card, case: "acc") }, bevor du ziehst.
refusal-no-stock = { GAME($game) } hat keinen Talon.
refusal-redeal-first = Der Talon ist leer: Drehe die Ablage für einen neuen Durchgang um.
refusal-both-empty = Der Talon ist leer, und die Ablage auch.
refusal-stock-empty =
    Der Talon ist leer, und { $redeals ->
        [0] es gibt keinen zweiten Durchgang.
       *[other] kein Durchgang ist mehr übrig.
    }
refusal-no-redeal =
    { $redeals ->
        [0] In diesem Spiel gibt es keinen zweiten Durchgang.
       *[other] Kein Durchgang ist mehr übrig.
    }
refusal-draw-first = Ziehe vor einem neuen Durchgang den Rest des Talons.
refusal-empty-redeal = Die Ablage ist leer, es gibt also nichts umzudrehen.
refusal-empty-pile = { CAP(PILE($pile)) } ist leer.
refusal-same-pile = Diese Karte liegt schon in { PILE($pile, case: "dat") }.
refusal-no-pile = { CAP(PILE($pile)) } gibt es nicht: Die letzte Nummer ist { $last }.
refusal-buried = { CAP(CARD($card)) } ist begraben: Erst muss { CARD($top) } weg.
refusal-too-few = In diesem Stapel liegen keine { $count } Karten.
refusal-group-move = Karten werden nur einzeln bewegt, auch aus einer geordneten Folge.
refusal-run-needs-spaces = Karten werden nur einzeln bewegt, eine Folge braucht also Lücken zum Umlegen.
refusal-no-building = Eine Karte verlässt ihren Stapel nur für einen Zielstapel.
refusal-kings-only = In diesem Spiel darf nur ein König in eine Lücke.
refusal-king = { CAP(CARD($card)) } passt nicht auf { CARD($base, case: "acc") }: Ein König darf nur in eine Lücke oder auf einen Zielstapel.
refusal-rank = { CAP(CARD($card)) } passt nicht auf { CARD($base, case: "acc") }, nur auf { RANK($rank, case: "acc", art: "a") }.
refusal-suit = { CAP(CARD($card)) } passt nicht auf { CARD($base, case: "acc") }: In den { ROW(case: "dat", form: "plural") } wird in derselben Farbe angelegt.
refusal-colour =
    { CAP(CARD($card)) } passt nicht auf { CARD($base, case: "acc") }: Rot und Schwarz wechseln sich ab, nötig ist eine { $red ->
        [true] schwarze
       *[false] rote
    } Karte.
refusal-no-foundation = Zielstapel { $number } gibt es nicht.
refusal-foundation-suit = Zielstapel wachsen in einer Farbe: Dieser nimmt { SUIT($suit) }, nicht { CARD($card, case: "acc") }.
refusal-foundation-complete = Dieser Zielstapel ist voll.
refusal-this-foundation = { CAP(CARD($card)) } passt nicht auf diesen Zielstapel: Er braucht { LIST($ranks, of: "RANK", art: "a", case: "acc", type: "or") }.
refusal-foundation-start = { CAP(CARD($card)) } kann nicht ins Ziel: { SUIT($card) } beginnt mit einem Ass.
refusal-foundation-rank = { CAP(CARD($card)) } kann nicht ins Ziel: { SUIT($card) } braucht { LIST($ranks, of: "RANK", art: "a", case: "acc", type: "or") }.
refusal-stock-known = Die Reihenfolge des Talons ist bekannt, es gibt also keine Karte zu nennen.
refusal-not-in-stock = { CAP(CARD($card)) } kann nicht im Talon sein: Die Karte liegt schon auf dem Tisch.
refusal-not-turned = Dieser Zug nimmt keine Karte vom Talon.

announce-draw =
    { CAP(CARD($card, art: "none")) } gezogen, { $left ->
        [0] keine mehr übrig.
       *[other] noch { $left }.
    }
announce-redeal = Ablage umgedreht: { $count } im Talon.
announce-cards =
    { $more ->
        [0] { CAP(CARD($card, art: "none")) }
       *[other] { CAP(CARD($card, art: "none")) } und { $more } weitere
    }
announce-move = { announce-cards } auf { PILE($target, case: "acc") }.
announce-move-uncovering = { announce-cards } auf { PILE($target, case: "acc") }, { CARD($uncovered, art: "none") } liegt frei.
announce-move-emptying = { announce-cards } auf { PILE($target, case: "acc") }, { PILE($source) } ist leer.
announce-refill = { announce-cards } füllt { PILE($target, case: "acc") }.
announce-refill-uncovering = { announce-cards } füllt { PILE($target, case: "acc") }, { CARD($uncovered, art: "none") } liegt frei.
announce-refill-emptying = { announce-cards } füllt { PILE($target, case: "acc") }, { PILE($source) } ist leer.
announce-back = { announce-cards } zurück auf { PILE($target, case: "acc") }.
announce-redeal-back = Der Talon ist wieder die Ablage.
announce-many-back = { $count } Karten gingen zurück.
announce-many-up = { $count } weitere Karten gingen auf die Zielstapel.
announce-many-moved = { $count } weitere Karten wurden bewegt.
announce-top = { CAP(PILE($pile)) } zeigt { CARD($card, case: "acc") }.
announce-empty = { CAP(PILE($pile)) } ist leer.
