### The strategy page. The habits' names and sentences are in habits.ftl.

strategy-title = Strategy
strategy-lede = Eight habits that win most games of Diplomat, and six mistakes that lose them. Every picture is from a real deal.
strategy-contents = On this page

strategy-method-title = The method
strategy-method-1 = Before each draw, look two or three moves ahead. Carrying a run (cards in order, like 9, 8, 7) counts as one move.
strategy-method-2 = Play the moves that do most for the habits below.
strategy-method-3 = When no move helps, draw.
strategy-method-wins = A program that does just this, looking two moves ahead, with no undo and no sight of the stock, wins about <b>{ $wins } games in 100</b>. The figures on this page are a program’s, and not a person’s.

strategy-habits = The habits, by what they are worth
strategy-go-up = The foundations are the eight piles that you build from ace to king. Every card that goes there is one fewer in your way, and often lets others follow. The program gives itself 5 points for each.
strategy-waste-first = The waste is the pile of cards that you have drawn. A card that you draw over stays there until all the cards on it have been played, so a place is worth a move or two to prepare. Each card in the waste costs 2 points.
strategy-keep-a-space = A space is an empty { ROW() }. It takes any card, and lets a run across. Best of all, borrow it and give it back. The first space is worth 6 points, and each further one 3.
strategy-untangle = Cards that run down in order are easy to move, and go up in the order that they lie. Any other card is tangled: it must move before the one under it is of use. Each tangled card costs 2 points.
strategy-different-ranks = A drawn card needs a card one rank higher to land on. If three { ROW(form: "plural") } end in a six, they all wait for a five. Each different rank on top is worth 2 points.
strategy-dig = A foundation stops until its next card is free. At the start those are the aces, then the twos and threes. Each card on top of a needed one costs 1 point, up to four.
strategy-low-cards = A king can wait in the waste until the end, but a three down there holds up its whole foundation. A seven or lower in the waste costs 2 points more.
strategy-ending = No luck is left, so take your time. Find the lowest card that a foundation needs, and work out how to free it. A move that looks pointless is often the key. Here the program looks five moves ahead.
strategy-without = Without this habit the program wins about <b>{ $wins } in 100</b>, in place of { $all }.
strategy-without-alike = Without this habit the program wins about as often: { $wins } in 100, in place of { $all }.

strategy-playing = From the opening to the ending
strategy-opening-title = The opening
strategy-opening = Do not hurry to draw. All 32 cards are face up, and most deals begin with several good moves. Find the aces, untangle what you can, and above all try to empty one { ROW() }: look for one whose cards all have somewhere to go.
strategy-when-to-draw-title = When to draw
strategy-when-to-draw = Players are taught to use the waste card before covering it, but it is not always worth playing. Leave it if it would take your last space for little gain, or bury a card that you need. A high card is the easiest to leave.
strategy-overdone-waste-first = Made to play every waste card that it can, the program wins about <b>{ $wins } in 100</b>, in place of { $all }.
strategy-start-a-space-title = Kings and spaces
strategy-start-a-space = A space takes any card, so do not save it for a king as you would in Klondike. Still, a king can move only to a space or a foundation, and a long run can grow on it. Give it a space when that frees a card that you need, or when you have a second one.
strategy-landing-place-title = Keep a landing place
strategy-landing-place = Aces and twos can always go up. A middle card is different: on the table it can hold a card one rank lower. Before you send it up, see whether a card that is in your way needs it.
strategy-overdone-go-up = Made to send up every card that it can, whatever that takes, the program wins about <b>{ $wins } in 100</b>, in place of { $all }.

strategy-learning-title = One habit at a time
strategy-learning = This is what the program wins as it takes up the habits in the order of the course. They work together, so the first ones alone win little.
strategy-measured = How this was measured
strategy-measured-how = The program played the same { $deals } deals each time, and none had been used to choose its points. The table gives the share of them that it won, with 95% intervals.
strategy-column-habit = Habit
strategy-column-without = Without it
strategy-column-learnt = With it and those above
strategy-interval = { PERCENT($share, digits: 1) } ({ PERCENT($low, digits: 1) } to { PERCENT($high, digits: 1) })

strategy-mistakes-title = The six mistakes
strategy-mistakes = Four are legal moves that may cost you later. Two are moves that the rules do not allow.
strategy-covered-waste-title = Covering a useful waste card
strategy-covered-waste = Drawing is quick, and it is easy to fall into a rhythm. Stop at each card and ask: can it go up, can it go on a { ROW() }, and could one move make room for it?
strategy-suit-confusion-title = Mixing up where suit matters
strategy-suit-confusion = { CAP(ROW(form: "plural")) } ignore suit and colour; foundations insist on suit. Players who come from games with alternating colours overlook half their moves.
strategy-wasted-space-title = Wasting a space
strategy-wasted-space = A card parked in a space for no reason turns your best tool into one more { ROW() }. Know what the move gains, or how you will get the space back.
strategy-buried-low-card-title = Burying a low card
strategy-buried-low-card = Every card built on a { ROW() } must come off again before the cards beneath can move. Grow long runs on high cards, and keep them off the low ones that a foundation needs.
strategy-group-move-title = Trying to carry a run
strategy-group-move = However neat a run is, its cards move one at a time. One space lets a run of two across, two spaces four, and three eight. Count them before you plan on shifting one.
strategy-early-foundation-title = Sending a card up too soon
strategy-early-foundation = A card cannot come back from a foundation. Autoplay sends up only cards that can never be missed; with the others, the choice is yours.

strategy-costs-title = What they cost
strategy-costs = Deals won by a hastier form of the player behind the hints, when it is made to commit one mistake.
strategy-no-mistake = No mistake
# $with and $without are shares such as "90.8%"; $points is their difference.
strategy-cost-real = Made to commit this mistake, a hastier form of the hints won { $with } of deals, against { $without } without it: a cost of { $points } points.
strategy-cost-gain = Made to commit this mistake, a hastier form of the hints won { $with } of deals, against { $without } without it. It gained { $points } points, so here the traditional advice is wrong.
strategy-cost-unclear = Made to commit this mistake, a hastier form of the hints won { $with } of deals, against { $without } without it. That is too close to call, so the measurement does not bear out the traditional advice.

strategy-lesson = Try the lesson
strategy-puzzles = Puzzles
# $action is one of the two above.
strategy-link-name = { $action }: { $topic }
