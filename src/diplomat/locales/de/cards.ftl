rank-letter =
    { $rank ->
       *[A] A
        [J] B
        [Q] D
        [K] K
    }

suit-as-typed =
    { $suit ->
       *[C] kr treff
        [S] p schippe
        [H] h
        [D] ka
    }

card-filler-words = der die das von

card-name = { CAP(CARD($card, art: "none")) }
card-needed = { CAP(CARD($card, art: "none")) }, wird als Nächstes gebraucht
card-copies = { CAP(CARD($card, art: "none")) }: { $count }
pile-name = { CAP(PILE($pile)) }
count-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }

board-cards = Karten
board-picture = Eine Stellung
board-redeals-left =
    { $count ->
        [0] Letzte Runde
       *[other] Noch { $count }×
    }

board-row-empty = { CAP(PILE($pile)) }: leer
board-row-one = { CAP(PILE($pile)) }: { CARD($card, art: "none") }
board-row = { CAP(PILE($pile)) }: { CARD($card, art: "none") }, darunter { LIST($under, of: "CARD", art: "none", type: "commas") }
board-waste-empty = Ablage: leer
board-waste =
    { $count ->
        [0] Ablage: { CARD($card, art: "none") }
        [one] Ablage: { CARD($card, art: "none") }, darunter eine Karte
       *[other] Ablage: { CARD($card, art: "none") }, darunter { $count } Karten
    }
board-waste-whole = Ablage: { CARD($card, art: "none") }, darunter { LIST($under, of: "CARD", art: "none", type: "commas") }
board-foundation-empty =
    { $down ->
        [true] { CAP(PILE($pile)) }, { SUIT($suit) }, absteigend: leer
       *[false] { CAP(PILE($pile)) }, { SUIT($suit) }: leer
    }
board-foundation =
    { $down ->
        [true] { CAP(PILE($pile)) }, { SUIT($suit) }, absteigend: { CARD($card, art: "none") }
       *[false] { CAP(PILE($pile)) }, { SUIT($suit) }: { CARD($card, art: "none") }
    }
board-stock =
    Talon: { $count ->
        [0] leer
        [one] eine Karte
       *[other] { $count } Karten
    }{ $redeals ->
        [0] { "" }
        [one] , noch ein Durchgang
       *[other] , noch { $redeals } Durchgänge
    }

hand-pile-held = aufgenommen
hand-pile-takes = nimmt die Karte
hand-picked-up =
    { $more ->
        [0] { CAP(CARD($card, art: "none")) } aufgenommen.
        [one] { CAP(CARD($card, art: "none")) } und eine Karte darauf aufgenommen.
       *[other] { CAP(CARD($card, art: "none")) } und { $more } Karten darauf aufgenommen.
    }
hand-fits = Passt auf: { LIST($piles, of: "PILE", case: "acc", type: "commas") }.
hand-fits-count =
    { $count ->
        [0] Passt nirgends.
       *[other] Passt an { $count } Stellen.
    }
hand-swapped = { CAP(CARD($card)) } passt dort nicht, darum hast du { CARD($other, case: "acc") } aufgenommen.
hand-put-back = Zurückgelegt.
hand-empty = Nimm zuerst eine Karte auf.
hand-one-at-a-time = Karten kommen einzeln auf einen Zielstapel.
hand-two-foundations = Die Karte passt auf zwei Zielstapel. Wähle { LIST($piles, of: "PILE", case: "acc", type: "or") }.
hand-card-not-moved = { CAP(CARD($card)) } wurde nicht bewegt: { CAP(PILE($pile)) } hatte sich geändert.
hand-nothing-moved = Nichts wurde bewegt: { CAP(PILE($pile)) } hatte sich geändert.
hand-stock-ended = Das war die letzte Karte. Für einen neuen Durchgang warte kurz und tippe noch einmal.
