### The game picker, its house rules, and the page of win rates.

game-blurb-diplomat = Two packs, eight piles that build down in any suit, and one trip through the stock.
game-blurb-lady-palk = Like Diplomat, but a run of cards moves together, as in Klondike.
game-blurb-rows-of-four = Like Diplomat, but you may go through the stock three times.
game-blurb-forty-thieves = The best known of the family, and the hardest: ten piles that build down in one suit.
game-blurb-josephine = Like Forty Thieves, but a run in one suit moves together.
game-blurb-congress = It starts with eight single cards, and an empty pile is filled for you at once.
game-blurb-parliament = Like Congress, but the aces start on the foundations.
game-blurb-beleaguered-castle = One pack, all of it face up, and no stock. You can plan the whole game from the start.
game-blurb-colorado = Twenty piles, and foundations that build both up and down. The skill is in choosing which card to cover.
game-other-names = Also known as { LIST($names, type: "or") }.

games-lede = Diplomat and its relatives. Each keeps its own game in progress, so switching loses nothing.
games-note = The hints are a computer player that uses no undo and cannot see the stock. It looks further ahead than a person, so use its figure to compare the games, and not to judge your play. See <rates>all the win rates</rates>.
games-grade-classic = Rewards planning
games-grade-easier = Easier than Diplomat
games-grade-alike = Much like Diplomat
games-grade-harder = Harder than Diplomat
games-grade-hardest = Much harder
games-wins =
    { $wins ->
        [100] Following the hints wins nearly every deal.
        [0] Following the hints hardly ever wins.
       *[other] Following the hints wins about { $wins } in 100.
    }
games-picture = A deal of { GAME($game) }
games-unfinished = Unfinished
games-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
games-moves-left =
    { $count ->
        [one] left after { $count } move
       *[other] left after { $count } moves
    }
games-more = { $count } more
games-play = Play
games-resume = Resume
games-house-rules = House rules
games-rules = Rules
# What a screen reader calls one of those buttons: "Play: Congress".
games-control = { $words }: { GAME($game) }

games-house-title = House rules for { GAME($game) }
games-house-usual = { $choice } (usual)
games-house-refused = Not in { GAME($game) }: { $reason }.
games-house-apart = Results under these rules are counted apart.
games-house-plain = These are the usual rules of { GAME($game) }.
games-house-deal = Deal a new game
games-house-read = Read these rules

rates-title = How often can it be won?
rates-lede = Computer players played thousands of deals of each game, under the very rules that you play here. This is how often they won.
rates-diplomat = Diplomat
rates-relatives = Its relatives
rates-house-rules = With house rules
rates-reading = How to read the figures
rates-player-solver = Seeing every card
rates-player-hints = Following the hints
rates-player-method = Following the method
rates-player-greedy = Taking any move that gains
rates-player-random = Moving at random
rates-about-solver = A solver that knows the order of the stock, as you would with endless undo. This is how many deals can be won at all.
rates-about-hints = The player behind the hints, with no undo and no sight of the stock. It looks further ahead than a person can.
rates-about-method = A player that keeps to the habits on the strategy page, with no undo and no sight of the stock.
rates-about-greedy = A player that does not look ahead.
rates-about-random = A player that picks any allowed move.
rates-interval = The interval
rates-about-interval = Only some deals were played, so the true rate may differ a little. The two figures under a bar are its 95% confidence interval, by Wilson’s method.
rates-undecided = Undecided deals
rates-about-undecided = The solver ran out of time on these. They count as lost in the rate and at the low end of the interval, and as won at the high end.
# $rate, $low and $high are percentages, as text.
rates-at-least = at least { $rate }
rates-basis =
    { $undecided ->
        [0] { $low } to { $high }; { $deals } deals
       *[other] { $low } to { $high }; { $deals } deals, { $undecided } undecided
    }
