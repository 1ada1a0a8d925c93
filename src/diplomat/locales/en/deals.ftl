### Grades of deals, the daily deals, and how a game ends.

grade-gentle = Gentle
grade-gentle-suits = For your first games
grade-easy = Easy
grade-easy-suits = After a few wins
grade-medium = Medium
grade-medium-suits = If you plan ahead
grade-hard = Hard
grade-hard-suits = If you win most
grade-winnable = Any winnable
grade-winnable-suits = From easy to hard
grade-random = Random
grade-random-suits = As the cards fall

grade-go-up = Ready for more?
grade-go-down = Three losses running.
grade-try =
    { $grade ->
        [gentle] Try a gentle deal
        [easy] Try an easy deal
        [medium] Try a medium deal
       *[hard] Try a hard deal
    }

deals-choose = Choose a kind of deal
deals-daily = The daily deals of Diplomat
deals-random = Random deal
deals-is-gentle = This deal is gentle: beginners often win it.
deals-looking = Looking for a deal…
deals-too-few = too few deals that can be won were found in time: try again

daily-title = Daily deal
daily-today = Today’s deal
daily-today-gentle = Today’s gentle deal
daily-calendar = Calendar
daily-new = New every day
daily-start-streak = Win it to start a streak
daily-is-won = Today’s is won
daily-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
daily-best =
    { $days ->
        [one] Best: { $days } day
       *[other] Best: { $days } days
    }
daily-earlier = Earlier month
daily-later = Later month
daily-unaided = Won with no undo or help
daily-helped = Won with undo or help
daily-day =
    { $result ->
        [unaided] { $date }, won with no undo or help
        [helped] { $date }, won with undo or help
        [begun] { $date }, begun
       *[none] { $date }
    }
daily-gentle-days = A day opens its gentle deal
daily-note = Each day has two deals, the same for everyone, and both can be won. Either keeps the streak, even if you win it on a later day.

ending-decided = Nothing is left to decide.
ending-finish = Finish for me
ending-new-deal = New deal
ending-challenge = Challenge a friend
# $won is a sentence such as "You won yesterday."
ending-welcome = Welcome back. { $won }

loss-stuck = No moves are left
loss-pointless = No useful moves are left
loss-given-up = Stuck?
loss-ask = The stock is used up. Are you stuck?
loss-close = Look at the cards
loss-what-now = What now?
loss-credit = <b>{ $up }</b> of { $all } cards up
loss-beside = Your average: { $average }. Your best: { $best }.
loss-best-yet = Your best yet! Your average: { $average }.
# $name is a habit's name, and $rule its sentence.
loss-habit = Habit to work on: <link>{ $name }</link>. { $rule }

rescue-button = Go back and win
rescue-looking = Looking for the place…
rescue-needless = No need to go back: you can still win from here. Look a few moves ahead, or press Hint.
rescue-none = The hints found no way to win these cards either.
# $avoid is one of the three sentences below.
rescue-done =
    { $moves ->
        [one] Back one move: you can win from here. { $avoid }
       *[other] Back { $moves } moves: you can win from here. { $avoid }
    }
rescue-avoid-move = Last time you moved the { CARD($card) } to { PILE($pile) }. Try something else.
rescue-avoid-draw = Last time you drew. Look for a move first.
rescue-avoid-redeal = Last time you turned the waste over. Look for a move first.
