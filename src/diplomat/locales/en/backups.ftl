### Importing a backup: what was done.

backup-merged =
    { $added ->
        [one] Added 1 game from the backup; { $updated } brought up to date, { $kept } already here.
       *[other] Added { $added } games from the backup; { $updated } brought up to date, { $kept } already here.
    }
backup-parted =
    { $games ->
        [one] One game was played in two ways. Both are kept: open it, and choose “Other tries” in the menu.
       *[other] { $games } games were played in two ways. Both ways are kept: open one, and choose “Other tries” in the menu.
    }
backup-still-deleted =
    { $games ->
        [one] One game that you deleted here stays deleted. Statistics can bring it back.
       *[other] { $games } games that you deleted here stay deleted. Statistics can bring them back.
    }
backup-deleted =
    { $games ->
        [one] One game was deleted where the backup was made, and so it is here. Statistics can bring it back.
       *[other] { $games } games were deleted where the backup was made, and so they are here. Statistics can bring them back.
    }
backup-fresh-start = The statistics were started afresh where the backup was made, and so they are here. Statistics can undo that.
backup-on-table = Its latest game is on the table.
backup-settings-taken =
    { $count ->
        [one] Took 1 setting from it.
       *[other] Took { $count } settings from it.
    }
backup-settings-kept =
    { $count ->
        [one] Kept your own choice in 1 setting.
       *[other] Kept your own choice in { $count } settings.
    }

## What is wrong with a backup. $name is a field's name, and $value what the file has, in quotes.

backup-cut-short =
    { $games ->
        [0] this backup is cut short or damaged, so nothing was imported: save or copy it again
        [one] this backup is cut short or damaged after its first game, so nothing was imported: save or copy it again
       *[other] this backup is cut short or damaged after { $games } games, so nothing was imported: save or copy it again
    }
backup-wrong-shape = a backup has a list of "games" and an object of "settings"
# $fault is one of the messages below.
backup-in-game = in game { $number } of the backup, { $fault }
backup-in-list = in the backup's "{ $name }", { $fault }
backup-not-an-item = { $value } is not an object with fields
backup-wrong-field = "{ $name }" cannot be { $value }
backup-does-not-agree = its cursor or result does not agree with its moves
backup-too-many-moves = there are more than { $most } moves, which is the limit
