### What the pages beside the table share.

page-title = { $page } · Diplomat Solitaire
page-name-games = Games
page-name-rules = Rules
page-name-strategy = Strategy
page-name-rates = Win rates
page-name-statistics = Statistics
page-name-progress = Progress
page-name-transfer = Import and export
page-name-review = Review

## For search engines. Each is at most about 160 letters.

page-about-rules = The rules of Diplomat Solitaire in plain words, with pictures: the deal, the moves, the foundations, the stock, and house rules. Then play it free.
page-about-strategy = How to win Diplomat Solitaire: good habits and usual mistakes, each shown on a real deal and tested over thousands of games.
page-about-rates = How often can Diplomat Solitaire be won? Measured win rates for Diplomat, Forty Thieves, Congress, Beleaguered Castle and five more games.

page-skip = Skip to the content
page-back = Back to the table
page-play = Play Diplomat Solitaire
page-menu = Pages
page-contents = On this page
page-licences = Licences
page-afresh = Start this page afresh
page-try-again = Try again
page-unreachable = The game is not running, or cannot be reached.
# $status is a number such as 404, as text.
page-error = The game answered with error { $status }.
