### The table: its heading, buttons, menu, notices and sheets.

## Buttons in the bars. They have room for about eight letters.

tool-menu = Menu
tool-new = New
tool-restart = Restart
tool-waste = Waste
tool-piles = Piles
tool-undo = Undo
tool-redo = Redo
tool-rules = Rules
tool-keys = Keys
tool-settings = Settings
# A button's tip, with its key.
tool-tip = { $label } ({ $key })

## The parts of the screen, for a screen reader

region-aids = Aids for planning
region-messages = Messages
region-game = Game
region-play = Play
region-more = Help and settings
board-help = Arrow keys go from pile to pile. Enter picks a card up and puts it down. Question mark lists the other keys.

## The heading

table-game = { GAME($game) }
table-deal = Deal { $deal }
table-own-position = Your position
table-lesson = Lesson
table-puzzle = Puzzle { $number }
table-practice = Practice
table-deal-practice = Deal { $deal }, practice
table-deal-challenge = Deal { $deal }, a challenge
table-deal-daily =
    { $grade ->
        [gentle] Gentle daily deal, { DATE($day, month: "short", day: "numeric") }
       *[other] Daily deal, { DATE($day, month: "short", day: "numeric") }
    }
table-deal-graded =
    { $grade ->
        [gentle] Deal { $deal }, gentle
        [easy] Deal { $deal }, easy
        [medium] Deal { $deal }, medium
        [hard] Deal { $deal }, hard
       *[winnable] Deal { $deal }, winnable
    }
# The browser's tab. $what is one of the headings above.
table-tab = { GAME($game) } · { $what } · Diplomat Solitaire
# Spoken when a game opens. $about lists its name, its heading and its house rules.
table-opened =
    { $moves ->
        [0] { LIST($about, type: "commas") }.
        [one] { LIST($about, type: "commas") }, after { $moves } move.
       *[other] { LIST($about, type: "commas") }, after { $moves } moves.
    }

## Play

table-play-anyway = Play it anyway
table-pause = Pause
table-resume = Resume
table-paused = Paused
table-moves-not-made = This game was played on elsewhere. The table has caught up, and your moves were not made.
table-move-not-made = This game was played on elsewhere. The table has caught up, and your move was not made.
table-slow = Diplomat Solitaire is not answering.
table-gone = Diplomat Solitaire is not answering. Start it again, and play goes on.
table-saved = Your game is saved.
table-unsaved = Your latest moves are not saved yet: keep this page open.
table-connected = Connected again.

## Offers to a new player

offer-one-tap = Move a card with one tap?
offer-one-tap-yes = Yes, one tap
offer-one-tap-taken = Tap a card to move it, or drag it to choose its place. Settings can turn this off.
offer-wings = Many play Diplomat in wings: rows on both sides of the foundations.
offer-wings-yes = Try wings
offer-wings-taken = The rules are the same. Play from the outer end of each row. The menu switches back.

## The menu

menu-this-game = This game
menu-coach = Coach
menu-table = Table
menu-more = More
menu-go-back = Back to the game you left
menu-copy-link = Copy link
menu-challenge = Challenge a friend
menu-compare = Compare results
menu-list-moves = List the moves
menu-to-wings = Switch to wings
menu-to-columns = Switch to columns
menu-left-hand = Mirror for the left hand
menu-right-hand = Mirror for the right hand
menu-strategy = Strategy
menu-games = Other games
menu-statistics = Statistics and history
menu-transfer = Import and export

## Any sheet, and the strip for messages

sheet-close = Close
sheet-more = More
strip-less = Less

## Looking through the waste, or through Colorado's piles

waste-title =
    { $count ->
        [one] Waste: { $count } card
       *[other] Waste: { $count } cards
    }
waste-about = The cards that you drew and have not played. Only the first can move.
waste-about-piles = The top card of each pile is first.
waste-underlined = A foundation needs the underlined cards next.
waste-empty = The waste is empty. Cards that you draw from the stock land there.
waste-nothing-covered = No card is covered.
waste-dock =
    { $shown ->
        [true] Hide the waste’s cards from the table
       *[false] Keep these cards in view
    }
waste-to-come =
    { $shown ->
        [true] Hide the cards still to come
       *[false] Show the cards still to come
    }
aid-waste = Waste, top first
aid-to-come = Still to come

## Playing with real cards

turned-title = Which card did you turn?
turned-type = Type it, or choose below
turned-submit = Choose
turned-unread = Write a rank and a suit, like 7h or 10d.
turned-none-left = No { CARD($card) } is left in the stock.
correct-title = Correct a card
correct-about = Choose the card that you named wrongly. The latest is first. Your moves since then are kept.
# $number is its place among the cards that were named.
correct-choice = Card { $number }: { CARD($card) }
correct-which = Not the { CARD($card) }, but…

## Reading the table aloud

read-no-pile = Go to a pile with the arrow keys, or pick its card up, first.
# $tops lists the two messages below.
read-tops = Top cards. { $tops }
read-top = { $number }, { CARD($card) }.
read-top-empty = { $number }, empty.
read-needed = Foundations need: { LIST($cards, of: "CARD", type: "commas") }.
moves-title = Moves
moves-none = No moves are left.
moves-draw = Draw a card
moves-redeal = Redeal
# $more is the number of cards that lie on it.
moves-move =
    { $more ->
        [0] { CAP(CARD($card)) }, from { PILE($from) }, to { LIST($to, of: "PILE", type: "or") }
        [one] { CAP(CARD($card)) } and { $more } card on it, from { PILE($from) }, to { LIST($to, of: "PILE", type: "or") }
       *[other] { CAP(CARD($card)) } and { $more } cards on it, from { PILE($from) }, to { LIST($to, of: "PILE", type: "or") }
    }
moves-anywhere = { CAP(CARD($card)) }, from { PILE($from) }, to any { ROW() }
find-title = Find a card
find-type = Card or rank, such as 7h or aces
find-submit = Find
find-unread = Write a card, like 7h or queen of clubs, or a rank, like aces.
find-on-top = One { CARD($card) } is on top of { PILE($pile) }.
find-under =
    { $count ->
        [one] One { CARD($card) } is in { PILE($pile) }, under { $count } card.
       *[other] One { CARD($card) } is in { PILE($pile) }, under { $count } cards.
    }
find-up = One { CARD($card) } is on { PILE($pile) }.
find-in-stock =
    { $count ->
        [one] One { CARD($card) } is in the stock.
       *[other] { CAP(CARD($card)) }: both are in the stock.
    }

## A win

won-title = You won
won-welcome = Welcome back
won-yesterday = You won yesterday.
won-earlier = You won on { DATE($at, month: "long", day: "numeric") }.
won-best =
    { $best ->
        [time] Personal best: fastest win
        [moves] Personal best: fewest moves
       *[both] Personal best: fastest win and fewest moves
    }
won-statistics = Statistics

## Keys

keys-without = Without keys: drag a card, or tap it and then a pile. A double-click sends it to a foundation.
keys-group-moves = Moves
keys-group-game = Game
keys-group-reading = Reading
keys-group-coach = Coach
# The names of two keys.
keys-escape = Esc
keys-enter = Enter
keys-pile = Pick up the top card of that { ROW() }, or put the card down there
keys-tenth = The same for { PILE("10") }
keys-run = The same number again takes one more card of a run
keys-arrows = Go from pile to pile
keys-at-pile = Pick up, put down or draw, at that pile
keys-waste = Pick up the waste card
keys-foundation = Put the card on a foundation
keys-second-foundation = The same, on the second foundation that takes it
keys-draw = Draw
keys-redeal = Redeal, in games that allow it
keys-put-back = Put the card back
keys-undo = Undo (also Z, or Ctrl+Z)
keys-redo = Redo (also Ctrl+Y)
keys-finish = Finish for me
keys-new = New game
keys-pause = Pause or resume
keys-list = This list
keys-look = Look through the waste
keys-read-pile = Read the whole pile
keys-read-table = Read the table
keys-second-digit = { $digit }… and the second digit.
keys-no-pile = There is no { PILE($pile) }: they run from 1 to { $last }.
keys-paused = The game is paused. P resumes it.
