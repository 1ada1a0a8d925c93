### At the table: a new game, going back, a game's tries, results and challenges.

new-game-title = New game
new-game-deal = New deal
new-game-restart = Restart this deal
new-game-number = Deal number or challenge code
new-game-open = Open deal
new-game-type-first = Type a deal’s number first, such as 123, or paste a code.
new-game-other-games = Other games
new-game-house-rules = House rules

way-back-offer = Changed your mind?
way-back = Go back
way-back-restarted = A second try at the same cards.
way-back-left = You left this game, so it counts as not won. You can still play on.
way-back-resume = Resume
way-back-won = You have already won this game.
way-back-see-win = See the win

lines-menu = Other tries
tries-about = You played these cards more than one way. Every try is kept, and the game counts once.
tries-ending =
    { $ending ->
        [won] Won
        [stuck] Stuck
        [restarted] Restarted
       *[open] Not finished
    }
tries-facts =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } · { $up ->
        [one] 1 card up
       *[other] { $up } cards up
    } · { DATE($at, dateStyle: "medium", timeStyle: "short") }
tries-choose = Go to it
tries-review = Review

## A result, such as "120 moves in 5:02, with undo"

result-moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
# $time is like 5:02.
result-timed = { result-moves } in { $time }
# $marks has s for a second try, u for undo and h for help.
result-marks =
    { $marks ->
        [u] with undo
        [h] with help
        [uh] with undo and help
        [s] on a second try
        [su] on a second try, with undo
        [sh] on a second try, with help
        [suh] on a second try, with undo and help
       *[none] with no undo or help
    }
# $result is result-moves or result-timed.
result-with-marks = { $result }, { result-marks }

## Challenges

contest-title = Both results
contest-you = You
contest-friend = Your friend
contest-result = Result
contest-moves = Moves
contest-time = Time
contest-undo = Undo
contest-second-try = Second try
contest-help = Help
contest-won = Won
contest-cards-up =
    { $count ->
        [one] 1 card up
       *[other] { $count } cards up
    }
contest-yes = Yes
contest-no = No
contest-from = { $name } challenges you. Play these cards, then see both results.
contest-from-friend = A friend challenges you. Play these cards, then see both results.
contest-answer-from = { $name } has played these cards too.
contest-answer-from-friend = A friend has played these cards too.
contest-compare = See both results
contest-broken = this challenge is cut short or mistyped, or is from a newer Diplomat Solitaire: ask for the link or the code again, and copy all of it

share-challenge-title = Challenge a friend
share-deal-title = Pass this deal on
# $result is like "120 moves in 5:02, with undo".
share-challenge-about = Your friend plays the same cards, and then sees your result: { $result }. No move is given away.
share-deal-about = Your friend gets the same cards, from the start.
share-name = Your name, if you like
share-message = The message
share-send = Send…
share-copy = Copy
share-copied = Copied.
share-selected = It is selected: copy it from there.
share-link-copied = The link to deal { $deal } is copied.
share-no-number = This game has no deal number. Export it to pass it on.
share-needs-number = this game has no deal number: export it to pass it on
share-site = Where links lead
share-site-about = A friend cannot open this computer’s address. If Diplomat Solitaire is on a website, give that one.
share-site-address = Site address
share-site-save = Save
share-site-wrong = { $text } is not a site's address, like example.org/diplomat
share-site-local = { $text } is this machine, so a friend could not open it
# What the friend is sent. $game is a title such as "Diplomat (one redeal)".
share-offer-challenge = Can you beat my game of { $game }?
share-offer-deal = Try this deal of { $game }.
share-with-link = { $offer } { $link }
share-with-code = { $offer } In Diplomat Solitaire, press New and paste this code: { $code }
