grade-gentle = Sehr leicht
grade-gentle-suits = Für die ersten Partien
grade-easy = Leicht
grade-easy-suits = Nach ein paar Siegen
grade-medium = Mittel
grade-medium-suits = Wenn du vorausplanst
grade-hard = Schwer
grade-hard-suits = Wenn du meist gewinnst
grade-winnable = Lösbar
grade-winnable-suits = Von leicht bis schwer
grade-random = Zufällig
grade-random-suits = Wie die Karten fallen

grade-go-up = Bereit für mehr?
grade-go-down = Dreimal in Folge verloren.
grade-try =
    { $grade ->
        [gentle] Sehr leichtes
        [easy] Leichtes
        [medium] Mittleres
       *[hard] Schweres
    } Blatt spielen

deals-choose = Wähle die Art des Blatts
deals-daily = Die täglichen Blätter von Diplomat
deals-random = Zufälliges Blatt
deals-is-gentle = Dieses Blatt ist sehr leicht: Anfänger gewinnen es oft.
deals-looking = Suche ein Blatt …
deals-too-few = in der Zeit wurden zu wenige lösbare Blätter gefunden: Versuche es noch einmal

daily-title = Blatt des Tages
daily-today = Heutiges Blatt
daily-today-gentle = Heutiges sehr leichtes Blatt
daily-calendar = Kalender
daily-new = Jeden Tag neu
daily-start-streak = Gewinne und starte eine Serie
daily-is-won = Heute schon gewonnen
daily-streak =
    Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-best =
    Rekord: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-earlier = Voriger Monat
daily-later = Nächster Monat
daily-unaided = Gewonnen ohne Rücknahme und Hilfe
daily-helped = Gewonnen mit Rücknahme oder Hilfe
daily-day =
    { $result ->
        [unaided] { $date }, gewonnen ohne Rücknahme und Hilfe
        [helped] { $date }, gewonnen mit Rücknahme oder Hilfe
        [begun] { $date }, begonnen
       *[none] { $date }
    }
daily-gentle-days = Das sehr leichte Blatt des Tages öffnen
daily-note = Jeder Tag hat zwei Blätter, für alle dieselben, und beide sind lösbar. Jedes der beiden setzt die Serie fort, auch wenn du es erst an einem späteren Tag gewinnst.

ending-decided = Es gibt nichts mehr zu entscheiden.
ending-finish = Für mich beenden
ending-new-deal = Neues Blatt
ending-challenge = Jemanden herausfordern
ending-welcome = Willkommen zurück. { $won }

loss-stuck = Kein Zug ist mehr möglich
loss-pointless = Kein Zug hilft mehr
loss-given-up = Festgefahren?
loss-ask = Der Talon ist aufgebraucht. Kommst du nicht weiter?
loss-close = Karten ansehen
loss-what-now = Was nun?
loss-credit = <b>{ $up }</b> von { $all } Karten im Ziel
loss-beside = Dein Schnitt: { $average }. Dein Rekord: { $best }.
loss-best-yet = Dein Rekord! Dein Schnitt: { $average }.
loss-habit = Daran kannst du arbeiten: <link>{ $name }</link>. { $rule }

rescue-button = Zurückgehen und gewinnen
rescue-looking = Suche die Stelle …
rescue-needless = Du musst nicht zurück: Von hier aus kannst du noch gewinnen. Denke ein paar Züge voraus oder drücke auf „Tipp“.
rescue-none = Auch die Tipps fanden mit diesen Karten keinen Sieg.
rescue-done =
    { $moves ->
        [one] Einen Zug
       *[other] { $moves } Züge
    } zurück: Von hier aus kannst du gewinnen. { $avoid }
rescue-avoid-move = Letztes Mal hast du { CARD($card, case: "acc") } auf { PILE($pile, case: "acc") } gelegt. Versuche etwas anderes.
rescue-avoid-draw = Letztes Mal hast du eine Karte gezogen. Suche erst nach einem Zug.
rescue-avoid-redeal = Letztes Mal hast du die Ablage umgedreht. Suche erst nach einem Zug.
