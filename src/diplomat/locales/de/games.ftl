game-label-lesson = Lektion
game-label-practice = Übung
game-label-imported = Importiert
game-label-challenge = Herausforderung
game-label-daily =
    { $grade ->
        [gentle] Sehr leichtes Blatt
       *[other] Blatt
    } vom { DATE($day, day: "numeric", month: "long", year: "numeric") }
game-label-graded =
    { $grade ->
        [gentle] Sehr leichtes
        [easy] Leichtes
        [medium] Mittleres
        [hard] Schweres
       *[other] Lösbares
    } Blatt
game-name-labelled = { $game } · { $label }
game-name-deal = { $game }, Blatt { $deal }

game-not-found = es gibt keine gespeicherte Partie { $id }
game-line-not-found = dieser Versuch der Partie ist nicht mehr gespeichert: { $id }
game-has-no-move = diese Partie hat keinen Zug { $number }
game-would-show-stock = diese Züge würden eine Karte des Talons zeigen
game-cannot-replay = Die gespeicherte Partie { $id } lässt sich nicht nachspielen. Die anderen sind unversehrt.
request-malformed = die Anfrage ist bei { $field } falsch: { $fault }
game-link-no-deal = im Link fehlt die Nummer nach deal=: Gib eine an, wie in ?deal=123
game-link-switch = in einem Link nimmt { $name } on oder off, nicht { $text }

game-moved-on = Diese Partie wurde anderswo weitergespielt und ist jetzt auf dem neuesten Stand.
game-undone = Zurückgenommen.
game-redone = Wiederholt.
game-now-after =
    { $number ->
        [0] Zurück am Anfang.
       *[other] Jetzt nach Zug { $number }.
    }
game-paused = Pause.
game-resumed = Es geht weiter.
game-won = Du hast gewonnen!
game-corrected = { CAP(CARD($wrong)) } ist jetzt { CARD($card) }. Deine Züge seitdem bleiben erhalten.
game-corrected-by-swap = { CAP(CARD($wrong)) } und { CARD($card) } haben die Plätze getauscht. Deine Züge seitdem bleiben erhalten.

game-is-paused = Die Partie ist pausiert: Setze sie erst fort.
game-no-room = Es gibt zu wenige Lücken, um { $count } Karten einzeln umzulegen.
game-after-new-card = Ein Zug nach einer neu aufgedeckten Karte ist nicht erlaubt, darum wurden alle zurückgenommen.
game-cannot-finish = Die Partie kann noch nicht von selbst enden.
game-nothing-to-undo = Es gibt nichts zurückzunehmen.
game-nothing-to-redo = Es gibt nichts zu wiederholen.
game-no-such-move = Diese Partie hat keinen Zug { $number }.
game-too-long = Eine Partie kann höchstens { $most } Züge haben.
game-foundation-stays = Eine Karte auf einem Zielstapel bleibt dort.
game-stock-buried = Karten verlassen den Talon nur durch Ziehen.
game-cannot-correct = Mit { CARD($card, case: "dat") } statt { CARD($wrong, case: "dat") } wäre dein Zug { $number } nicht möglich. { $reason } Gehe vor diesen Zug zurück und berichtige dann die Karte.
