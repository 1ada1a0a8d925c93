### What is wrong with a game record that is imported. $name is a field's name, and $value what the
### file has, in quotes.

record-not-an-object = a game record is an object with version, start and moves
record-lacks-field = the record has no "{ $name }"
record-too-many-moves = the record has more than { $most } moves, which is the limit
# $fault says what is wrong with a position, or with a move.
record-in-start = in the record's start: { $fault }
record-in-move = move { $number }: { $fault }
# $reason is a sentence.
record-illegal-move = move { $number } ({ $move }) is illegal: { $reason }
record-bad-version =
    { $what ->
        [backup] the backup's version must be a whole number, not { $value }
       *[record] the record's version must be a whole number, not { $value }
    }
record-newer-version =
    { $what ->
        [backup] this backup has version { $value }, from a newer Diplomat Solitaire: upgrade to read it
       *[record] this record has version { $value }, from a newer Diplomat Solitaire: upgrade to read it
    }
record-bad-refusal = item { $number } of "refused" needs a valid after, move and code
record-not-a-list = "{ $name }" must be a list, not { $value }
record-not-move-numbers = "{ $name }" must be a list of move numbers

## Settings, which may come in a backup

setting-too-many = there can be { $most } settings at most
setting-bad-name = { $value } is not the name of a setting
setting-not-a-switch = the setting { $name } takes true or false, not { $value }
setting-bad-value = the setting { $name } takes true, false, a number or text of up to { $most } characters, not { $value }
