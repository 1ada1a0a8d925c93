### What is wrong with something that was typed or imported. $text is the player's own, in quotes.
### Cards here are written as they are typed, such as 7H. Labels such as "Row 1" may be translated
### with the words in typed.ftl.

bad-card = { $text } is not a card: write rank then suit, like AH or 10D
bad-move = { $text } is not a move: write d, r, 3-5, w-5, 3-f or 3-5x4
bad-deal = { $text } is not a deal number: use a whole number from 1 up, of at most twenty digits, or ms1 to { $last }

## Any file

file-too-large =
    { $what ->
        [backup] this is too large for a backup: the limit is { $megabytes } MB
        [position] this is too large for a position: the limit is { $megabytes } MB
       *[game] this is too large for a position or a game record: the limit is { $megabytes } MB
    }
file-not-text = this is not a text file, or it is UTF-16 with no byte-order mark: save it as plain text in UTF-8
file-not-utf8 = { $text } is not in UTF-8, so a card may be unreadable: save the file as UTF-8
file-empty = there is nothing to read: it is empty
file-cut-short = the file ends too soon, at line { $line }: it was cut short
file-broken-json = the JSON is broken at line { $line }, column { $column }
file-deep-json = the JSON is nested too deeply
file-long-number = the JSON holds a number that is too long
file-field-twice = the JSON gives { $text } twice
file-is-backup = this is a backup of many games: import it instead
file-other-game = this is { $title }, which is not the game or house rules asked for
# $fault is another of these messages.
file-at-line = line { $line }: { $fault }
file-in-pile = in { PILE($pile) }, { $fault }
file-faults = { $first }; { $second }

## Which game it is

which-from-title = Its title says that it is { $title }.
which-assumed = It names no game, so { $title } was assumed.
which-ask = No game is named, and the cards suggest { LIST($games, of: "GAME", type: "or") }. Say which it is, with a line like "Game: { $name }"
which-ask-after-fault = as { GAME($game) }, { $fault }. { which-ask }
which-two-titles = the title names more than one game: add a line like "Game: congress"

## A position

position-not-object = a position is an object with tableau, foundations, waste and stock
position-lacks = the position has no "{ $field }"
position-no-stock = { GAME($game) } has no stock and no waste
position-too-few = { $count } cards are not listed, but the stock holds { $most } at most
position-one-card-waste = the waste holds one card in { GAME($game) }, not { $count }
position-redeals = redeals_used must be from 0 to { $most } here, not { $text }
position-not-lists = "{ $field }" must be a list of lists of cards, not { $text }
position-rows = { $title } has { $wanted } { ROW(form: "plural") }, not { $count }
position-foundations = { $title } has { $wanted } foundations, not { $count }
position-not-list = { PILE($pile) } must be a list of cards, not { $text }
position-long-pile = { PILE($pile) } holds { $count } cards, which is more than two packs
position-long-foundation = { PILE($pile) } holds { $count } cards, but is complete with 13
position-wrong-card = { PILE($pile) } has { $card } where { $wanted } belongs
# One copy too many of $card, in a game of $packs packs.
position-surplus =
    { $packs ->
        [1] a second { $card }, in { PILE($pile) }
       *[other] a third { $card }, in { PILE($pile) }
    }
position-surplus-also = { position-surplus } (also in { LIST($others, of: "PILE") })
position-missing =
    { $count ->
        [1] { LIST($cards) } is missing
       *[other] { LIST($cards, type: "commas") } are missing
    }
position-many-missing = { LIST($cards, type: "commas") } and { $more } more are missing

## A position as text

board-none = there is no position here: write one pile a line, like "Row 1: 3D 8D"
board-too-many-lines = there is no position here: it has over { $most } lines
board-long-line = it is longer than { $most } characters
board-pile-twice = { PILE($pile) } is listed twice
board-label-twice = { $text } says what an earlier line has said
board-no-label = { $text } has no label that is known: start the line with Row 1, Foundation 1, Waste or Stock, or with # to make it a comment
board-maybe-rule = { $text } may be a house rule: write it like "House rules: redeals=1", or start the line with # to make it a comment
board-hidden-waste = the waste's first { $count } cards are left out: list all
board-free-cells = none of these games has free cells
board-redeals = the redeals must be a number, not { $text }
board-stock-count = the stock is said to hold { $said } cards, but the other piles leave { $count }
board-no-such-row = { GAME($game) } has no { PILE($pile) }: they go from 1 to { $last }
board-row-missing = { PILE($pile) } is not listed: if it is empty, write "{ CAP(PILE($pile)) }: -"
board-other-shape = { $fault }. For { $count } { ROW(form: "plural") }, add "House rules: piles={ $count }"
board-both-ways = each line could be a pile, or each column: start every line with a label like "Row 1:", or put the headings 1 2 3… over the columns
board-no-column = it is not clear which column { $text } is in: line the cards up, or write - where a column has none
board-gap = { $text } has a gap above it: start every pile in the first line
board-letter = { $letter } could mean { RANK($rank, form: "a") } or { RANK($other, form: "a") } here: write every rank in one language's letters, and a ten as 10
board-no-foundation = { GAME($game) } has no foundation { $number }
board-foundation-order = { PILE($pile) } must run in order in one suit, not { $cards }
board-no-foundation-left = there is no foundation of { SUIT($card) } left for { $card }: give each foundation's top card only, or a line for each foundation
board-up-or-down = { $card }, on { PILE($pile) }, could be building up or down: give that foundation a line of its own, with all its cards
board-solvitaire-pile = this Solvitaire deal has "{ $field }", as none of these games does
