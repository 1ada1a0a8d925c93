### Saved games that are damaged or cannot be saved.

## The installed program

# Whole sentences, one after another.
storage-sentences = { $sentences }
storage-was-missing = The file of saved games was missing.
storage-was-damaged = The file of saved games was damaged, and a copy has been set aside in { $folder }.
storage-no-backup = There was no backup, so what was whole is kept.
storage-restored =
    { $games ->
        [0] It was restored, and no game had to come from a backup.
        [one] It was restored, with one game from the automatic backup. Any moves made in it since that backup are gone.
       *[other] It was restored, with { $games } games from the automatic backup. Any moves made in those since that backup are gone.
    }
storage-lost =
    { $games ->
        [one] One game could not be read, and no backup had a copy. The others are unharmed.
       *[other] { $games } games could not be read, and no backup had a copy. The others are unharmed.
    }
# $news is the sentences above.
storage-try-again = { $news } Try again.
storage-newer-folder = The games in { $folder } were saved by a newer version of Diplomat Solitaire, and have been left untouched. Upgrade it, or set DIPLOMAT_HOME to another folder.
# $cause is the system's own words, in English.
storage-cannot-save = The games cannot be saved: { $cause }.
storage-folder-fails =
    { $why ->
        [full] Cannot save games in { $folder }: the disk is full. Free some space and try again. What was saved is unharmed.
        [refused] Cannot save games in { $folder }: the disk refused the write, and may be full. Free some space and try again. What was saved is unharmed.
        [busy] Cannot save games in { $folder }: another program is holding the database. Try again in a moment. What was saved is unharmed.
        [read-only] Cannot save games in { $folder }: it is read-only. Allow writing there, or set DIPLOMAT_HOME to another folder. What was saved is unharmed.
        [no-folder] Cannot save games in { $folder }: it is not a folder. Set DIPLOMAT_HOME to a folder. What was saved is unharmed.
       *[other] Cannot save games in { $folder }: { $cause }. What was saved is unharmed.
    }

## The site

storage-newer = Your games were saved by a newer version, and have been left untouched.
storage-load-newer = Load the new version
storage-full = Storage is full, so moves cannot be saved. Your games are unharmed. Free some space, and play on.
storage-refused = This browser is refusing to save moves. Your games are unharmed. Restarting it may help.
storage-blocked = Another tab or window of Diplomat Solitaire is holding your games, so moves cannot be saved. Open it or close it, and play on.
storage-unsaved = This browser is not saving your games: they last only until this tab is closed. Save a backup before you go.
storage-checking = Bringing your saved games up to date. This happens once, and may take a minute.
storage-play-unsaved = Play on unsaved
storage-mended-exactly = Your saved games were damaged, and have been mended from a second copy. Nothing was lost.
storage-mended =
    { $games ->
        [0] Your saved games were damaged. Every game that could be read was kept.
        [one] Your saved games were damaged, and one game could not be read. The others were kept.
       *[other] Your saved games were damaged, and { $games } games could not be read. The others were kept.
    }
storage-save-damaged = Save the damaged file
storage-may-clear = This browser may clear your games one day.
storage-keep-safe = Keep them safe
storage-note-kept = Your games are kept in this browser, and sent nowhere. It has agreed to keep them until you clear this site’s data.
storage-note-may-clear = Your games are kept in this browser, and sent nowhere. It may clear your games if space runs short, or after a long absence. Keep a backup, or install this site as an app.
storage-note-offline = Diplomat Solitaire works here with no network.
storage-file-unreadable = that file could not be read. Choose it again

## Games that were played on another copy of the site

storage-elsewhere = You have played at another address of this site.
storage-bring = Bring those games here
# $path is the part of a web address after the site's name, such as /games/123/.
storage-elsewhere-at = This browser has also played at { $path }.
storage-bringing = Bringing your games: { PERCENT($share) }
storage-nothing-elsewhere = the games at that address could not be read
