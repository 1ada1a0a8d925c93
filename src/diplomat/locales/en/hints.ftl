### Hints.

hint-won = This game is won.
hint-nothing-helps = Nothing helps: no way of playing on wins this game.
hint-found-no-win = The coach found no win from here, though there may be one.
