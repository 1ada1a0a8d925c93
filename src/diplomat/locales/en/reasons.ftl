### Why the coach would make some moves, and what is wrong with others. "This" is a line of one to
### six steps, which is shown beside the sentence. $card and $other are cards; $twin says that they
### are the two copies of one card. $pile is a row or the waste. Each sentence is checked against its
### position by its arguments, so a translation must claim no more than the English does.

## One step, as in a list.

step-draw = draw
step-redeal = redeal
# $more: how many cards lie on $card and move with it
step-cards =
    { $more ->
        [0] { CARD($card) } from { PILE($source) } to { PILE($target) }
       *[other] { CARD($card) } and { $more } more from { PILE($source) } to { PILE($target) }
    }

## Cards that go up to the foundations.

reason-wins = This wins the game.
# $count: the cards that lie on it
reason-frees =
    { $count ->
        [one] This frees the { CARD($card) } in { PILE($pile) }, and sends it up.
       *[other] This digs the { CARD($card) } out from under { $count } cards in { PILE($pile) }, and sends it up.
    }
reason-chain =
    { $count ->
        [one] The { CARD($card) } goes up, and { $count } more card follows.
       *[other] The { CARD($card) } goes up, and { $count } more cards follow.
    }
reason-ace = The { CARD($card) } starts a foundation.
reason-waste-up = The { CARD($card) } can go up before the next draw covers it.
reason-up-for-space = The { CARD($card) } goes up and leaves a space in { PILE($pile) }.
reason-up-uncovers =
    { $twin ->
        [true] The { CARD($card) } goes up and uncovers the other { CARD($other) }.
       *[false] The { CARD($card) } goes up and uncovers the { CARD($other) }.
    }
reason-safe = The { CARD($card) } can go up, and that can never cost the game.
reason-up = The { CARD($card) } is the next card for its foundation.

## The card on the waste.

reason-space-for-waste = This makes a space for the { CARD($card) } from the waste.
reason-base-for-waste = The { CARD($other) } moves first, so that the { CARD($card) } from the waste lands on it there.
reason-landing-for-waste = This uncovers the { CARD($other) }, a place for the { CARD($card) } from the waste.
reason-waste-as-landing = Playing the { CARD($card) } from the waste makes a place for the { CARD($other) }.
reason-waste-uncovers-needed =
    { $twin ->
        [true] Playing the { CARD($card) } from the waste uncovers the other { CARD($other) }, which a foundation needs soon.
       *[false] Playing the { CARD($card) } from the waste uncovers the { CARD($other) }, which a foundation needs soon.
    }
reason-waste-needed = A foundation needs the { CARD($card) } soon, and this saves it from being covered by the next draw.
reason-waste-uncovers =
    { $twin ->
        [true] Playing the { CARD($card) } from the waste brings the other { CARD($other) } back into play.
       *[false] Playing the { CARD($card) } from the waste brings the { CARD($other) } back into play.
    }
reason-waste-saved = This saves the { CARD($card) } from being covered by the next draw.
reason-waste-cleared = Playing the { CARD($card) } empties the waste.

## Games in which a space fills by itself, or the drawn card must be put on some pile.

reason-refill-from-waste = This empties { PILE($pile) }, so that the { CARD($card) } comes off the waste to fill it.
reason-refill-from-stock = This empties { PILE($pile) }, and a new card from the stock fills it.
reason-covers-nothing = In the space, the { CARD($card) } covers nothing.
reason-covers-neighbour = One foundation needs the { CARD($card) } and then the { CARD($other) } under it, so they can go up one after the other.
# $count is 2 or more
reason-covers-late-cards = No card in { PILE($pile) } can go up until { $count } others have, so the { CARD($card) } may cover it.
reason-covers =
    { $twin ->
        [true] The { CARD($card) } must leave the waste before the next draw, and this puts it on the other { CARD($other) }.
       *[false] The { CARD($card) } must leave the waste before the next draw, and this puts it on the { CARD($other) }.
    }

## Moves among the rows.

reason-opens-space =
    { $spaces ->
        [kings] This empties { PILE($pile) }, and a space takes a king.
       *[any] This empties { PILE($pile) }, and a space takes any card.
    }
reason-towards-up = This prepares the way for the { CARD($card) } in { PILE($pile) } to go up.
reason-towards-waste = This prepares the way for playing the { CARD($card) } from the waste.
reason-towards-space = This prepares the way for emptying { PILE($pile) }.
reason-prepares-landing = This uncovers the { CARD($card) }, ready for the { CARD($other) } to land on.
reason-prepares-card = This uncovers the { CARD($card) }, so that it can move later.
# $count: the cards that must go up before it, 0 to 3
reason-uncovers-needed =
    { $count ->
        [0] This uncovers the { CARD($card) }, which a foundation needs next.
       *[other] This uncovers the { CARD($card) }, which a foundation needs soon.
    }
reason-digs =
    { $count ->
        [one] This digs towards the { CARD($card) } in { PILE($pile) }, leaving { $count } card on it.
       *[other] This digs towards the { CARD($card) } in { PILE($pile) }, leaving { $count } cards on it.
    }
# $build is "any" where suit does not matter in building
reason-new-landing =
    { $build ->
        [any] This uncovers the { CARD($card) }, a new place for { RANK($other, form: "a") }.
       *[other] This uncovers the { CARD($card) }, a new place for the { CARD($other) }.
    }
reason-untangles =
    { $count ->
        [one] This untangles the { ROW(form: "plural") }: { $count } card fewer lies where it does not fit.
       *[other] This untangles the { ROW(form: "plural") }: { $count } fewer cards lie where they do not fit.
    }
reason-uncovers = This uncovers the { CARD($card) }.
reason-builds = This builds the { CARD($card) } on the { CARD($other) }.
reason-new-row = This starts a new { ROW() } with the { CARD($card) }.
reason-idle = This gains nothing by itself, and the { CARD($card) } can move back.
reason-no-change = These moves leave the same cards on one another as before.
reason-rearranges = This only rearranges the { ROW(form: "plural") }.

## Drawing.

reason-redeal =
    { $count ->
        [one] Redeal, to go through the waste’s { $count } card again.
       *[other] Redeal, to go through the waste’s { $count } cards again.
    }
reason-only-draw = No card can move, so draw.
reason-draw = Draw: the waste is empty, so the new card covers nothing.
reason-draw-with-space = Draw: the waste is empty, and a space is still open.
reason-draw-holding-back =
    { $build ->
        [any] Draw, and keep the { CARD($card) } back for now: it is a place for { RANK($other, form: "a") }.
       *[other] Draw, and keep the { CARD($card) } back for now: it is a place for the { CARD($other) }.
    }
reason-draw-before-up = Draw first: the { CARD($card) } can still go up afterwards.
reason-draw-for-twin = Draw over the { CARD($card) }, though it could go up: that leaves its foundation to the other { CARD($card) }, in { PILE($pile) }.
reason-draw-over = Draw over the { CARD($card) }, though it could go up.
reason-draw-no-place = The { CARD($card) } fits nowhere as the cards lie, so draw.
reason-draw-keeping-space = Draw, and keep the space: the { CARD($card) } fits nowhere else.
# $count: the cards that must go up before $other, 0 to 3
reason-draw-not-burying =
    { $twin ->
        [true] Draw: in { PILE($pile) }, the { CARD($card) } would be one more card on the other { CARD($other) }, which a foundation needs soon.
       *[false]
            { $count ->
                [0] Draw: in { PILE($pile) }, the { CARD($card) } would be one more card on the { CARD($other) }, which a foundation needs next.
               *[other] Draw: in { PILE($pile) }, the { CARD($card) } would be one more card on the { CARD($other) }, which a foundation needs soon.
            }
    }
reason-draw-not-pinning = Draw: the { CARD($card) } would cover the { CARD($other) }, which is free to move.
# $count is 4 or more
reason-draw-no-hurry = Draw: { $count } cards must go up before the { CARD($card) } can, so it may wait.
reason-draw-not-lengthening = Draw: the { CARD($card) } would make { PILE($pile) } one card harder to clear.

## What is wrong with one move. "The better way" is the line that the coach would play instead.

reason-covers-playable = The draw covers the { CARD($card) }, which could be played.
reason-covers-too-soon = The draw covers the { CARD($card) }, which the better way first makes a place for.
reason-loses-landing = The { CARD($card) } goes up, but the { CARD($other) } needs it as a place to land.
reason-wastes-space =
    { $twin ->
        [true] The { CARD($card) } takes a space, only to uncover the other { CARD($other) }, which fits on no card.
       *[false] The { CARD($card) } takes a space, only to uncover the { CARD($other) }, which fits on no card.
    }
# $other is the card that moves. $count: the cards that must go up before $card, 0 to 3
reason-buries =
    { $twin ->
        [true] The { CARD($other) } buries the other { CARD($card) } in { PILE($pile) }, which a foundation needs soon.
       *[false]
            { $count ->
                [0] The { CARD($other) } is one more card on the { CARD($card) } in { PILE($pile) }, which a foundation needs next.
               *[other] The { CARD($other) } is one more card on the { CARD($card) } in { PILE($pile) }, which a foundation needs soon.
            }
    }
reason-takes-only-space =
    { $twin ->
        [true] The { CARD($card) } takes the only space, which the other { CARD($other) } needs.
       *[false] The { CARD($card) } takes the only space, which the { CARD($other) } needs.
    }
reason-takes-place =
    { $twin ->
        [true] The { CARD($card) } takes the place in { PILE($pile) } that the other { CARD($other) } needs.
       *[false] The { CARD($card) } takes the place in { PILE($pile) } that the { CARD($other) } needs.
    }
reason-covers-mover =
    { $twin ->
        [true] The { CARD($card) } covers the other { CARD($other) }, which the better way moves.
       *[false] The { CARD($card) } covers the { CARD($other) }, which the better way moves.
    }
reason-better-place = The { CARD($card) } has a better place, in { PILE($pile) }.
reason-better-up = The better way sends up the { CARD($card) } from { PILE($pile) }.
reason-better-waste = The better way plays the { CARD($card) } from the waste.
reason-better-space = The better way empties { PILE($pile) }.
reason-better-move = The better way begins with the { CARD($card) } in { PILE($pile) }.
# $count: the cards in the stock
reason-better-draw =
    { $count ->
        [0] It is better to redeal.
       *[other] It is better to draw.
    }
