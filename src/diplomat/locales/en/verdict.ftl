### "Can I still win?". $stock: whether this game has a stock, whose order the coach then knows.

verdict-name =
    { $verdict ->
        [winnable] Winnable
        [unwinnable] Lost
        [unknown] Could not tell
       *[thinking] Thinking
    }
verdict-knowing = knowing the stock
verdict-winnable =
    { $stock ->
        [true] Yes: knowing the order of the stock, this game can still be won.
       *[false] Yes: this game can still be won.
    }
verdict-unwinnable =
    { $stock ->
        [true] This game is lost, even knowing the order of the stock.
       *[false] This game is lost, whatever you play.
    }
verdict-unknown = Could not tell: the coach has found no win so far, and no proof that the game is lost.
verdict-won = This game is won.
verdict-needs-stock = the stock’s order is not known, so the coach cannot tell. Hints still work
verdict-show-me = Show me
verdict-keep-looking = Keep looking
verdict-looking = Looking further… { $seconds } s
verdict-stop = Stop
verdict-go-back = Go back to a winnable position
verdict-never-winnable = This game could not be won from the start.
verdict-no-way-back = The coach found no win from any earlier move.
verdict-went-back =
    { $moves ->
        [one] Back one move, to the last position known to be winnable.
       *[other] Back { $moves } moves, to the last position known to be winnable.
    }
verdict-lost-by = Move { $move } lost it.
