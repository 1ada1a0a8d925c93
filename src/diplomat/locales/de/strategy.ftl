strategy-title = Strategie
strategy-lede = Acht Faustregeln, mit denen man die meisten Diplomat-Partien gewinnt, und sechs Fehler, mit denen man sie verliert. Jedes Bild stammt aus einem echten Blatt.
strategy-contents = Auf dieser Seite

strategy-method-title = Die Methode
strategy-method-1 = Denke vor jedem Ziehen zwei oder drei Züge voraus. Eine Folge umzulegen (geordnete Karten wie 9, 8, 7) zählt als ein Zug.
strategy-method-2 = Spiele die Züge, die den folgenden Faustregeln am besten entsprechen.
strategy-method-3 = Hilft kein Zug, ziehe eine Karte.
strategy-method-wins = Ein Programm, das genau das tut, zwei Züge vorausschaut, nichts zurücknimmt und den Talon nicht sieht, gewinnt etwa <b>{ $wins } von 100 Partien</b>. Die Zahlen auf dieser Seite sind die dieses Programms, nicht die eines Menschen.

strategy-habits = Die Faustregeln, nach ihrem Wert
strategy-go-up = Die Zielstapel sind die acht Stapel, die du vom Ass zum König aufbaust. Jede Karte dort ist eine weniger im Weg, und oft können weitere folgen. Das Programm gibt sich für jede 5 Punkte.
strategy-waste-first = Die Ablage ist der Stapel der gezogenen Karten. Eine Karte, die du dort zudeckst, bleibt liegen, bis alle darüber gespielt sind. Ein Platz für sie ist also ein oder zwei Züge Vorbereitung wert. Jede Karte in der Ablage kostet 2 Punkte.
strategy-keep-a-space = Eine Lücke ist { ROW(art: "a") } ohne Karten. Sie nimmt jede Karte auf und hilft, Folgen umzulegen. Am besten leihst du sie dir nur und gibst sie wieder frei. Die erste Lücke ist 6 Punkte wert, jede weitere 3.
strategy-untangle = Absteigend geordnete Karten lassen sich leicht bewegen und gehen der Reihe nach ins Ziel. Jede andere Karte liegt ungeordnet: Sie muss weg, bevor die darunter etwas nützt. Jede ungeordnete Karte kostet 2 Punkte.
strategy-different-ranks = Eine gezogene Karte passt nur auf eine um eins höhere. Enden drei { ROW(form: "plural") } mit einer Sechs, warten alle auf eine Fünf. Jeder verschiedene Wert oben bringt 2 Punkte.
strategy-dig = Ein Zielstapel steht still, bis seine nächste Karte frei ist. Am Anfang sind das die Asse, dann die Zweien und Dreien. Jede Karte auf einer gebrauchten kostet 1 Punkt, bis zu vier.
strategy-low-cards = Ein König kann bis zum Schluss in der Ablage warten, aber eine Drei dort unten hält ihren ganzen Zielstapel auf. Jede Karte bis zur Sieben kostet in der Ablage 2 Punkte mehr.
strategy-ending = Glück spielt keine Rolle mehr, lass dir also Zeit. Suche die kleinste Karte, die ein Zielstapel braucht, und überlege, wie du sie befreist. Oft ist ein scheinbar sinnloser Zug der Schlüssel. Hier schaut das Programm fünf Züge voraus.
strategy-without = Ohne diese Faustregel gewinnt das Programm etwa <b>{ $wins } von 100</b> statt { $all }.
strategy-without-alike = Ohne diese Faustregel gewinnt das Programm etwa gleich oft: { $wins } von 100 statt { $all }.

strategy-playing = Von der Eröffnung bis zum Endspiel
strategy-opening-title = Die Eröffnung
strategy-opening = Greife nicht zu früh zum Talon. Alle 32 Karten liegen offen, und die meisten Blätter beginnen mit mehreren guten Zügen. Suche die Asse, ordne, was geht, und versuche vor allem, { ROW(case: "acc", art: "a") } abzuräumen: Sieh nach, wo alle Karten einen Platz hätten.
strategy-when-to-draw-title = Wann du ziehst
strategy-when-to-draw = Man lernt, die Karte auf der Ablage zu nutzen, bevor man sie zudeckt, aber das lohnt sich nicht immer. Lass sie liegen, wenn sie deine letzte Lücke für wenig Nutzen füllt oder eine wichtige Karte begräbt. Eine hohe Karte kann am ehesten liegen bleiben.
strategy-overdone-waste-first = Muss das Programm jede mögliche Karte von der Ablage spielen, gewinnt es etwa <b>{ $wins } von 100</b> statt { $all }.
strategy-start-a-space-title = Könige und Lücken
strategy-start-a-space = In eine Lücke darf jede Karte, hebe sie also nicht wie bei Klondike für einen König auf. Allerdings kann ein König nur in eine Lücke oder ins Ziel, und auf ihm kann eine lange Folge wachsen. Gib ihm eine Lücke, wenn das eine wichtige Karte befreit oder du eine zweite hast.
strategy-landing-place-title = Einen Platz behalten
strategy-landing-place = Asse und Zweien können immer ins Ziel. Bei einer mittleren Karte ist das anders: Auf dem Tisch kann sie eine um eins niedrigere tragen. Bevor du sie ins Ziel legst, sieh nach, ob eine störende Karte sie braucht.
strategy-overdone-go-up = Muss das Programm jede mögliche Karte ins Ziel legen, koste es, was es wolle, gewinnt es etwa <b>{ $wins } von 100</b> statt { $all }.

strategy-learning-title = Eine Faustregel nach der anderen
strategy-learning = So viel gewinnt das Programm, wenn es die Faustregeln in der Reihenfolge des Kurses lernt. Sie wirken zusammen, die ersten allein gewinnen also wenig.
strategy-measured = So wurde gemessen
strategy-measured-how = Das Programm spielte jedes Mal dieselben { $deals } Blätter, und keines davon diente zur Wahl seiner Punkte. Die Tabelle zeigt den gewonnenen Anteil, mit 95-%-Intervallen.
strategy-column-habit = Faustregel
strategy-column-without = Ohne sie
strategy-column-learnt = Mit ihr und denen darüber
strategy-interval = { PERCENT($share, digits: 1) } ({ PERCENT($low, digits: 1) } bis { PERCENT($high, digits: 1) })

strategy-mistakes-title = Die sechs Fehler
strategy-mistakes = Vier sind erlaubte Züge, die sich später rächen können. Zwei sind Züge, die die Regeln nicht erlauben.
strategy-covered-waste-title = Eine nützliche Karte der Ablage zudecken
strategy-covered-waste = Ziehen geht schnell, und man gerät leicht in einen Trott. Halte bei jeder Karte an und frage: Kann sie ins Ziel, passt sie auf { ROW(case: "acc", art: "a") }, und könnte ein Zug Platz für sie schaffen?
strategy-suit-confusion-title = Verwechseln, wo die Farbe zählt
strategy-suit-confusion = In den { ROW(case: "dat", form: "plural") } ist die Farbe egal, auf den Zielstapeln nicht. Wer von Spielen mit abwechselnd Rot und Schwarz kommt, übersieht die Hälfte seiner Züge.
strategy-wasted-space-title = Eine Lücke verschenken
strategy-wasted-space = Eine grundlos geparkte Karte macht aus deinem besten Werkzeug bloß { ROW(case: "acc", art: "a") } mehr. Du solltest wissen, was der Zug bringt oder wie du die Lücke zurückbekommst.
strategy-buried-low-card-title = Eine kleine Karte begraben
strategy-buried-low-card = Jede Karte, die du an { ROW(case: "acc", art: "a") } anlegst, muss wieder weg, bevor die darunter frei werden. Baue lange Folgen auf hohen Karten, und nicht über den kleinen, die ein Zielstapel braucht.
strategy-group-move-title = Eine Folge als Ganzes bewegen wollen
strategy-group-move = So ordentlich eine Folge auch ist, ihre Karten werden einzeln bewegt. Mit einer Lücke legst du zwei um, mit zwei Lücken vier, mit drei acht. Zähle nach, bevor du das einplanst.
strategy-early-foundation-title = Eine Karte zu früh ins Ziel legen
strategy-early-foundation = Vom Zielstapel kommt keine Karte zurück. Automatisch gehen nur Karten ins Ziel, die nie fehlen können; bei den anderen entscheidest du.

strategy-costs-title = Was sie kosten
strategy-costs = So viele Blätter gewinnt eine flüchtiger rechnende Version des Tipp-Programms, wenn sie einen bestimmten Fehler machen muss.
strategy-no-mistake = Kein Fehler
strategy-cost-real = Mit diesem Fehler gewann eine flüchtiger rechnende Version des Tipp-Programms { $with } der Blätter, ohne ihn { $without }: Er kostet { $points } Punkte.
strategy-cost-gain = Mit diesem Fehler gewann eine flüchtiger rechnende Version des Tipp-Programms { $with } der Blätter, ohne ihn { $without }. Das sind { $points } Punkte mehr, hier ist der überlieferte Rat also falsch.
strategy-cost-unclear = Mit diesem Fehler gewann eine flüchtiger rechnende Version des Tipp-Programms { $with } der Blätter, ohne ihn { $without }. Das ist zu knapp, die Messung bestätigt den überlieferten Rat also nicht.

strategy-lesson = Zur Lektion
strategy-puzzles = Aufgaben
strategy-link-name = { $action }: { $topic }
