### The rules of each game. $title is a game's name, with its house rules if it has any.

rules-page-name = How to play { $title }
# For search engines. $blurb is the game's one-line description.
rules-page-about = How to play { GAME($game) } solitaire, how it differs from Diplomat, and how often it is won. { $blurb }
rules-with-house-rules = { GAME($game) }, with house rules.
rules-play = Play { GAME($game) }
rules-choose = Choose house rules
rules-can-be-won =
    { $wins ->
        [100] Nearly every deal can be won.
       *[other] About { $wins } deals in 100 can be won.
    }
rules-can-be-won-at-least = At least { $wins } deals in 100 can be won.
rules-see-rates = See the win rates
rules-differences = How it differs from Diplomat
# $rule is a whole sentence.
rules-in-diplomat = In Diplomat: { $rule }
rules-glance = Rules at a glance
rules-opening = Deal 1 of { GAME($game) }.
rules-opening-wings = The same deal in wings.
rules-opening-columns = Deal 1, laid out in columns.
rules-deal-number = Deal { $deal }.
rules-family = Games like it

## Rules at a glance: a topic, and whole sentences about it.

rules-topic-goal = Goal
rules-goal = Move all { $cards } cards to the foundations, the piles where each suit is collected.

rules-topic-deal = Deal
rules-packs =
    { $packs ->
        [one] The game uses one pack.
       *[other] The game uses two packs.
    }
rules-dealt =
    { $depth ->
        [one] { $piles } { ROW(form: "plural") } of one card are dealt face up.
       *[other] { $piles } { ROW(form: "plural") } of { $depth } cards are dealt face up.
    }
rules-left-over =
    { $cards ->
        [0] No card is left over.
        [one] The last card is the stock, which you draw from.
       *[other] The other { $cards } cards are the stock, which you draw from.
    }

rules-topic-foundations = Foundations
rules-foundations-up = All { $up } build up in suit, from ace to king.
rules-foundations-start =
    { $aces ->
        [true] The aces are laid out for you.
       *[false] They start empty.
    }
rules-foundations-both-ways = The first { $up } build up in suit from an ace, and the other { $down } build down in suit from a king. Those first cards are laid out for you.

rules-topic-building = Building
rules-building =
    { $build ->
       *[any] A top card goes on a card one rank higher, in any suit.
        [suit] A top card goes on a card one rank higher, of the same suit.
        [alternate] A top card goes on a card one rank higher, of the other colour.
        [none] No card moves from one { ROW() } to another.
    }

rules-topic-moving = Moving
rules-one-at-a-time = One card moves at a time.
rules-runs =
    { $build ->
       *[any] A run, such as 9-8-7, may move together, whole or in part.
        [suit] A run in one suit, such as 9-8-7, may move together, whole or in part.
        [alternate] A run in alternate colours, such as 9-8-7, may move together, whole or in part.
    }

rules-topic-spaces = Spaces
rules-space-is = An empty { ROW() } is a space.
rules-space-takes =
    { $runs ->
        [true] Any top card or run may go there.
       *[false] Any top card may go there.
    }
rules-space-takes-kings =
    { $runs ->
        [true] Only a king may go there, or a run that starts with one.
       *[false] Only a king may go there.
    }
rules-space-stays = It stays empty.
rules-space-from-waste = It is filled at once if a drawn card is waiting. Otherwise you may play a later one there.
rules-space-from-stock = It is filled at once from the waste, or from the stock if the waste is empty. When both are empty, you may fill it yourself.

rules-topic-stock = Stock
rules-no-stock = There is no stock and no waste.
rules-draw = Draw one card at a time. Drawn cards make a pile, the waste, whose top card may be played.
rules-draw-and-place = Draw one card, and play it to a foundation or onto any { ROW() } before you draw again.
rules-redeals =
    { $redeals ->
        [0] There is no redeal.
        [one] When the stock is empty, turn the waste over, unshuffled, to make a new one. You have { $redeals } redeal.
       *[other] When the stock is empty, turn the waste over, unshuffled, to make a new one. You have { $redeals } redeals.
    }

## Diplomat in full

rules-about = The game
rules-about-1 = Diplomat is a solitaire, or patience, for two packs. Nearly a third of the cards lie face up from the start, and you draw the rest one at a time. Looking ahead counts for far more than luck.
rules-about-2 = If you know Klondike, four things are new. Suit and colour do not matter when you build down. Cards move one at a time. Any card may fill a space. And you go through the stock only once.
rules-about-3 = It belongs to the family of <thieves>Forty Thieves</thieves>, and builds as <castle>Beleaguered Castle</castle> does.
rules-about-4 = There are two ways to lay it out, with the same rules. In <b>columns</b>, the piles hang side by side, and the lowest card is the top one. In <b>wings</b>, four piles lie to each side of the foundations, and the outer card is the top one.
rules-available = Cards that can move
rules-available-1 = Only the top card of a { ROW() } and the top card of the waste can move. They are the <b>available</b> cards.
rules-available-2 = The cards under them are <b>buried</b>. You can see them and plan for them, but each must wait until everything on it has gone.
rules-moves = Allowed moves
rules-moves-1 = An available card may go on any { ROW() } whose top card is <b>one rank higher</b>. Suit and colour do not matter.
rules-moves-2 = Nothing goes on an ace, and a king goes on no card.
rules-one-card = One card at a time
rules-one-card-1 = Cards in falling order, such as 9-8-7, make a <b>run</b>. A run never moves together. To shift one you need somewhere to rest its cards on the way: a space, or another { ROW() } that takes them.
rules-one-card-2 = Where that can be done, drag the run, and the table makes the single moves for you.
rules-foundations = Foundations
rules-foundations-1 = The <b>foundations</b> are the eight piles where the suits are collected, two for each suit. Each starts with an ace and is built <b>up in suit</b> to the king. When all eight are full, you have won.
rules-foundations-2 = You never have to choose between a suit’s two foundations. A card that has gone up stays there.
rules-stock = Stock and waste
rules-stock-1 = The <b>stock</b> is the face-down pile. Draw from it whenever you like. The card lands face up on the <b>waste</b> and covers the one before it. You may look through the waste, but play only its top card.
rules-stock-2 = You go through the stock <b>only once</b>. Play goes on after the last draw, for as long as there are moves.
rules-spaces = Spaces
rules-spaces-1 = An empty { ROW() } is a <b>space</b>. Any available card may go into it, from a { ROW() } or from the waste, and you may leave it empty as long as you wish.
rules-spaces-2 = Spaces win games. <strategy>The strategy page</strategy> shows how to use them, and <mistakes>the usual mistakes</mistakes>.
rules-impossible = An impossible deal
rules-impossible-1 = Nearly every deal can be won, but not <deal>this one</deal>. Every { ROW() } holds a jack. A jack can move only onto a queen, into a space or up to its foundation. There is no space until a jack moves, and without one no queen or king can reach the top of a { ROW() }.
rules-impossible-2 = So some suit must first be built up to its ten, and none can be. Both twos of hearts and both twos of spades lie under jacks. So do one four of diamonds and one eight of clubs. Their twins are the fourth and sixth cards drawn, when there is no five or nine to put them on, and a king then covers each for good.

## House rules. The choices start in lower case.

rules-house = House rules
rules-house-about = Many people learned these games a little differently. House rules are chosen for a new game, travel in its link, and have statistics of their own. None is on unless you ask for it.
rules-house-choices = { CAP(LIST($choices, type: "or")) }.
rules-house-range = { CAP($first) }, and so on up to { $last }.
rules-house-usual = Usually: { $choice }.
