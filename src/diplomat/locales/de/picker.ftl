game-blurb-diplomat = Zwei Kartenspiele, acht Stapel, an die du in beliebiger Farbe absteigend anlegst, und ein Durchgang durch den Talon.
game-blurb-lady-palk = Wie Diplomat, aber eine Folge wird als Ganzes bewegt, wie bei Klondike.
game-blurb-rows-of-four = Wie Diplomat, aber du darfst den Talon dreimal durchgehen.
game-blurb-forty-thieves = Die bekannteste und schwerste der Familie: zehn Stapel, an die du in derselben Farbe absteigend anlegst.
game-blurb-josephine = Wie Vierzig Räuber, aber eine Folge in einer Farbe wird als Ganzes bewegt.
game-blurb-congress = Es beginnt mit acht einzelnen Karten, und ein leerer Stapel wird sofort für dich gefüllt.
game-blurb-parliament = Wie Kongress, aber die Asse liegen schon auf den Zielstapeln.
game-blurb-beleaguered-castle = Ein Kartenspiel, alles offen, kein Talon. Du kannst die ganze Partie von Anfang an planen.
game-blurb-colorado = Zwanzig Stapel, und Zielstapel, die auf- und absteigen. Die Kunst ist zu wählen, welche Karte du zudeckst.
game-other-names = Auch bekannt als { LIST($names, type: "or") }.

games-lede = Diplomat und seine Verwandten. Jedes Spiel behält seine laufende Partie, beim Wechseln geht also nichts verloren.
games-note = Die Tipps kommen von einem Computerspieler, der nichts zurücknimmt und den Talon nicht sieht. Er schaut weiter voraus als ein Mensch. Vergleiche mit seiner Zahl also die Spiele, nicht dein Können. Hier sind <rates>alle Gewinnquoten</rates>.
games-grade-classic = Belohnt Planung
games-grade-easier = Leichter als Diplomat
games-grade-alike = Ähnlich wie Diplomat
games-grade-harder = Schwerer als Diplomat
games-grade-hardest = Viel schwerer
games-wins =
    { $wins ->
        [100] Wer den Tipps folgt, gewinnt fast jedes Blatt.
        [0] Wer den Tipps folgt, gewinnt fast nie.
       *[other] Wer den Tipps folgt, gewinnt etwa { $wins } von 100.
    }
games-picture = Ein Blatt im Spiel { GAME($game) }
games-unfinished = Nicht beendet
games-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
games-moves-left =
    { $count ->
        [one] nach { $count } Zug verlassen
       *[other] nach { $count } Zügen verlassen
    }
games-more = { $count } weitere
games-play = Spielen
games-resume = Fortsetzen
games-house-rules = Hausregeln
games-rules = Regeln
games-control = { $words }: { GAME($game) }

games-house-title = Hausregeln für { GAME($game) }
games-house-usual = { $choice } (üblich)
games-house-refused = Nicht im Spiel { GAME($game) }: { $reason }.
games-house-apart = Ergebnisse mit diesen Regeln werden getrennt gezählt.
games-house-plain = Das sind die üblichen Regeln für { GAME($game) }.
games-house-deal = Neue Partie starten
games-house-read = Diese Regeln lesen

rates-title = Wie oft geht es auf?
rates-lede = Computerspieler haben Tausende Blätter jedes Spiels gespielt, nach genau den Regeln, die hier gelten. So oft haben sie gewonnen.
rates-diplomat = Diplomat
rates-relatives = Seine Verwandten
rates-house-rules = Mit Hausregeln
rates-reading = So liest du die Zahlen
rates-player-solver = Sieht alle Karten
rates-player-hints = Folgt den Tipps
rates-player-method = Folgt der Methode
rates-player-greedy = Nimmt jeden Zug, der etwas bringt
rates-player-random = Spielt zufällig
rates-about-solver = Ein Lösungsprogramm, das die Reihenfolge des Talons kennt, so wie du mit endlosem Zurücknehmen. So viele Blätter sind überhaupt lösbar.
rates-about-hints = Der Spieler hinter den Tipps, ohne Zurücknehmen und ohne Blick in den Talon. Er schaut weiter voraus, als ein Mensch es kann.
rates-about-method = Ein Spieler, der sich an die Faustregeln der Strategieseite hält, ohne Zurücknehmen und ohne Blick in den Talon.
rates-about-greedy = Ein Spieler, der nicht vorausschaut.
rates-about-random = Ein Spieler, der irgendeinen erlaubten Zug wählt.
rates-interval = Das Intervall
rates-about-interval = Nur ein Teil der Blätter wurde gespielt, die wahre Quote kann also etwas abweichen. Die zwei Zahlen unter einem Balken sind sein 95-%-Konfidenzintervall nach Wilson.
rates-undecided = Unentschiedene Blätter
rates-about-undecided = Bei diesen ging dem Lösungsprogramm die Zeit aus. In der Quote und am unteren Ende des Intervalls zählen sie als verloren, am oberen als gewonnen.
rates-at-least = mindestens { $rate }
rates-basis =
    { $undecided ->
        [0] { $low } bis { $high }; { $deals } Blätter
       *[other] { $low } bis { $high }; { $deals } Blätter, { $undecided } unentschieden
    }
