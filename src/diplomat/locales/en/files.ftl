### What is wrong with something that was typed or imported. $text is the player's own, in quotes.
### Cards here are written as they are typed, such as 7H. Labels such as "Row 1" may be translated
### with the words in typed.ftl.

bad-card = { $text } is not a card: write rank then suit, like AH or 10D
bad-move = { $text } is not a move: write d, r, 3-5, w-5, 3-f or 3-5x4
bad-deal = { $text } is not a deal number: use a whole number from 1 up, of at most twenty digits, or ms1 to { $last }
