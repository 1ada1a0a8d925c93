### What people call the parts of a position when they type one. Each is a list with commas, in
### lower case. Every language's words are read, whichever language the page is in.

typed-row = row, pile, column, col, tableau, tableau pile, r, p
typed-rows = rows, piles, columns, tableau, tableau piles
typed-foundation = foundation, foundation pile, f
typed-foundations = foundation, foundations, foundation piles, founds
typed-waste = waste, waste pile, discard, discards, discard pile
typed-stock = stock, stock pile, stockpile, draw pile, talon
typed-game = game
typed-deal = deal
typed-house-rules = house rule, house rules, rule, rules
typed-redeals-used = redeals used
typed-redeals-left = redeals left
typed-empty = empty, none
typed-unknown = unknown, not known, order unknown, order not known, hidden
# As in "72 cards left".
typed-cards-left = card, cards, left, remaining
# The jack, queen, king and ace, in that order.
typed-ranks = j, q, k, a
