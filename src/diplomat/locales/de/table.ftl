tool-menu = Menü
tool-new = Neu
tool-restart = Neustart
tool-waste = Ablage
tool-piles = Stapel
tool-undo = Zurück
tool-redo = Vor
tool-rules = Regeln
tool-keys = Tasten
tool-settings = Optionen
tool-tip = { $label } ({ $key })

region-aids = Planungshilfen
region-messages = Meldungen
region-game = Partie
region-play = Spielen
region-more = Hilfe und Optionen
board-help = Die Pfeiltasten gehen von Stapel zu Stapel. Die Eingabetaste nimmt eine Karte auf und legt sie ab. Das Fragezeichen zeigt die übrigen Tasten.

table-game = { GAME($game) }
table-deal = Blatt { $deal }
table-own-position = Deine Stellung
table-lesson = Lektion
table-puzzle = Aufgabe { $number }
table-practice = Übung
table-deal-practice = Blatt { $deal }, Übung
table-deal-challenge = Blatt { $deal }, Herausforderung
table-deal-daily =
    { $grade ->
        [gentle] Sehr leicht,
       *[other] Blatt
    } vom { DATE($day, month: "short", day: "numeric") }
table-deal-graded =
    Blatt { $deal }, { $grade ->
        [gentle] sehr leicht
        [easy] leicht
        [medium] mittel
        [hard] schwer
       *[winnable] lösbar
    }
table-tab = { GAME($game) } · { $what } · Diplomat Solitaire
table-opened =
    { LIST($about, type: "commas") }{ $moves ->
        [0] .
        [one] , nach einem Zug.
       *[other] , nach { $moves } Zügen.
    }

table-play-anyway = Trotzdem spielen
table-pause = Pause
table-resume = Fortsetzen
table-paused = Pause
table-moves-not-made = Diese Partie wurde anderswo weitergespielt. Der Tisch zeigt den neuen Stand, und deine Züge wurden nicht ausgeführt.
table-move-not-made = Diese Partie wurde anderswo weitergespielt. Der Tisch zeigt den neuen Stand, und dein Zug wurde nicht ausgeführt.
table-slow = Diplomat Solitaire antwortet nicht.
table-gone = Diplomat Solitaire antwortet nicht. Starte es neu, dann geht es weiter.
table-saved = Deine Partie ist gespeichert.
table-unsaved = Deine letzten Züge sind noch nicht gespeichert: Lass diese Seite offen.
table-connected = Wieder verbunden.

offer-one-tap = Karten durch Antippen bewegen?
offer-one-tap-yes = Ja, gern
offer-one-tap-taken = Tippe auf eine Karte, um sie zu bewegen, oder schiebe sie an ihren Platz. In den Optionen lässt sich das ausschalten.
offer-wings = Viele spielen Diplomat in Flügeln: Reihen zu beiden Seiten der Zielstapel.
offer-wings-yes = Flügel probieren
offer-wings-taken = Die Regeln sind dieselben. Spiele vom äußeren Ende jeder Reihe. Im Menü kannst du zurückwechseln.

menu-this-game = Diese Partie
menu-coach = Trainer
menu-table = Tisch
menu-more = Mehr
menu-go-back = Zurück zur verlassenen Partie
menu-copy-link = Link kopieren
menu-challenge = Jemanden herausfordern
menu-compare = Ergebnisse vergleichen
menu-list-moves = Züge auflisten
menu-to-wings = Zu Flügeln wechseln
menu-to-columns = Zu Spalten wechseln
menu-left-hand = Für die linke Hand spiegeln
menu-right-hand = Für die rechte Hand spiegeln
menu-strategy = Strategie
menu-games = Andere Spiele
menu-statistics = Statistik und Verlauf
menu-transfer = Import und Export

sheet-close = Schließen
sheet-more = Mehr
strip-less = Weniger

waste-title =
    Ablage: { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
waste-about = Die Karten, die du gezogen und nicht gespielt hast. Nur die erste lässt sich bewegen.
waste-about-piles = Die oberste Karte jedes Stapels steht vorn.
waste-underlined = Die unterstrichenen Karten werden im Ziel als Nächstes gebraucht.
waste-empty = Die Ablage ist leer. Dort landen die Karten, die du vom Talon ziehst.
waste-nothing-covered = Keine Karte ist bedeckt.
waste-dock =
    { $shown ->
        [true] Karten der Ablage ausblenden
       *[false] Diese Karten im Blick behalten
    }
waste-to-come =
    { $shown ->
        [true] Kommende Karten ausblenden
       *[false] Zeigen, welche Karten noch kommen
    }
aid-waste = Ablage, oberste zuerst
aid-to-come = Kommen noch

turned-title = Welche Karte hast du aufgedeckt?
turned-type = Tippe sie ein oder wähle unten
turned-submit = Wählen
turned-unread = Schreibe Farbe und Wert, etwa Herz 7 oder Karo 10.
turned-none-left = Im Talon ist { CARD($card, art: "no") } mehr.
correct-title = Eine Karte berichtigen
correct-about = Wähle die Karte, die du falsch genannt hast. Die letzte steht vorn. Deine Züge seitdem bleiben erhalten.
correct-choice = Karte { $number }: { CARD($card, art: "none") }
correct-which = Nicht { CARD($card) }, sondern …

read-no-pile = Gehe zuerst mit den Pfeiltasten zu einem Stapel oder nimm seine Karte auf.
read-tops = Oberste Karten. { $tops }
read-top = { $number }, { CARD($card, art: "none") }.
read-top-empty = { $number }, leer.
read-needed = Die Zielstapel brauchen: { LIST($cards, of: "CARD", art: "none", type: "commas") }.
moves-title = Züge
moves-none = Kein Zug ist mehr möglich.
moves-draw = Eine Karte ziehen
moves-redeal = Neuer Durchgang
moves-move =
    { $more ->
        [0] { CAP(CARD($card, art: "none")) }
        [one] { CAP(CARD($card, art: "none")) } und eine Karte darauf
       *[other] { CAP(CARD($card, art: "none")) } und { $more } Karten darauf
    }, von { PILE($from, case: "dat") }, auf { LIST($to, of: "PILE", case: "acc", type: "or") }
moves-anywhere = { CAP(CARD($card, art: "none")) }, von { PILE($from, case: "dat") }, auf { ROW(case: "acc", art: "a") } deiner Wahl
find-title = Karte suchen
find-type = Karte oder Wert, etwa Herz 7 oder Asse
find-submit = Suchen
find-unread = Schreibe eine Karte wie Herz 7 oder Kreuz Dame, oder einen Wert wie Asse.
find-on-top = { CAP(CARD($card, art: "a")) } liegt oben in { PILE($pile, case: "dat") }.
find-under =
    { CAP(CARD($card, art: "a")) } liegt in { PILE($pile, case: "dat") }, unter { $count ->
        [one] einer Karte.
       *[other] { $count } Karten.
    }
find-up = { CAP(CARD($card, art: "a")) } liegt auf { PILE($pile, case: "dat") }.
find-in-stock =
    { $count ->
        [one] { CAP(CARD($card, art: "a")) } ist im Talon.
       *[other] { CAP(CARD($card, art: "none")) }: Beide sind im Talon.
    }

won-title = Gewonnen
won-welcome = Willkommen zurück
won-yesterday = Du hast gestern gewonnen.
won-earlier = Du hast am { DATE($at, month: "long", day: "numeric") } gewonnen.
won-best =
    Dein Rekord: { $best ->
        [time] schnellster Sieg
        [moves] wenigste Züge
       *[both] schnellster Sieg und wenigste Züge
    }
won-statistics = Statistik

keys-without = Ohne Tasten: Schiebe eine Karte, oder tippe auf sie und dann auf einen Stapel. Ein Doppelklick legt sie auf einen Zielstapel.
keys-group-moves = Züge
keys-group-game = Partie
keys-group-reading = Vorlesen
keys-group-coach = Trainer
keys-escape = Esc
keys-enter = Eingabe
keys-pile = Die oberste Karte in { ROW(case: "dat", art: "the") } aufnehmen, oder die Karte dort ablegen
keys-tenth = Dasselbe für { PILE("10") }
keys-run = Dieselbe Zahl noch einmal nimmt eine weitere Karte der Folge
keys-arrows = Von Stapel zu Stapel gehen
keys-at-pile = An diesem Stapel aufnehmen, ablegen oder ziehen
keys-waste = Die Karte von der Ablage aufnehmen
keys-foundation = Die Karte auf einen Zielstapel legen
keys-second-foundation = Dasselbe, auf den zweiten passenden Zielstapel
keys-draw = Karte ziehen
keys-redeal = Neuer Durchgang, wo das Spiel es erlaubt
keys-put-back = Die Karte zurücklegen
keys-undo = Zurücknehmen (auch Z oder Strg+Z)
keys-redo = Wiederholen (auch Strg+Y)
keys-finish = Für mich beenden
keys-new = Neue Partie
keys-pause = Pausieren oder fortsetzen
keys-list = Diese Liste
keys-look = Die Ablage durchsehen
keys-read-pile = Den ganzen Stapel vorlesen
keys-read-table = Den Tisch vorlesen
keys-second-digit = { $digit } … und die zweite Ziffer.
keys-no-pile = { CAP(PILE($pile)) } gibt es nicht: Sie gehen von 1 bis { $last }.
keys-paused = Die Partie ist pausiert. P setzt sie fort.
