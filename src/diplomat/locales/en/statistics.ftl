### The statistics page.

statistics-title = Statistics
statistics-empty-title = No games yet
statistics-empty = Your results will gather here, apart for each game and each set of house rules.
statistics-play = Play a game
statistics-import = Import a backup
statistics-rules = Game and house rules
statistics-all-games = All games
statistics-results = Results

statistics-played = Played
statistics-won = Won
statistics-win-rate = Win rate
statistics-streak = Streak
statistics-best-streak = Best streak
statistics-time = Time played
statistics-clean = Won unaided
statistics-helped = Other wins
statistics-best-time = Best time
statistics-fewest-moves = Fewest moves
statistics-mean-time = Average time of a win
statistics-mean-moves = Average moves of a win
statistics-cards-up = Cards up
statistics-share = { PERCENT($share) }
statistics-number = { $number }

statistics-wins-caption = Games won
statistics-figure = Figure
statistics-wins = Wins
statistics-clean-column = Unaided
statistics-helped-column = Other wins
statistics-overview-caption = Results by game
statistics-game = Game
statistics-grades-caption = Wins by grade
statistics-deal = Deal
statistics-grade =
    { $grade ->
        [gentle] Gentle
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [winnable] Any winnable
       *[none] Random or daily
    }
statistics-cards-up-figures = Your average is <b>{ $average }</b> of { $cards }, and your best is <b>{ $best }</b>.
statistics-cards-up-points =
    { $games ->
        [one] Each point is one game, the oldest first.
       *[other] Each point is the average of { $games } games, the oldest first.
    }
statistics-day = { DATE($at, day: "numeric", month: "short", year: "numeric") }

statistics-meanings = What each figure counts
statistics-played-counts = Games won, and games left for a new deal. Restart is a second try of the same game, which counts once, by how it ends. A game in progress counts as nothing. Lessons, puzzles, practice and imported games are not counted.
statistics-won-counts = Games won, with or without undo, help or a second try.
statistics-clean-counts = Wins with no undo and no help, at the first try of those cards.
statistics-helped-counts = Wins that used undo or help, or came on a second try at the same cards.
statistics-win-rate-counts = Games won, out of games played.
statistics-streak-counts = Wins since the last game that was left.
statistics-best-streak-counts = The most wins with no game left between them.
statistics-best-time-counts = The quickest win. The clock starts at the first move, runs on through a restart, and stops while the game is paused or hidden. The average is of wins only.
statistics-fewest-moves-counts = The shortest win. Draws and automatic moves count, and undone moves do not. The average is of wins only.
statistics-time-counts = Time on the clock in all games: won, left and in progress.
statistics-cards-up-counts = The cards on the foundations, in the game’s best try. A win has them all.

statistics-afresh = Start afresh…
statistics-afresh-title = Start the statistics afresh
statistics-afresh-about = The figures go back to nothing, and count only the games that end from now on. Your history and your daily deals stay, and you can undo this at any time.
statistics-afresh-one = Only for { $game }
statistics-afresh-all = For all games
statistics-afresh-since = All games are counted from { DATE($at, dateStyle: "long") }, when you started afresh.
statistics-afresh-since-one = { $game } is counted from { DATE($at, dateStyle: "long") }, when you started afresh.
statistics-afresh-undo = Count earlier games again

history-title = History
history-show = Show
history-every = Every result
history-playing = In progress
history-won = Won
history-left = Left
history-left-choice = Left unfinished
history-deleted = Deleted
history-more = Show older games
history-shown = Showing { $shown } of { $total }.
history-none = No such games.
history-when = { DATE($at, dateStyle: "medium", timeStyle: "short") }
history-other-tries =
    { $count ->
        [one] 1 other try
       *[other] { $count } other tries
    }
history-open = Open
history-resume = Resume
history-review = Review
history-export = Export
history-delete = Delete
history-bring-back = Bring back
# A button's name for a screen reader, such as "Review: Diplomat, deal 123".
history-button = { $action }: { $game }
