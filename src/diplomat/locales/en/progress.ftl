### The Progress page. A point is one chance in a hundred of winning.

progress-title = Progress
progress-choose-game = Game
progress-all-games = All games
progress-reviewing = Reviewing your games: { $done } of { $count }…

## What to work on next. $name is a habit's or a mistake's.

progress-advice-habit =
    { $games ->
        [one] Work on “{ $name }” next: going against it cost you { $amount } points in your last game.
       *[other] Work on “{ $name }” next: going against it cost you about { $amount } points a game in your last { $games } games.
    }
progress-advice-mistake =
    { $games ->
        [one] “{ $name }” was the commonest mistake in your last game, so work on that next.
       *[other] “{ $name }” was the commonest mistake in your last { $games } games, so work on that next.
    }
progress-advice-none = Your last games show no habit to mend, so try some hard puzzles.
progress-advice-no-games = Play a game to its end, and this page will tell you what to work on next.
progress-advice-waiting = The coach is looking through your games for what to work on next.
progress-practise = Practise it
progress-hard-puzzles = Hard puzzles
progress-play = Play a game
progress-puzzles = Puzzles on it
progress-retry = Retry my mistakes

## How well the player plays

progress-how-you-play = How you play
progress-level = You play like someone who wins about <b>{ PERCENT($wins) }</b> without help.
progress-level-low = You play like someone who wins <b>under 1%</b> without help.
progress-level-range = It could be anywhere from { PERCENT($least) } to { PERCENT($most) }.
progress-level-basis = That is for random deals of Diplomat, and comes from your last { $games } games with no undo, help or second try. It is calibrated on simulated players, not on people.
progress-level-unknown = After three games of Diplomat with no undo, help or second try, this page will say how often someone who plays like you wins.

## The charts. $value is a figure, and $first what it was in the earliest games.

progress-win-rate = Games won
progress-accuracy = Accuracy
progress-habits = Your habits
progress-habits-about = The points that you lose in a game by going against each habit: lower is better. A point is one chance in a hundred of winning.
progress-mistakes = The usual mistakes
progress-now-won = <b>{ $value }</b> won
progress-now-accuracy = <b>{ $value }</b> of 100, in games with no undo or help
progress-now-points = Points lost a game: <b>{ $value }</b>
progress-now-times = Times a game: <b>{ $value }</b>
progress-span =
    { $games ->
        [one] Over one game.
       *[other] Over the last { $games } games.
    }
progress-at-first = At first: { $first }.
progress-day = { DATE($at, day: "numeric", month: "short", year: "numeric") }
progress-counting = For accuracy, habits and mistakes, a try that you lost counts as a game, even if you went back and won. Tries reviewed: { $reviewed }.
