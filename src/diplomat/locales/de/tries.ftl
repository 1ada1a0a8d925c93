new-game-title = Neue Partie
new-game-deal = Neues Blatt
new-game-restart = Dieses Blatt neu starten
new-game-number = Blattnummer oder Code
new-game-open = Blatt öffnen
new-game-type-first = Tippe zuerst eine Blattnummer ein, etwa 123, oder füge einen Code ein.
new-game-other-games = Andere Spiele
new-game-house-rules = Hausregeln

way-back-offer = Anders überlegt?
way-back = Zurückkehren
way-back-restarted = Ein zweiter Versuch mit denselben Karten.
way-back-left = Du hast diese Partie verlassen, sie zählt also als nicht gewonnen. Du kannst trotzdem weiterspielen.
way-back-resume = Fortsetzen
way-back-won = Diese Partie hast du schon gewonnen.
way-back-see-win = Sieg ansehen

lines-menu = Andere Versuche
tries-about = Du hast diese Karten auf mehrere Arten gespielt. Jeder Versuch bleibt erhalten, und die Partie zählt einmal.
tries-ending =
    { $ending ->
        [won] Gewonnen
        [stuck] Festgefahren
        [restarted] Neu gestartet
       *[open] Nicht beendet
    }
tries-facts =
    { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    } · { $up ->
        [one] 1 Karte
       *[other] { $up } Karten
    } im Ziel · { DATE($at, dateStyle: "medium", timeStyle: "short") }
tries-choose = Dorthin
tries-review = Analyse

result-moves =
    { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
result-timed = { result-moves } in { $time }
result-marks =
    { $marks ->
        [u] mit Rücknahme
        [h] mit Hilfe
        [uh] mit Rücknahme und Hilfe
        [s] im zweiten Versuch
        [su] im zweiten Versuch, mit Rücknahme
        [sh] im zweiten Versuch, mit Hilfe
        [suh] im zweiten Versuch, mit Rücknahme und Hilfe
       *[none] ohne Rücknahme und Hilfe
    }
result-with-marks = { $result }, { result-marks }

contest-title = Beide Ergebnisse
contest-you = Du
contest-friend = Dein Gegenüber
contest-result = Ergebnis
contest-moves = Züge
contest-time = Zeit
contest-undo = Rücknahme
contest-second-try = Zweiter Versuch
contest-help = Hilfe
contest-won = Gewonnen
contest-cards-up =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } im Ziel
contest-yes = Ja
contest-no = Nein
contest-from = { $name } fordert dich heraus. Spiele diese Karten und sieh dann beide Ergebnisse.
contest-from-friend = Jemand fordert dich heraus. Spiele diese Karten und sieh dann beide Ergebnisse.
contest-answer-from = { $name } hat diese Karten auch gespielt.
contest-answer-from-friend = Jemand hat diese Karten auch gespielt.
contest-compare = Beide Ergebnisse
contest-broken = diese Herausforderung ist abgeschnitten, vertippt oder aus einem neueren Diplomat Solitaire: Bitte noch einmal um den Link oder Code und kopiere ihn ganz

share-challenge-title = Jemanden herausfordern
share-deal-title = Dieses Blatt weitergeben
share-challenge-about = Dein Gegenüber spielt dieselben Karten und sieht dann dein Ergebnis: { $result }. Kein Zug wird verraten.
share-deal-about = Dein Gegenüber bekommt dieselben Karten, von Anfang an.
share-name = Dein Name, wenn du magst
share-message = Die Nachricht
share-send = Senden …
share-copy = Kopieren
share-copied = Kopiert.
share-selected = Der Text ist markiert: Kopiere ihn von dort.
share-link-copied = Der Link zu Blatt { $deal } ist kopiert.
share-no-number = Diese Partie hat keine Blattnummer. Exportiere sie, um sie weiterzugeben.
share-needs-number = diese Partie hat keine Blattnummer: Exportiere sie, um sie weiterzugeben
share-site = Wohin Links führen
share-site-about = Andere können die Adresse dieses Computers nicht öffnen. Liegt Diplomat Solitaire auf einer Website, gib diese an.
share-site-address = Adresse der Website
share-site-save = Speichern
share-site-wrong = { $text } ist keine Adresse einer Website wie example.org/diplomat
share-site-local = { $text } ist dieser Rechner, andere könnten das nicht öffnen
share-offer-challenge = Spielst du diese Partie { $game } besser als ich?
share-offer-deal = Versuche dieses Blatt im Spiel { $game }.
share-with-link = { $offer } { $link }
share-with-code = { $offer } Drücke in Diplomat Solitaire auf „Neu“ und füge diesen Code ein: { $code }
