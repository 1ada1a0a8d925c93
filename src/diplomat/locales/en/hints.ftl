### The coach at the table: its menu, hints, the list of every move, and demonstrations.

coach-title = Coach
coach-about = A hint, or an answer about this game, marks the game “with help”. In Settings, the coach can warn you before a costly move, or always show whether you can still win.
coach-options = What about my move?
coach-options-note = Every move that you have, best first.
coach-verdict = Can I still win?
coach-verdict-note = The coach answers, looking at every card.
coach-solution = Show me a solution
coach-solution-note = Watch a short win from here.
coach-watch = Watch the coach play
coach-watch-note = It sees only what you see.
coach-review = Review this game
coach-review-note = Your chances, and what changed them.
coach-review-short = Review
coach-course = The course
coach-course-note = From the first moves to winning most games.
coach-puzzles = Puzzles
coach-puzzles-note = Find the best play in a real position.
coach-daily = Daily deal
coach-daily-note = The calendar and your streak.
coach-key-hint = Hint: show a move, then play it
coach-key-all = All that the coach offers
coach-setting-light = Show whether I can still win
coach-setting-light-note = This looks at the cards that you cannot see, so games are marked “with help”.
coach-setting-warnings = Warn me before a costly move
coach-setting-warnings-note = Judged on what you can see. A game with a warning is marked “with help”.
coach-thinking = Thinking…
coach-paused = The game is paused.

## Hints. A step is one move, or one run carried card by card.

hint-button = Hint
# A link after the hint's reason, which lists its plan. $moves counts single cards moved. An arrow shows the first step.
hint-steps =
    { $steps ->
        [one]
            { $moves ->
                [one] Whole plan
               *[other] Card by card
            }
       *[other] It takes { $steps } steps
    }
hint-play = Play it
hint-list-title = The plan, step by step
hint-step-through = Step through it
hint-won = This game is won.
hint-nothing-helps = Nothing helps: no way of playing on wins this game.
hint-found-no-win = The coach found no win from here, but there may be one.
hint-keep-looking = Keep looking
# An error for programmers. $name is a Python function.
hint-needs-view = { $name } takes a View, such as game.view(), not { $given }

## A line of play as a list. $words is a step, such as "five of clubs from row 1 to row 2".

line-step = { CAP($words) }
line-carried = { CAP($words) }, card by card:
line-habit = Habit: { $habit }

## "What about my move?"

options-about = Your chance of winning after each move, from the cards in view. A point is one chance in a hundred of winning. Choose a move to see it.
options-about-order = Best first, from the cards in view. Choose a move to see it.
options-none = No moves are left.
options-best = Best
options-cost =
    { $points ->
        [0] As good
        [one] −{ $points } point
       *[other] −{ $points } points
    }
options-chance = { PERCENT($chance) }
options-played = · you played this
# $reason is a sentence about the move and the $more that follow it
options-reason =
    { $more ->
        [0] { $reason }
        [one] With { $more } more move: { $reason }
       *[other] With { $more } more moves: { $reason }
    }

## Watching moves being played, or stepping through them.

show-title-solver = A solution
show-title-fair = The coach playing
show-title-plan = The plan, step by step
# $reason is a sentence about $of moves, and this is number $number of them
show-reason =
    { $of ->
        [one] { $reason }
       *[other] { $number } of { $of }: { $reason }
    }
show-note-solver =
    { $left ->
        [one] { $left } move to go.
       *[other] { $left } moves to go.
    }
show-note-plan = { show-note-solver }
show-note-fair = It sees only what you see.
# $stock: how many cards are in the stock
show-unwinnable =
    { $stock ->
        [0] This game is lost: no way of playing on wins it.
       *[other] This game is lost, even knowing the order of the stock.
    }
show-unknown = { hint-found-no-win }
show-play = Play
show-pause = Pause
show-step = Step
show-take-over = Take over
show-speed = Speed
# As short as these, to fit a phone
show-speed-slow = ½×
show-speed-medium = 1×
show-speed-fast = 3×
show-speed-fastest = 9×
