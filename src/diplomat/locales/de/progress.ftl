progress-title = Fortschritt
progress-choose-game = Spiel
progress-all-games = Alle Spiele
progress-reviewing = Deine Partien werden analysiert: { $done } von { $count } …

progress-advice-habit =
    { $games ->
        [one] Arbeite als Nächstes an „{ $name }“: Verstöße dagegen haben dich in der letzten Partie { $amount } Punkte gekostet.
       *[other] Arbeite als Nächstes an „{ $name }“: Verstöße dagegen haben dich in den letzten { $games } Partien je etwa { $amount } Punkte gekostet.
    }
progress-advice-mistake =
    „{ $name }“ war der häufigste Fehler in { $games ->
        [one] deiner letzten Partie
       *[other] deinen letzten { $games } Partien
    }. Arbeite als Nächstes daran.
progress-advice-none = Deine letzten Partien zeigen keine Schwäche, versuche also ein paar schwere Aufgaben.
progress-advice-no-games = Spiele eine Partie zu Ende, dann sagt dir diese Seite, woran du arbeiten kannst.
progress-advice-waiting = Der Trainer sucht in deinen Partien, woran du als Nächstes arbeiten kannst.
progress-practise = Jetzt üben
progress-hard-puzzles = Schwere Aufgaben
progress-play = Eine Partie spielen
progress-puzzles = Aufgaben dazu
progress-retry = Meine Fehler üben

progress-how-you-play = So spielst du
progress-level = Du spielst wie jemand, der ohne Hilfe etwa <b>{ PERCENT($wins) }</b> gewinnt.
progress-level-low = Du spielst wie jemand, der ohne Hilfe <b>unter 1 %</b> gewinnt.
progress-level-range = Der Wert kann zwischen { PERCENT($least) } und { PERCENT($most) } liegen.
progress-level-basis = Das gilt für zufällige Blätter von Diplomat und beruht auf deinen letzten { $games } Partien ohne Rücknahme, Hilfe oder zweiten Versuch. Es ist an simulierten Spielern geeicht, nicht an Menschen.
progress-level-unknown = Nach drei Partien Diplomat ohne Rücknahme, Hilfe oder zweiten Versuch steht hier, wie oft jemand gewinnt, der so spielt wie du.

progress-win-rate = Gewonnene Partien
progress-accuracy = Genauigkeit
progress-habits = Die Faustregeln
progress-habits-about = So viele Punkte verlierst du pro Partie, weil du gegen eine Faustregel verstößt: je weniger, desto besser. Ein Punkt ist ein Prozentpunkt Gewinnchance.
progress-mistakes = Die üblichen Fehler
progress-now-won = <b>{ $value }</b> gewonnen
progress-now-accuracy = <b>{ $value }</b> von 100, in Partien ohne Rücknahme und Hilfe
progress-now-points = Punktverlust pro Partie: <b>{ $value }</b>
progress-now-times = Anzahl pro Partie: <b>{ $value }</b>
progress-span =
    { $games ->
        [one] Aus einer Partie.
       *[other] Aus den letzten { $games } Partien.
    }
progress-at-first = Anfangs: { $first }.
progress-day = { DATE($at, day: "numeric", month: "short", year: "numeric") }
progress-counting = Für Genauigkeit, Faustregeln und Fehler zählt ein verlorener Versuch als Partie, auch wenn du zurückgegangen bist und gewonnen hast. Analysierte Versuche: { $reviewed }.
