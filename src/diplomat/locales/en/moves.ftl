### Why a move is refused.

refusal-onto-waste = No card can be put on the waste: it takes only cards drawn from the stock.
refusal-onto-stock = No card can be put back on the stock.
refusal-unknown-stock = The stock's order is not known, so no card can be taken from it.
refusal-waste-full = Play the { CARD($card) } before you draw.
refusal-no-stock = { GAME($game) } has no stock.
refusal-redeal-first = The stock is empty: redeal to turn the waste over.
refusal-both-empty = The stock is empty, and so is the waste.
# $redeals is how many the game allows.
refusal-stock-empty =
    { $redeals ->
        [0] The stock is empty, and there is no redeal.
       *[other] The stock is empty, and no redeal is left.
    }
refusal-no-redeal =
    { $redeals ->
        [0] There is no redeal in this game.
       *[other] No redeal is left.
    }
refusal-draw-first = Draw the rest of the stock before you redeal.
refusal-empty-redeal = The waste is empty, so there is nothing to redeal.
refusal-empty-pile = { CAP(PILE($pile)) } is empty.
refusal-same-pile = That card is already in { PILE($pile) }.
refusal-no-pile = There is no { PILE($pile) }: the last is { $last }.
refusal-buried = The { CARD($card) } is buried: the { CARD($top) } on top must move first.
refusal-too-few = That pile does not hold { $count } cards.
refusal-group-move = Only one card moves at a time, even from a perfect run.
refusal-run-needs-spaces = Only one card moves at a time, so a run needs spaces to get across.
refusal-no-building = A card leaves its pile only for a foundation.
refusal-kings-only = Only a king may fill a space in this game.
refusal-king = The { CARD($card) } cannot go on the { CARD($base) }: a king moves only to a space or a foundation.
refusal-rank = The { CARD($card) } cannot go on the { CARD($base) }: it needs { RANK($rank, form: "a") }.
refusal-suit = The { CARD($card) } cannot go on the { CARD($base) }: { ROW(form: "plural") } build down in suit.
# $red: whether the moved card is red.
refusal-colour =
    { $red ->
        [true] The { CARD($card) } cannot go on the { CARD($base) }: colours alternate, so it needs a black card.
       *[false] The { CARD($card) } cannot go on the { CARD($base) }: colours alternate, so it needs a red card.
    }
refusal-no-foundation = There is no foundation { $number }.
refusal-foundation-suit = Foundations build in suit: that one takes { SUIT($suit) }, not the { CARD($card) }.
refusal-foundation-complete = That foundation is complete.
refusal-this-foundation = The { CARD($card) } cannot go to this foundation: that one needs { LIST($ranks, of: "RANK", form: "a", type: "or") }.
refusal-foundation-start = The { CARD($card) } cannot go to a foundation: { SUIT($card) } start with an ace.
refusal-foundation-rank = The { CARD($card) } cannot go to a foundation: { SUIT($card) } need { LIST($ranks, of: "RANK", form: "a", type: "or") }.
refusal-stock-known = The stock's order is known, so there is no card to name.
refusal-not-in-stock = The { CARD($card) } cannot be in the stock: it is already on the table.
refusal-not-turned = That move takes no card from the stock.

## What a screen reader says after a move. $more is how many other cards moved with $card.

announce-draw =
    { $left ->
        [0] Drew the { CARD($card) }, none left.
       *[other] Drew the { CARD($card) }, { $left } left.
    }
announce-redeal = Turned the waste over: { $count } in the stock.
announce-cards =
    { $more ->
        [0] { CAP(CARD($card)) }
       *[other] { CAP(CARD($card)) } and { $more } more
    }
announce-move = { announce-cards } to { PILE($target) }.
announce-move-uncovering = { announce-cards } to { PILE($target) }, uncovering the { CARD($uncovered) }.
announce-move-emptying = { announce-cards } to { PILE($target) }, emptying { PILE($source) }.
announce-refill = { announce-cards } fills { PILE($target) }.
announce-refill-uncovering = { announce-cards } fills { PILE($target) }, uncovering the { CARD($uncovered) }.
announce-refill-emptying = { announce-cards } fills { PILE($target) }, emptying { PILE($source) }.
announce-back = { announce-cards } back to { PILE($target) }.
announce-redeal-back = The stock is the waste again.
# In these three, $count is at least four.
announce-many-back = { $count } cards went back.
announce-many-up = { $count } more cards went to the foundations.
announce-many-moved = { $count } more cards moved.
announce-top = { CAP(PILE($pile)) } shows the { CARD($card) }.
announce-empty = { CAP(PILE($pile)) } is empty.
