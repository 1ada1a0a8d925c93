### The method's habits. habit-ID is a short name, used as a heading and as a link to /strategy#ID.
### habit-ID-rule is the habit in one sentence.

habit-go-up = Send cards up
habit-go-up-rule = Look for moves that put cards on the foundations.

habit-waste-first = Keep the waste small
habit-waste-first-rule = Before you draw, look for a good place for the card on the waste.

habit-keep-a-space = Make spaces
habit-keep-a-space-rule = Empty a { ROW() } when you can, and fill the space only for a clear gain.

habit-untangle = Untangle
habit-untangle-rule = Move a card that lies on the wrong rank onto a card one rank higher.

habit-different-ranks = Show different ranks
habit-different-ranks-rule = Keep different ranks on top of the { ROW(form: "plural") }, so that more of the cards you draw have a place.

habit-dig = Dig for the next card
habit-dig-rule = Uncover the cards that the foundations need next, and do not build on them.

habit-low-cards = Save low cards
habit-low-cards-rule = Try hardest to play a seven or lower from the waste, even into a space.

habit-ending = Think the ending through
habit-ending-rule = When the stock is used up and you seem stuck, look several moves further ahead.
