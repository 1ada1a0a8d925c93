### House rules. Each choice starts in lower case, as it may stand inside a game's title.

house-rule-aces_up = Aces
house-rule-redeals = Redeals
house-rule-build = Building
house-rule-runs = Runs
house-rule-spaces = Spaces
house-rule-piles = Piles
house-rule-depth = Cards dealt

house-choice-aces_up =
    { $value ->
        [true] aces start on the foundations
       *[false] aces are dealt with the rest
    }
house-choice-redeals =
    { $value ->
        [0] no redeal
        [1] one redeal
        [2] two redeals
        [3] three redeals
       *[other] { $value } redeals
    }
house-choice-build =
    { $value ->
       *[any] build in any suit
        [suit] build in suit
        [alternate] build in alternate colours
        [none] no building
    }
house-choice-runs =
    { $value ->
        [true] runs move as a unit
       *[false] one card moves at a time
    }
house-choice-spaces =
    { $value ->
       *[any] any card fills a space
        [kings] only kings fill spaces
    }
house-choice-piles = { COUNT($value) } { ROW(form: "plural") }
house-choice-depth =
    { $value ->
        [one] one card to a { ROW() }
       *[other] { COUNT($value) } cards to a { ROW() }
    }
house-choice = { CAP($choice) }

game-title = { GAME($game) }
game-title-with-rules = { GAME($game) } ({ LIST($choices, type: "commas") })

## Why a game cannot take a house rule. Each follows a colon.

house-needless-aces = its foundations are already started in the deal
house-needless-no-stock = it has no stock
house-needless-one-card = its waste holds one card, so there is nothing to turn over
house-needless-no-building = no card moves between its piles, and any pile takes the drawn card

## Errors. $name, $names and $choices are as they are typed, in every language.

bad-game = { $text } is not a game; the games are { LIST($names, type: "commas") }
bad-house-rules = house rules are names with values, like {"{"}"redeals": 1{"}"}
bad-house-rule = { $text } is not a house rule; the house rules are { LIST($names, type: "commas") }
bad-house-rule-here = the house rule { $name } makes no sense in { GAME($game) }: { $reason }
bad-house-choice = the house rule { $name } takes { LIST($choices, type: "or") }, not { $text }
bad-house-number = the house rule { $name } takes a number from { $least } to { $most }, not { $text }
bad-house-twice = the house rule { $name } is given twice, with different values
bad-shape = { $piles } { ROW(form: "plural") } of { $depth }
bad-shape-fit = { $piles } of { $depth }
bad-shape-over = { bad-shape } leave { $left } cards over: { GAME($game) } deals them all, as { LIST($fits, type: "or") }
bad-shape-under = { bad-shape } need { $dealt } cards: { GAME($game) } deals them all, as { LIST($fits, type: "or") }
bad-shape-too-many = { bad-shape } need { $dealt } cards, but there are { $cards } to deal
bad-shape-no-stock = { bad-shape } leave no stock, so there is nothing to redeal
