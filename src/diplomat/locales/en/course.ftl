### The course, its lessons and the puzzles. Rules are said to be Diplomat's usual ones,
### since the player's own game may have others.

## The tutorial, for someone who knows only Klondike

tutorial-offer = New here?
tutorial-begin = Two-minute tutorial
tutorial-step-1 = To win, move every card to the eight <b>foundations</b>. Each starts with an ace. Drag the { CARD($card) } to one, as the arrow shows.
tutorial-step-2 = Build down in the { ROW(form: "plural") }, as in Klondike, but <b>in any suit or colour</b>. Put the { CARD($card) } on the { CARD($base) }.
tutorial-step-3 = A foundation builds up in one suit, from ace to king. You have freed the { CARD($card) }, so send it up.
tutorial-step-4 = An empty { ROW() } is called a <b>space</b>, and spaces win games. Make one: put the { CARD($card) } on the { CARD($base) }.
tutorial-step-5 = When no move helps, tap the face-down pile, the <b>stock</b>, to draw a card. You go through it only once.
tutorial-step-6 = Drawn cards land on the <b>waste</b>. Only its top card can be played, and the next draw covers it. Put the { CARD($card) } on the { CARD($base) }.
tutorial-step-7 = Nothing else helps, so draw again.
tutorial-step-8 = A space takes <b>any card</b>, not only a king. The { CARD($card) } has nowhere else to go, so put it there.
tutorial-end = One more rule: cards move <b>one at a time</b>, so a run of cards needs spaces to get across. Now try a gentle deal, one that beginners often win.
tutorial-play = Play a gentle deal

## The path

course-title = The course
course-progress = { $done } of { $chapters } chapters done
course-start = Start: { $title }
course-continue = Go on: { $title }
course-finished = You have done the whole course. Puzzles will keep it fresh.
course-next = Next
course-done = Done
# Parts of a chapter that are done
course-count = { $done } of { $all }
course-all-chapters = All chapters
course-begin-chapter = Start
course-go-on = Go on
course-practise = Puzzles on this
course-strategy = Read more
course-retry = Retry my mistakes
course-retry-none = Review one of your games, and you can retry its mistakes here.
course-part-tutorial = The tutorial
course-part-example = Worked example
course-part-position = Position { $number }
course-part-deal = A whole deal
# $title is a chapter's
course-deal-notice = This deal turns on what you have just practised: { $title }.
course-back = Back to the course
course-unknown-lesson = there is no lesson { $text }
course-unknown-chapter = There is no such chapter. Here is the whole course.
course-not-an-exercise = this game is not a lesson or a puzzle
course-nothing-to-retry = there is no mistake to retry yet: review one of your games first
# $build is how the player's own game builds
course-other-rules =
    { $build ->
        [suit] This lesson has Diplomat’s usual rules. In your own game, you build in one suit.
        [alternate] This lesson has Diplomat’s usual rules. In your own game, you build in alternate colours.
       *[other] This lesson has Diplomat’s usual rules, which differ from those of your own game.
    }

## Chapters. Those named after a habit take its name.

chapter-tutorial = How to play
chapter-when-to-draw = When to draw
chapter-start-a-space = What to start in a space
chapter-carry-runs = Carry runs
chapter-ending = The ending: free the last cards
chapter-ending-waste = The ending: empty the waste
chapter-ending-plan = The ending: plan ahead

chapter-go-up-text = Every card is face up, so you can plan. Before you draw, check what each <b>foundation</b> needs next, and look for that card. If it is covered, see whether the card on it can move. One card going up often lets others follow.
chapter-waste-first-text = You go through the stock only once. A card that you draw over stays in the <b>waste</b> until every card on top of it has been played. So before each draw, look for a place for the waste card. If there is none, a move or two may make one.
chapter-keep-a-space-text = A <b>space</b> is an empty { ROW() }. It takes any card, so it is your way out of most trouble. Look at the shortest { ROW(form: "plural") }, and empty one when you can. Then keep it empty until filling it gains you something.
chapter-untangle-text = A card is <b>tangled</b> when it lies on anything but the next rank up, like a nine on a four. Cards that run down in order are easy to clear later, and tangled ones are not. When several cards could take the same place, prefer the tangled one.
chapter-different-ranks-text = A drawn card needs a card one rank higher to land on. If three { ROW(form: "plural") } end in a six, they all wait for a five, and other cards have nowhere to go. Keep <b>different ranks</b> on top, even if that means waiting before you send a card up.
chapter-dig-text = A foundation stops until its next card is free. Find that card in the { ROW(form: "plural") }, count the cards on it, and look for a place for each. When you have a choice of where to build, do not build on a card that is needed soon.
chapter-low-cards-text = The foundations need low cards first. A king can wait in the waste until the end, but a three down there holds up its whole foundation. Work hardest to play a <b>seven or lower</b> from the waste, even if it takes a space.
chapter-when-to-draw-text = A move is not good just because it is allowed. Leave the waste card if playing it would fill your last space for little gain, bury a card that you need, or take the place of a better card. A high card is the easiest to leave. When nothing gains, <b>draw</b>.
chapter-start-a-space-text = A space takes any card, so choose. Best is a card whose move gains at once: it frees a needed card, or saves one from the waste. Next, ask what can follow it. A long run can grow on a <b>high card</b>, and hardly anything on a two.
chapter-carry-runs-text = A <b>run</b> is cards in order, like 9, 8, 7. By Diplomat’s usual rules they move one at a time, but spaces let them across. One space carries a run of two onto another card, two spaces carry four, and three carry eight. Into a space you can carry half as many.
chapter-ending-text = When the stock is used up, the game is not over: many wins are still to be found. No luck is left, so take your time. Find the lowest card that a foundation needs, and free it. In these endings the coach tells you at once if a move loses, and takes it back.
chapter-ending-waste-text = Now the waste must come off, from the top down. Read it in that order, and find a place for each card before you move the first. A card that could go up may be the only place for one of them.
chapter-ending-plan-text = In a hard ending the obvious move often loses. Before you fill a space or send a card up, play the next few moves in your head. Will you get the space back? Does anything still have to land on that card?

## Themes that are not habits: a name, and a sentence of advice

theme-when-to-draw = When to draw
theme-when-to-draw-rule = Play the waste card only if that does more good than harm.
theme-start-a-space = What to start in a space
theme-start-a-space-rule = Ask what each card would gain by taking the space, and what could follow it.
theme-landing-place = Keep a landing place
theme-landing-place-rule = A card can be worth more where others land on it than on a foundation.
theme-covered-waste = Covering the waste card
theme-covered-waste-rule = A card that you draw over is out of reach until the cards on it have been played.
theme-suit-confusion = Mixing up the suit rules
theme-suit-confusion-rule = By Diplomat’s usual rules, suit matters only on the foundations.
theme-wasted-space = Wasting a space
theme-wasted-space-rule = Fill a space only when that gains you something.
theme-buried-low-card = Burying a low card
theme-buried-low-card-rule = Before you build on a { ROW() }, look at what lies under it.
theme-group-move = Carrying a run
theme-group-move-rule = By Diplomat’s usual rules one card moves at a time, but spaces let a run across.
theme-early-foundation = Going up too early
theme-early-foundation-rule = A card on a foundation never comes back, so first ask if anything must land on it.

## Tasks

goal-open = What is the best play here? It may be to draw.
goal-open-no-stock = What is the best play here?
goal-win = The stock is used up, but this game can be won. Play it out.
goal-up =
    { $count ->
        [one] Send the { CARD($card) } up to a foundation.
       *[other] Send the { CARD($card) } up to a foundation, and its twin too.
    }
goal-waste =
    { $count ->
        [one] Find a good place for the { CARD($card) } on the waste.
       *[other] Play { $count } cards from the waste.
    }
goal-space =
    { $count ->
        [one] Make a space: empty a { ROW() }.
       *[other] Get { $count } spaces at once.
    }
goal-untangle =
    { $count ->
        [one] Untangle a card: move it off the wrong rank, onto the right one.
       *[other] Untangle { $count } cards: move them off the wrong rank, onto the right one.
    }
goal-ranks = Get { $count } different ranks on top of the { ROW(form: "plural") }.
goal-run = Carry a run of { $count } cards onto a card in another { ROW() }.
goal-keep-spaces =
    { $count ->
        [one] End with a space.
       *[other] End with { $count } spaces.
    }
# $move is in words, such as "nine of clubs from row 1 to row 3"
goal-retry = In your game you played: { $move }. Find something better.

## How a move went

marking-lead-wrong = Not quite.
marking-lead-solved = Well done.
marking-go-on = Good. Go on.
marking-no-harm = No harm done.
marking-aside = That move costs nothing, but it leaves the task undone, so it is taken back.
marking-off-the-line = That move is allowed, but for now follow the arrow.
marking-wandered = That is a long way round, so here is the start again.
marking-drew = Drawing is right.
# $move is in words, such as "nine of clubs from row 1 to row 3", or "draw"
marking-tempting = Tempting, but worse: { $move }.
marking-sound-too = That way is sound too.
marking-costs = There is a better move.
marking-costs-chance = Your chance of winning falls from { PERCENT($before) } to { PERCENT($after) }.
marking-loses = After that move the game cannot be won.
marking-taken-back = It is taken back.
marking-still-won = The game can still be won.
marking-unsure = The coach cannot tell whether the game can still be won from here.
marking-all-up = Every card is up: you have won this ending.
marking-won = Every card that is left can go straight up.

tally-untangled =
    { $count ->
        [one] That leaves one card fewer tangled.
       *[other] That leaves { $count } cards fewer tangled.
    }
tally-ranks-up = The different ranks on top go up from { $before } to { $after }.
tally-ranks-down = The different ranks on top go down from { $before } to { $after }.
tally-carried = A run of { $count } cards has crossed, one card at a time.
tally-spaces-up =
    { $count ->
        [one] You have a space.
       *[other] You have { $count } spaces.
    }
# $count is how many are left
tally-spaces-down =
    { $count ->
        [0] That fills your last space, and gains too little.
       *[other] That fills a space, and gains too little.
    }
example-park = It waits in a space, while the cards under it cross.
example-cross = It lands on a card one rank higher.
example-start-high = A long run can grow on a high card.

## The panel

task-step = { $step } of { $steps }
task-retry-title = Retry a mistake
task-waste = Waste, top first
# Beside the list of its cards, with room for about seven letters
task-waste-short = Waste
task-leave = Back to my game
task-undo = Undo
task-try-again = Try again
task-clue = Clue
task-show-move = Show a move
task-skip = Skip
task-better-way = Show the better way
task-step-on = Next move
task-again = See it again
task-next = Next
task-play-deal = Play a whole deal
task-next-mistake = Next mistake
task-next-puzzle = Next puzzle
task-alike = One like this

## Puzzles

puzzles-title = Puzzles
puzzle-title =
    { $level ->
       *[easy] Puzzle { $number }, easy
        [medium] Puzzle { $number }, medium
        [hard] Puzzle { $number }, hard
    }
puzzle-unknown = there is no puzzle { $text }: they run from 1 to { $last }
puzzle-bad-day = { $text } is not a date: write it like 2027-03-10
puzzles-daily = Today’s puzzle
puzzles-mine = For my mistakes
puzzles-level =
    { $level ->
       *[easy] You are on easy puzzles. They get harder as you solve them.
        [medium] You are on medium puzzles. They get harder as you solve them.
        [hard] You are on hard puzzles.
    }
puzzles-due =
    { $count ->
        [one] One that you missed is back for another try.
       *[other] { $count } that you missed are back for another try.
    }
puzzles-weakest = Your mistakes point most to “{ $title }”.
puzzles-by-level = By level
puzzles-easy = Easy
puzzles-medium = Medium
puzzles-hard = Hard
puzzles-habits = By habit
puzzles-others = Skills and usual mistakes
