### The review page. A point is one chance in a hundred of winning.

review-title = Review
review-deal = Deal { $deal }
review-own-position = Your position
review-length =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
review-working = Looking at your moves…
review-thinking = Thinking…
review-accuracy = Accuracy, of 100
# $aids: what was used, as letters: u undo, s a second try, h help
review-judged =
    { $aids ->
        [none] How well you played, on the cards that you could see.
        [u] You used undo, so this judges only the moves that stand. It is left out of your average.
        [s] This was a second try at cards that you had seen, so it is left out of your average.
       *[other] This judges the moves that stand, help included, so it is left out of your average.
    }

## The board

review-replay = The game, move by move
review-board = The cards at this move
review-step-start = Start
review-step-back = Back one move
review-step-forward = Forward one move
review-step-end = End
review-see-better = See the better way
review-back-to-game = Back to the game
review-what-about = What about my move?
review-play-from-here = Play from here
review-at =
    { $made ->
        [0] At the start
       *[other] After move { $made }
    }
review-at-chance =
    { $made ->
        [0] At the start: { PERCENT($chance) }
       *[other] After move { $made }: { PERCENT($chance) }
    }
review-along = Better way: { $along } of { $count }
review-way-stops = The last move turns a card, so it is not shown.
# $played: the words of a move, such as "draw"
review-next-move = Next, you played: { $played }.
review-you-won = You won.
review-stands-here = The game stands here.
review-that-lost = That move lost the game.
review-that-was-good = Well played.

## The chart

review-chart-chances = Chance of winning
review-chart-cards = Cards on the foundations
review-slider = Move
review-legend-luck = Luck
review-no-chances = The chance of winning has not been measured for these rules, so it is not shown.
review-about-chances = The line is the chance that a good player would have from there. A point is one chance in a hundred.
review-about-band =
    { $stock ->
        [true] Moves are judged only on what you could see. The band under the line is worked out knowing the stock.
       *[false] The band under the line is what the coach has proved.
    }

## The notes

review-move = Move { $move }
review-moves = Moves { $first } to { $last }
review-move-played = Move { $move }: { $played }
review-show = Show
review-try-again = Try again from here
# A button's full name, for a screen reader
review-button-for = { $label }: move { $move }
review-better = <b>Better:</b> { $reason }
review-list-better =
    { $moves ->
        [one] The better move
       *[other] All { $moves } moves of the better way
    }
review-where-lost = Where it was lost
review-lost-exactly =
    { $stock ->
        [true] Knowing the stock, the game could be won until move { $move }, and not after it.
       *[false] The game could be won until move { $move }, and not after it.
    }
review-lost-within =
    { $stock ->
        [true] Knowing the stock, the game could be won before move { $first }, and not after move { $last }.
       *[false] The game could be won before move { $first }, and not after move { $last }.
    }
review-costliest = Costliest decisions
review-decisions = Decisions
review-smaller =
    { $count ->
        [one] One more decision
       *[other] { $count } more decisions
    }
review-long-plans-folded =
    { $count ->
        [one] One long plan
       *[other] { $count } long plans
    }
review-retry = Retry my mistakes
review-habits = Habits to work on
review-habit-lacked = Start with this habit.
review-habit-cost =
    { $count ->
        [one] One move went against it, and cost { $points } points.
       *[other] { $count } moves went against it, and cost { $points } points.
    }
review-habit-count =
    { $count ->
        [one] One move went against it.
       *[other] { $count } moves went against it.
    }
review-well-played = Well played
review-usual-mistakes = The usual mistakes
review-swings = Luck, slides and the ending
review-lesson = Lesson
review-puzzles = Puzzles
review-rules = Rules of this game
# A link's full name, for a screen reader
review-link-for = { $label }: { $topic }
