storage-sentences = { $sentences }
storage-was-missing = Die Datei mit den gespeicherten Partien fehlte.
storage-was-damaged = Die Datei mit den gespeicherten Partien war beschädigt; eine Kopie liegt in { $folder }.
storage-no-backup = Es gab keine Sicherung, darum bleibt, was heil war.
storage-restored =
    { $games ->
        [0] Sie wurde wiederhergestellt, ohne dass eine Partie aus einer Sicherung kommen musste.
        [one] Sie wurde wiederhergestellt, mit einer Partie aus der automatischen Sicherung. Spätere Züge darin sind verloren.
       *[other] Sie wurde wiederhergestellt, mit { $games } Partien aus der automatischen Sicherung. Spätere Züge darin sind verloren.
    }
storage-lost =
    { $games ->
        [one] Eine Partie war
       *[other] { $games } Partien waren
    } nicht lesbar und in keiner Sicherung. Die anderen sind unversehrt.
storage-try-again = { $news } Versuche es noch einmal.
storage-newer-folder = Die Partien in { $folder } wurden von einer neueren Version von Diplomat Solitaire gespeichert und bleiben unberührt. Aktualisiere das Programm oder setze DIPLOMAT_HOME auf einen anderen Ordner.
storage-cannot-save = Die Partien lassen sich nicht speichern: { $cause }.
storage-folder-fails =
    Speichern in { $folder } geht nicht: { $why ->
        [full] Der Datenträger ist voll. Schaffe Platz und versuche es noch einmal.
        [refused] Der Datenträger verweigert das Schreiben und ist vielleicht voll. Schaffe Platz und versuche es noch einmal.
        [busy] Ein anderes Programm hält die Datenbank. Versuche es gleich noch einmal.
        [read-only] Der Ordner ist schreibgeschützt. Erlaube das Schreiben oder setze DIPLOMAT_HOME auf einen anderen Ordner.
        [no-folder] Das ist kein Ordner. Setze DIPLOMAT_HOME auf einen Ordner.
       *[other] { $cause }.
    } Was gespeichert war, ist unversehrt.

storage-newer = Deine Partien wurden von einer neueren Version gespeichert und bleiben unberührt.
storage-load-newer = Neue Version laden
storage-full = Der Speicher ist voll, Züge lassen sich nicht speichern. Deine Partien sind unversehrt. Schaffe Platz und spiele weiter.
storage-refused = Dieser Browser weigert sich, Züge zu speichern. Deine Partien sind unversehrt. Ein Neustart des Browsers kann helfen.
storage-blocked = Ein anderer Tab oder ein anderes Fenster von Diplomat Solitaire hält deine Partien fest, darum lassen sich Züge nicht speichern. Öffne oder schließe es und spiele weiter.
storage-unsaved = Dieser Browser speichert deine Partien nicht: Sie bleiben nur, bis du diesen Tab schließt. Speichere vorher eine Sicherung.
storage-checking = Deine gespeicherten Partien werden aktualisiert. Das passiert einmal und kann eine Minute dauern.
storage-play-unsaved = Ohne Speichern spielen
storage-mended-exactly = Deine gespeicherten Partien waren beschädigt und wurden aus einer zweiten Kopie repariert. Nichts ging verloren.
storage-mended =
    { $games ->
        [0] Deine gespeicherten Partien waren beschädigt. Jede lesbare Partie blieb erhalten.
        [one] Deine gespeicherten Partien waren beschädigt, und eine war nicht lesbar. Die anderen blieben erhalten.
       *[other] Deine gespeicherten Partien waren beschädigt, und { $games } waren nicht lesbar. Die anderen blieben erhalten.
    }
storage-save-damaged = Beschädigte Datei speichern
storage-may-clear = Dieser Browser kann deine Partien irgendwann löschen.
storage-keep-safe = Jetzt sichern
storage-note-kept = Deine Partien liegen in diesem Browser und werden nirgendwohin gesendet. Er behält sie, bis du die Daten dieser Website löschst.
storage-note-may-clear = Deine Partien liegen in diesem Browser und werden nirgendwohin gesendet. Er kann sie löschen, wenn der Platz knapp wird oder du lange weg bist. Mache eine Sicherung oder installiere die Website als App.
storage-note-offline = Diplomat Solitaire geht hier auch ohne Netz.
storage-file-unreadable = diese Datei war nicht lesbar. Wähle sie noch einmal

storage-elsewhere = Du hast unter einer anderen Adresse dieser Website gespielt.
storage-bring = Partien herholen
storage-elsewhere-at = In diesem Browser wurde auch unter { $path } gespielt.
storage-bringing = Deine Partien werden geholt: { PERCENT($share) }
storage-nothing-elsewhere = die Partien unter dieser Adresse waren nicht lesbar
