### Saved games: what they are called, and what is said of an action on one.

game-label-lesson = Lesson
game-label-practice = Practice
game-label-imported = Imported
game-label-challenge = Challenge
game-label-daily =
    { $grade ->
        [gentle] Gentle daily deal of { DATE($day, day: "numeric", month: "long", year: "numeric") }
       *[other] Daily deal of { DATE($day, day: "numeric", month: "long", year: "numeric") }
    }
game-label-graded =
    { $grade ->
        [gentle] Gentle deal
        [easy] Easy deal
        [medium] Medium deal
        [hard] Hard deal
       *[other] Winnable deal
    }
# $game is a title such as "Diplomat (one redeal)", and $label one of the labels above.
game-name-labelled = { $game } · { $label }
game-name-deal = { $game }, deal { $deal }

game-not-found = there is no saved game { $id }
game-line-not-found = that try of the game is no longer kept: { $id }
game-has-no-move = this game has no move { $number }
game-would-show-stock = those moves would show a card of the stock
game-cannot-replay = The saved game { $id } cannot be replayed. The others are unharmed.
# $fault is technical, and in English.
request-malformed = the request is wrong at { $field }: { $fault }
game-link-no-deal = the link has no number after deal=: give one, as in ?deal=123
game-link-switch = in a link, { $name } takes on or off, not { $text }

## After an action

game-moved-on = This game moved on elsewhere, and has caught up.
game-undone = Undone.
game-redone = Redone.
game-now-after =
    { $number ->
        [0] Back at the start.
       *[other] Now after move { $number }.
    }
game-paused = Paused.
game-resumed = Resumed.
game-won = You won!
game-corrected = The { CARD($wrong) } is now the { CARD($card) }. Your moves since are kept.
game-corrected-by-swap = The { CARD($wrong) } and the { CARD($card) } have changed places. Your moves since are kept.

## Why an action is refused

game-is-paused = The game is paused: resume it first.
game-no-room = There are too few spaces to carry { $count } cards one at a time.
game-after-new-card = A move after a new card was turned is not legal, so all were taken back.
game-cannot-finish = The game cannot finish by itself yet.
game-nothing-to-undo = There is nothing to undo.
game-nothing-to-redo = There is nothing to redo.
game-no-such-move = This game has no move { $number }.
game-too-long = A game can hold { $most } moves at most.
game-foundation-stays = A card on a foundation stays there.
game-stock-buried = Cards leave the stock only by being drawn.
# $reason is a sentence that says why that move would be refused.
game-cannot-correct = With the { CARD($card) } in place of the { CARD($wrong) }, your move { $number } could not be made. { $reason } Undo to before that move, and then correct the card.
