### The review of a game. A point is one chance in a hundred of winning.
### $way is "up" or "down". $played is the words of a move, such as "draw".

## How the game ended

review-won =
    { $moves ->
        [one] You won in one move.
       *[other] You won in { $moves } moves.
    }
review-still-winnable = This game can still be won.
review-never-winnable = This game could not be won from the start, whatever you played.
review-lost-between = The game was lost somewhere from move { $first } to move { $last }.
review-lost-by = The game was lost by move { $move }. The coach could not tell if it could ever be won.
review-winnable-until =
    { $move ->
        [0] The game could be won at the start. Later than that, the coach could not tell.
       *[other] The game could still be won after move { $move }. Later than that, the coach could not tell.
    }
review-undecided = The coach could not tell whether this game can be won.
review-stock-unknown = The stock’s order is not known, so the coach cannot say if the game can be won.
review-lost-at =
    { $how ->
       *[in-view] Move { $move } ({ $played }) lost the game, with no card left to guess.
        [seen] Move { $move } ({ $played }) lost the game, and a better move was there to be seen.
        [deep] Move { $move } ({ $played }) lost the game, and the better way was a long plan.
        [hopeless] Move { $move } ({ $played }) lost the game, but by then there was little hope without knowing the stock.
        [unlucky] Move { $move } ({ $played }) lost the game, but that is bad luck: on the cards in view it was a reasonable move.
    }

## How it was played. A slip is a small loss, a mistake a larger one, and a blunder the largest.

review-no-mistake = No move was a mistake on what you could see.
review-small-losses = No single move was a mistake, but small losses added up.
# $counts: some of the three messages below
review-you-made = You made { LIST($counts) }.
review-count-blunder =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-count-mistake =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-count-slip =
    { $count ->
        [one] { $count } slip
       *[other] { $count } slips
    }
review-doubtful-moves =
    { $count ->
        [one] The coach would have changed one move.
       *[other] The coach would have changed { $count } moves.
    }
review-long-plans =
    { $count ->
        [one] The coach saw one long plan that was missed.
       *[other] The coach saw { $count } long plans that were missed.
    }

## Notes on a move

review-grade =
    { $grade ->
        [blunder] Blunder
        [mistake] Mistake
        [slip] Slip
        [deep] Long plan missed
       *[doubtful] Doubtful
    }
# $name: review-grade
review-grade-cost = { $name }, −{ $points } points
review-long-plan = The better way takes { $moves } moves, which few would find.
review-partly-long = The short way shown saves { $saved } of those { $cost } points. The rest takes a longer plan.
review-next-card =
    { $way ->
        [up]
            { $points ->
                [one] The next card, the { CARD($card) }, then gave one point back.
               *[other] With the next card, the { CARD($card) }, your chance then rose by { $points } points.
            }
       *[down]
            { $points ->
                [one] The next card, the { CARD($card) }, then took one point more.
               *[other] With the next card, the { CARD($card) }, your chance fell by { $points } points more.
            }
    }
review-tried-run = You tried to carry a run, but one card moves at a time.
review-tried-build =
    { $build ->
        [suit] You tried to build with the wrong suit: here a card goes only on its own suit.
       *[alternate] You tried to build with the wrong colour: here red goes on black, and black on red.
    }
review-tried-foundation = You tried to send the { CARD($card) } up on another suit, but it goes only on { SUIT($card) }.
# Only Python can meet this. Game and Game.deal are names in code
review-takes-game = review takes a Game, such as Game.deal(123), not { $value }
review-would-show-card = those moves would show a card of the stock

## Why the chart moves

review-swing-luck =
    { $way ->
        [up] The { CARD($card) } was a lucky card: your chance rose by { $points } points.
       *[down] The { CARD($card) } was an unlucky card: your chance fell by { $points } points.
    }
review-swing-closer-look =
    { $way ->
        [up] With the { CARD($card) } in view, the coach saw further, and rated your chance { $points } points higher.
       *[down] With the { CARD($card) } in view, the coach saw further, and rated your chance { $points } points lower.
    }
# $is_first: the chart changes here from a guess to a proof
review-swing-ending =
    { $way ->
        [up] No card is left to guess, so the ending was worked out: with the right moves, it can be won.
       *[down]
            { $is_first ->
                [true] No card is left to guess, so the ending was worked out: it cannot be won.
               *[false] The ending could be won before this, and cannot be won after it.
            }
    }
review-swing-slow =
    { $way ->
        [up] Your chance grew by { $points } points, a little at a time.
       *[down] Your chance slid by { $points } points, a little at a time.
    }
# $habit: its name; $times is at least 2
review-slide-habit = On the way, your moves went against the habit “{ $habit }” { $times } times.
review-slide-cards = The cards that came account for most of that.

## The usual mistakes

mistake-covered-waste = Covered the waste
mistake-wasted-space = Wasted a space
mistake-buried-low-card = Buried a low card
mistake-early-foundation = Sent up too early
mistake-suit-confusion = Mixed up the suit rules
mistake-group-move = Tried to carry a run

## Warnings, before a move is made

warning-loses = This game can be won, but not after that move.
warning-falls = Your chance would fall from about { PERCENT($before) } to { PERCENT($after) }.
