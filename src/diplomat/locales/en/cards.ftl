### Cards and piles: on the table, in the hand, and as a screen reader says them.

# What is printed in a card's corner. Any one letter will do.
rank-letter =
    { $rank ->
       *[A] A
        [J] J
        [Q] Q
        [K] K
    }

# What a player may type for a suit, beside its name and its sign. Put spaces between them.
suit-as-typed =
    { $suit ->
       *[C] c club
        [S] s spade
        [H] h heart
        [D] d diamond
    }

# Words that are passed over in a typed card. Put spaces between them.
card-filler-words = the of

card-name = { CAP(CARD($card)) }
card-needed = { CAP(CARD($card)) }, needed next
# How many of this card are still in the stock.
card-copies = { CAP(CARD($card)) }: { $count }
pile-name = { CAP(PILE($pile)) }
count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

## The board

board-cards = Cards
board-picture = A position
# A small label on the stock.
board-redeals-left =
    { $count ->
        [0] Last pass
        [one] { $count } redeal left
       *[other] { $count } redeals left
    }

## A pile's name for a screen reader. $card is its top card, and $under the cards below that.

board-row-empty = { CAP(PILE($pile)) }: empty
board-row-one = { CAP(PILE($pile)) }: { CARD($card) }
board-row = { CAP(PILE($pile)) }: { CARD($card) }, on { LIST($under, of: "CARD", type: "commas") }
board-waste-empty = Waste: empty
board-waste =
    { $count ->
        [0] Waste: { CARD($card) }
        [one] Waste: { CARD($card) }, on { $count } card
       *[other] Waste: { CARD($card) }, on { $count } cards
    }
board-waste-whole = Waste: { CARD($card) }, on { LIST($under, of: "CARD", type: "commas") }
board-foundation-empty =
    { $down ->
        [true] { CAP(PILE($pile)) }, { SUIT($suit) }, building down: empty
       *[false] { CAP(PILE($pile)) }, { SUIT($suit) }: empty
    }
board-foundation =
    { $down ->
        [true] { CAP(PILE($pile)) }, { SUIT($suit) }, building down: { CARD($card) }
       *[false] { CAP(PILE($pile)) }, { SUIT($suit) }: { CARD($card) }
    }
board-stock =
    Stock: { $count ->
        [0] empty
        [one] { $count } card
       *[other] { $count } cards
    }{ $redeals ->
        [0] { "" }
        [one] , { $redeals } redeal left
       *[other] , { $redeals } redeals left
    }

## The hand

# Said of a pile by a screen reader.
hand-pile-held = picked up
hand-pile-takes = takes the card
# $more is the number of cards that lie on it.
hand-picked-up =
    { $more ->
        [0] { CAP(CARD($card)) } picked up.
        [one] { CAP(CARD($card)) } and { $more } card on it picked up.
       *[other] { CAP(CARD($card)) } and { $more } cards on it picked up.
    }
hand-fits = Fits: { LIST($piles, of: "PILE", type: "commas") }.
hand-fits-count =
    { $count ->
        [0] Fits: nowhere.
       *[other] Fits: { $count } places.
    }
hand-swapped = The { CARD($card) } cannot go there, so you picked up the { CARD($other) }.
hand-put-back = Put back.
hand-empty = Pick a card up first.
hand-one-at-a-time = Cards go to a foundation one at a time.
hand-two-foundations = It fits two foundations. Choose { LIST($piles, of: "PILE", type: "or") }.
hand-card-not-moved = The { CARD($card) } was not moved: { PILE($pile) } had changed.
hand-nothing-moved = Nothing was moved: { PILE($pile) } had changed.
hand-stock-ended = That was the last card. To redeal, wait a moment and tap again.
