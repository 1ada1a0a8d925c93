### The pictures on the rules and strategy pages.

picture-kind-available = Available
picture-kind-legal = Allowed
picture-kind-better = Good play
picture-kind-illegal = Not allowed
picture-kind-unwise = Mistake
picture-show =
    { $moves ->
        [one] Show the move
       *[other] Show move { $number } of { $moves }
    }
picture-put-back = Put the cards back

## For a screen reader. $piles is a list of piles, each a list of cards or "empty".

picture-empty = empty
picture-cards = { LIST($cards, of: "CARD", type: "commas") }
picture-rows = From bottom to top: { $piles }.
picture-foundations = Foundations: { $piles }.
picture-stock = Waste: { $waste }. Stock: { $count }.

## Captions. <card>7H</card> is drawn as a card's rank and suit: keep it as it is.

picture-of-available-1 = <card>6C</card>, <card>6H</card>, <card>3C</card> and <card>JH</card> lie on top of their { ROW(form: "plural") }, and <card>8H</card> on top of the waste. The other cards here must wait.
picture-of-build-1 = <card>7C</card> goes on <card>8S</card>. Any eight would do.
picture-of-build-2 = <card>7D</card> may not skip a rank to <card>9H</card>.
picture-of-no-wrap-1 = <card>KD</card> does not go on <card>AH</card>. A king moves only to a space or a foundation.
picture-of-run-1 = <card>5S</card> and <card>4S</card> cannot move together to <card>6S</card>, even though all three are spades.
picture-of-foundation-1 = <card>3S</card> follows <card>2S</card>.
picture-of-foundation-2 = <card>AS</card> starts the second spade foundation.
picture-of-foundation-suit-1 = <card>3D</card> cannot follow <card>2H</card>. The right colour is not enough.
picture-of-foundation-suit-2 = <card>AD</card> starts the diamonds.
picture-of-stock-1 = <card>8H</card> goes from the waste to <card>9D</card>, which frees the card drawn before it.
picture-of-stock-2 = You may draw instead, whether or not a move is left.
picture-of-no-redeal-1 = The stock is used up, and the waste is not turned over. Its top card, <card>3D</card>, stays available.
picture-of-space-1 = <card>KC</card> moves into the space.
picture-of-space-2 = So could <card>6H</card>, or any other available card.
picture-of-dig-1 = <card>5D</card> to <card>6D</card>, then <card>9S</card> to <card>TH</card>, and <card>AH</card> is free.
picture-of-waste-first-1 = <card>8H</card> to <card>9H</card>, and <card>7D</card> from under it follows: two cards saved from the waste.
picture-of-keep-a-space-1 = <card>3S</card> waits in the space while <card>4S</card> moves to <card>5H</card>, then rejoins it. <card>AC</card> goes up, and the space is open again.
picture-of-landing-place-1 = <card>4H</card> lands on <card>5D</card>, and <card>5H</card> goes up.
picture-of-covered-waste-1 = Drawing covers <card>8H</card>.
picture-of-covered-waste-2 = It had a place on <card>9D</card>.
picture-of-suit-confusion-1 = <card>3D</card> on <card>2H</card>: a foundation keeps to its suit.
picture-of-suit-confusion-2 = <card>8H</card> on <card>9S</card>: a { ROW() } does not.
picture-of-wasted-space-1 = <card>7D</card> uses up the space and uncovers only <card>KC</card>.
picture-of-wasted-space-2 = <card>KS</card> has nowhere else to go, and frees <card>AS</card>.
picture-of-buried-low-card-1 = <card>7S</card> on <card>8C</card> is a third card over <card>2C</card>, which <card>AC</card> is waiting for.
picture-of-buried-low-card-2 = On <card>8D</card> it hides nothing that is needed yet.
picture-of-group-move-1 = <card>4S</card> and <card>3S</card> cannot go to <card>5H</card> together.
picture-of-group-move-2 = Three single moves through the space do the same job.
picture-of-early-foundation-1 = <card>5D</card> goes up, and <card>4H</card> has nowhere to land.
picture-of-early-foundation-2 = Use it first, to free <card>5H</card>.
picture-of-lady-palk-run-1 = <card>8D</card> and <card>7C</card> move together to <card>9H</card>.
picture-of-rows-of-four-redeal-1 = With the stock used up, the waste is turned over to make a new one, in the same order.
picture-of-forty-thieves-suit-1 = <card>9S</card> goes on <card>TS</card>.
picture-of-forty-thieves-suit-2 = It may not go on <card>TH</card>.
picture-of-josephine-run-1 = <card>8D</card> and <card>7D</card> move together to <card>9D</card>.
picture-of-josephine-mixed-1 = <card>9H</card> and <card>8C</card> are of different suits, so they are no run.
picture-of-congress-refill-1 = <card>6C</card> goes on <card>7H</card>, and <card>TC</card> from the waste fills the space at once.
picture-of-parliament-start-1 = <card>2C</card> can follow <card>AC</card> on the first move. The waste is empty, so the stock fills its place.
picture-of-castle-start-1 = <card>2H</card> follows <card>AH</card>.
picture-of-colorado-both-ways-1 = <card>2S</card> builds up on <card>AS</card>.
picture-of-colorado-both-ways-2 = <card>QS</card> builds down on <card>KS</card>.
picture-of-colorado-heap-1 = The drawn <card>AC</card> may go on any pile, even on <card>KD</card>.
picture-of-colorado-heap-2 = <card>7S</card> may not move to <card>8S</card>: a card leaves its pile only for a foundation.
picture-of-go-up-1 = <card>2D</card> goes up, and <card>3D</card>, <card>4D</card> and <card>5D</card> follow it.
picture-of-untangle-1 = <card>TS</card> is tangled on <card>KH</card>. On <card>JS</card> it lies in order.
picture-of-low-cards-1 = <card>3C</card> has no other place, and will be needed early. It is worth a space.
picture-of-ending-1 = Moving <card>TH</card> from one jack to another looks pointless, but it frees <card>JD</card> and <card>QC</card>.
picture-of-different-ranks-1 = <card>KH</card> and <card>KC</card> wait for the same rank. <card>QH</card> covers one of them, and uncovers <card>5C</card>: a new rank on top.
