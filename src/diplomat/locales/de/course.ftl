tutorial-offer = Neu hier?
tutorial-begin = Einführung in 2 Minuten
tutorial-step-1 = Du gewinnst, wenn alle Karten auf den acht <b>Zielstapeln</b> liegen. Jeder beginnt mit einem Ass. Schiebe { CARD($card, case: "acc") } dorthin, wie der Pfeil zeigt.
tutorial-step-2 = In den { ROW(case: "dat", form: "plural") } legst du absteigend an, wie bei Klondike, aber <b>die Farbe ist egal</b>. Lege { CARD($card, case: "acc") } auf { CARD($base, case: "acc") }.
tutorial-step-3 = Ein Zielstapel wächst in einer Farbe vom Ass zum König. { CAP(CARD($card)) } ist jetzt frei und kann ins Ziel.
tutorial-step-4 = { CAP(ROW(art: "a")) } ohne Karten heißt <b>Lücke</b>, und mit Lücken gewinnt man. Schaffe eine: Lege { CARD($card, case: "acc") } auf { CARD($base, case: "acc") }.
tutorial-step-5 = Hilft kein Zug, tippe auf den verdeckten Stapel, den <b>Talon</b>, und ziehe eine Karte. Du gehst ihn nur einmal durch.
tutorial-step-6 = Gezogene Karten landen auf der <b>Ablage</b>. Nur die oberste ist spielbar, und die nächste deckt sie zu. Lege { CARD($card, case: "acc") } auf { CARD($base, case: "acc") }.
tutorial-step-7 = Sonst hilft nichts, also ziehe noch eine Karte.
tutorial-step-8 = In eine Lücke darf <b>jede Karte</b>, nicht nur ein König. { CAP(CARD($card)) } passt sonst nirgends, also ab in die Lücke.
tutorial-end = Noch eine Regel: Karten werden <b>einzeln</b> bewegt, eine Folge braucht also Lücken zum Umlegen. Versuche nun ein sehr leichtes Blatt, das Anfänger oft gewinnen.
tutorial-play = Sehr leichtes Blatt spielen

course-title = Der Kurs
course-progress = { $done } von { $chapters } Kapiteln geschafft
course-start = Anfangen: { $title }
course-continue = Weiter: { $title }
course-finished = Du hast den ganzen Kurs geschafft. Mit Aufgaben bleibst du in Übung.
course-next = Als Nächstes
course-done = Geschafft
course-count = { $done } von { $all }
course-all-chapters = Alle Kapitel
course-begin-chapter = Anfangen
course-go-on = Weiter
course-practise = Aufgaben dazu
course-strategy = Mehr lesen
course-retry = Meine Fehler üben
course-retry-none = Lass eine deiner Partien analysieren, dann kannst du hier ihre Fehler üben.
course-part-tutorial = Die Einführung
course-part-example = Beispiel
course-part-position = Stellung { $number }
course-part-deal = Ein ganzes Blatt
course-deal-notice = In diesem Blatt entscheidet, was du gerade geübt hast: { $title }.
course-back = Zurück zum Kurs
course-unknown-lesson = es gibt keine Lektion { $text }
course-unknown-chapter = Dieses Kapitel gibt es nicht. Hier ist der ganze Kurs.
course-not-an-exercise = diese Partie ist keine Lektion und keine Aufgabe
course-nothing-to-retry = es gibt noch keinen Fehler zum Üben: Lass zuerst eine deiner Partien analysieren
course-other-rules =
    { $build ->
        [suit] Diese Lektion hat die üblichen Regeln von Diplomat. In deinem Spiel legst du in derselben Farbe an.
        [alternate] Diese Lektion hat die üblichen Regeln von Diplomat. In deinem Spiel legst du abwechselnd rot und schwarz an.
       *[other] Diese Lektion hat die üblichen Regeln von Diplomat, die von denen deines Spiels abweichen.
    }

chapter-tutorial = So wird gespielt
chapter-when-to-draw = Wann du ziehst
chapter-start-a-space = Was in die Lücke gehört
chapter-carry-runs = Folgen umlegen
chapter-ending = Endspiel: die letzten Karten befreien
chapter-ending-waste = Endspiel: die Ablage leeren
chapter-ending-plan = Endspiel: vorausplanen

chapter-go-up-text = Alle Karten liegen offen, du kannst also planen. Sieh vor dem Ziehen nach, was jeder <b>Zielstapel</b> als Nächstes braucht, und suche diese Karte. Ist sie bedeckt, prüfe, ob die Karte darauf weg kann. Geht eine Karte ins Ziel, folgen oft weitere.
chapter-waste-first-text = Du gehst den Talon nur einmal durch. Eine Karte, die du beim Ziehen zudeckst, bleibt in der <b>Ablage</b>, bis alle Karten über ihr gespielt sind. Suche also vor jedem Ziehen einen Platz für die oberste Karte der Ablage. Gibt es keinen, schaffen ihn vielleicht ein oder zwei Züge.
chapter-keep-a-space-text = Eine <b>Lücke</b> ist { ROW(art: "a") } ohne Karten. Sie nimmt jede Karte auf und ist darum meist dein Ausweg. Sieh dir die kürzesten { ROW(form: "plural") } an und räume dort ab, wenn es geht. Halte die Lücke dann frei, bis es dir etwas bringt, sie zu füllen.
chapter-untangle-text = Eine Karte liegt <b>ungeordnet</b>, wenn unter ihr nicht der nächsthöhere Wert liegt, etwa eine Neun auf einer Vier. Geordnete Karten lassen sich später leicht abräumen, ungeordnete nicht. Passen mehrere Karten auf denselben Platz, nimm lieber die ungeordnete.
chapter-different-ranks-text = Eine gezogene Karte passt nur auf eine um eins höhere. Enden drei { ROW(form: "plural") } mit einer Sechs, warten alle auf eine Fünf, und andere Karten passen nirgends. Halte <b>verschiedene Werte</b> oben, auch wenn eine Karte dafür später ins Ziel geht.
chapter-dig-text = Ein Zielstapel steht still, bis seine nächste Karte frei ist. Suche sie in den { ROW(case: "dat", form: "plural") }, zähle die Karten darauf und finde für jede einen Platz. Wenn du die Wahl hast, lege nichts auf eine Karte, die bald gebraucht wird.
chapter-low-cards-text = Die Zielstapel brauchen zuerst die kleinen Karten. Ein König kann bis zum Schluss in der Ablage warten, aber eine Drei dort unten hält ihren ganzen Zielstapel auf. Versuche vor allem, <b>Karten bis zur Sieben</b> von der Ablage zu spielen, auch wenn es eine Lücke kostet.
chapter-when-to-draw-text = Ein Zug ist nicht gut, nur weil er erlaubt ist. Lass die Karte auf der Ablage, wenn sie deine letzte Lücke für wenig Nutzen füllt, eine wichtige Karte begräbt oder einer besseren den Platz nimmt. Eine hohe Karte kann am ehesten liegen bleiben. Wenn nichts etwas bringt: <b>ziehen</b>.
chapter-start-a-space-text = In eine Lücke darf jede Karte, also wähle gut. Am besten ist ein Zug, der sofort etwas bringt: Er befreit eine wichtige Karte oder rettet eine von der Ablage. Frage dann, was folgen kann. Auf einer <b>hohen Karte</b> kann eine lange Folge wachsen, auf einer Zwei fast nichts.
chapter-carry-runs-text = Geordnete Karten wie 9, 8, 7 bilden eine <b>Folge</b>. Nach den üblichen Regeln von Diplomat werden sie einzeln bewegt, aber Lücken helfen beim Umlegen. Mit einer Lücke legst du zwei Karten auf eine andere um, mit zwei Lücken vier, mit drei acht. In eine Lücke schaffst du halb so viele.
chapter-ending-text = Ist der Talon aufgebraucht, ist die Partie nicht vorbei: Oft lässt sie sich noch gewinnen. Glück spielt keine Rolle mehr, lass dir also Zeit. Suche die kleinste Karte, die ein Zielstapel braucht, und befreie sie. In diesen Endspielen sagt dir der Trainer sofort, wenn ein Zug verliert, und nimmt ihn zurück.
chapter-ending-waste-text = Jetzt muss die Ablage weg, von oben nach unten. Lies sie in dieser Reihenfolge und finde für jede Karte einen Platz, bevor du die erste bewegst. Eine Karte, die ins Ziel könnte, ist vielleicht der einzige Platz für eine davon.
chapter-ending-plan-text = In einem schweren Endspiel verliert oft der naheliegende Zug. Spiele die nächsten Züge im Kopf durch, bevor du eine Lücke füllst oder eine Karte ins Ziel legst. Bekommst du die Lücke zurück? Muss noch etwas auf diese Karte?

theme-when-to-draw = Wann du ziehst
theme-when-to-draw-rule = Spiele die Karte von der Ablage nur, wenn das mehr nützt als schadet.
theme-start-a-space = Was in die Lücke gehört
theme-start-a-space-rule = Frage, was jede Karte in der Lücke bringen würde und was ihr folgen könnte.
theme-landing-place = Einen Platz behalten
theme-landing-place-rule = Eine Karte kann als Platz für andere mehr wert sein als auf dem Zielstapel.
theme-covered-waste = Die Ablage zudecken
theme-covered-waste-rule = Eine Karte, die du beim Ziehen zudeckst, ist unerreichbar, bis die Karten darauf gespielt sind.
theme-suit-confusion = Die Farbregeln verwechseln
theme-suit-confusion-rule = Nach den üblichen Regeln von Diplomat zählt die Farbe nur auf den Zielstapeln.
theme-wasted-space = Eine Lücke verschenken
theme-wasted-space-rule = Fülle eine Lücke nur, wenn es dir etwas bringt.
theme-buried-low-card = Eine kleine Karte begraben
theme-buried-low-card-rule = Bevor du an { ROW(case: "acc", art: "a") } anlegst, sieh nach, was darunter liegt.
theme-group-move = Eine Folge umlegen
theme-group-move-rule = Nach den üblichen Regeln von Diplomat werden Karten einzeln bewegt, aber mit Lücken lässt sich eine Folge umlegen.
theme-early-foundation = Zu früh ins Ziel
theme-early-foundation-rule = Vom Zielstapel kommt keine Karte zurück. Frage also erst, ob noch etwas auf sie muss.

goal-open = Was spielst du hier am besten? Es kann auch richtig sein, eine Karte zu ziehen.
goal-open-no-stock = Was spielst du hier am besten?
goal-win = Der Talon ist aufgebraucht, aber die Partie ist zu gewinnen. Spiele sie zu Ende.
goal-up =
    { $count ->
        [one] Bringe { CARD($card, case: "acc") } auf einen Zielstapel.
       *[other] Bringe { CARD($card, case: "acc") } auf einen Zielstapel, und den Zwilling auch.
    }
goal-waste =
    { $count ->
        [one] Spiele { CARD($card, case: "acc") } von der Ablage an einen guten Platz.
       *[other] Spiele { $count } Karten von der Ablage.
    }
goal-space =
    { $count ->
        [one] Schaffe eine Lücke: Räume { ROW(case: "acc", art: "a") } ab.
       *[other] Schaffe { $count } Lücken zugleich.
    }
goal-untangle =
    { $count ->
        [one] Ordne eine Karte: Lege sie vom falschen Wert auf den richtigen.
       *[other] Ordne { $count } Karten: Lege sie vom falschen Wert auf den richtigen.
    }
goal-ranks = Bringe in den { ROW(case: "dat", form: "plural") } { $count } verschiedene Werte nach oben.
goal-run = Lege eine Folge von { $count } Karten auf eine andere Karte um.
goal-keep-spaces =
    { $count ->
        [one] Behalte am Ende eine Lücke.
       *[other] Behalte am Ende { $count } Lücken.
    }
goal-retry = In deiner Partie war dein Zug: { $move }. Finde einen besseren.

marking-lead-wrong = Nicht ganz.
marking-lead-solved = Gut gemacht.
marking-go-on = Gut. Weiter so.
marking-no-harm = Das schadet nicht.
marking-aside = Dieser Zug kostet nichts, löst aber die Aufgabe nicht, darum wird er zurückgenommen.
marking-off-the-line = Dieser Zug ist erlaubt, aber folge vorerst dem Pfeil.
marking-wandered = Das ist ein großer Umweg, darum geht es von vorn los.
marking-drew = Ziehen ist richtig.
marking-tempting = Verlockend, aber schlechter: { $move }.
marking-sound-too = Auch dieser Weg ist gut.
marking-costs = Es gibt einen besseren Zug.
marking-costs-chance = Deine Gewinnchance sinkt von { PERCENT($before) } auf { PERCENT($after) }.
marking-loses = Nach diesem Zug ist die Partie nicht zu gewinnen.
marking-taken-back = Er wird zurückgenommen.
marking-still-won = Die Partie ist noch zu gewinnen.
marking-unsure = Der Trainer kann nicht sagen, ob die Partie von hier aus noch zu gewinnen ist.
marking-all-up = Alle Karten sind im Ziel: Du hast dieses Endspiel gewonnen.
marking-won = Alle übrigen Karten können direkt ins Ziel.

tally-untangled =
    { $count ->
        [one] Damit liegt eine Karte weniger ungeordnet.
       *[other] Damit liegen { $count } Karten weniger ungeordnet.
    }
tally-ranks-up = Die Zahl der verschiedenen Werte oben steigt von { $before } auf { $after }.
tally-ranks-down = Die Zahl der verschiedenen Werte oben sinkt von { $before } auf { $after }.
tally-carried = Eine Folge von { $count } Karten ist umgelegt, Karte für Karte.
tally-spaces-up =
    { $count ->
        [one] Du hast eine Lücke.
       *[other] Du hast { $count } Lücken.
    }
tally-spaces-down =
    { $count ->
        [0] Das füllt deine letzte Lücke und bringt zu wenig.
       *[other] Das füllt eine Lücke und bringt zu wenig.
    }
example-park = Die Karte wartet in einer Lücke, während die darunter umziehen.
example-cross = Die Karte landet auf einer um eins höheren.
example-start-high = Auf einer hohen Karte kann eine lange Folge wachsen.

task-step = { $step } von { $steps }
task-retry-title = Einen Fehler üben
task-waste = Ablage, oberste zuerst
task-waste-short = Ablage
task-leave = Zu meiner Partie
task-undo = Zurück
task-try-again = Noch einmal
task-clue = Hinweis
task-show-move = Zug zeigen
task-skip = Überspringen
task-better-way = Besseren Weg zeigen
task-step-on = Nächster Zug
task-again = Noch mal ansehen
task-next = Weiter
task-play-deal = Ganzes Blatt spielen
task-next-mistake = Nächster Fehler
task-next-puzzle = Nächste Aufgabe
task-alike = Eine ähnliche

puzzles-title = Aufgaben
puzzle-title =
    Aufgabe { $number }, { $level ->
       *[easy] leicht
        [medium] mittel
        [hard] schwer
    }
puzzle-unknown = es gibt keine Aufgabe { $text }: Sie gehen von 1 bis { $last }
puzzle-bad-day = { $text } ist kein Datum: Schreibe es wie 2027-03-10
puzzles-daily = Aufgabe des Tages
puzzles-mine = Zu meinen Fehlern
puzzles-level =
    { $level ->
       *[easy] Du bist bei den leichten Aufgaben. Wenn du sie löst, werden sie schwerer.
        [medium] Du bist bei den mittleren Aufgaben. Wenn du sie löst, werden sie schwerer.
        [hard] Du bist bei den schweren Aufgaben.
    }
puzzles-due =
    { $count ->
        [one] Eine, die du nicht gelöst hast, wartet auf einen neuen Versuch.
       *[other] { $count }, die du nicht gelöst hast, warten auf einen neuen Versuch.
    }
puzzles-weakest = Deine Fehler deuten vor allem auf „{ $title }“.
puzzles-by-level = Nach Stufe
puzzles-easy = Leicht
puzzles-medium = Mittel
puzzles-hard = Schwer
puzzles-habits = Nach Faustregel
puzzles-others = Kniffe und übliche Fehler
