rules-page-name = Spielregeln: { $title }
rules-page-about = Die Regeln der Patience { GAME($game) }, die Unterschiede zu Diplomat und wie oft sie aufgeht. { $blurb }
rules-with-house-rules = { GAME($game) }, mit Hausregeln.
rules-play = { GAME($game) } spielen
rules-choose = Hausregeln wählen
rules-can-be-won =
    { $wins ->
        [100] Fast jedes Blatt ist lösbar.
       *[other] Etwa { $wins } von 100 Blättern sind lösbar.
    }
rules-can-be-won-at-least = Mindestens { $wins } von 100 Blättern sind lösbar.
rules-see-rates = Zu den Gewinnquoten
rules-differences = Unterschiede zu Diplomat
rules-in-diplomat = Bei Diplomat: { $rule }
rules-glance = Regeln im Überblick
rules-opening = Blatt 1 im Spiel { GAME($game) }.
rules-opening-wings = Dasselbe Blatt in Flügeln.
rules-opening-columns = Blatt 1, in Spalten ausgelegt.
rules-deal-number = Blatt { $deal }.
rules-family = Ähnliche Spiele

rules-topic-goal = Ziel
rules-goal = Bringe alle { $cards } Karten auf die Zielstapel, wo jede Farbe gesammelt wird.

rules-topic-deal = Auslage
rules-packs =
    Gespielt wird mit { $packs ->
        [one] einem Kartenspiel.
       *[other] zwei Kartenspielen.
    }
rules-dealt =
    Offen ausgelegt werden { $piles } { ROW(form: "plural") } zu je { $depth ->
        [one] einer Karte
       *[other] { $depth } Karten
    }.
rules-left-over =
    { $cards ->
        [0] Keine Karte bleibt übrig.
        [one] Die letzte Karte ist der Talon, von dem du ziehst.
       *[other] Die übrigen { $cards } Karten sind der Talon, von dem du ziehst.
    }

rules-topic-foundations = Zielstapel
rules-foundations-up = Alle { $up } wachsen in einer Farbe vom Ass zum König.
rules-foundations-start =
    { $aces ->
        [true] Die Asse liegen schon bereit.
       *[false] Sie sind anfangs leer.
    }
rules-foundations-both-ways = Die ersten { $up } steigen in einer Farbe vom Ass an auf, die anderen { $down } vom König an ab. Diese ersten Karten liegen schon bereit.

rules-topic-building = Anlegen
rules-building =
    { $build ->
       *[any] Eine oberste Karte passt auf eine um eins höhere, die Farbe ist egal.
        [suit] Eine oberste Karte passt auf eine um eins höhere derselben Farbe.
        [alternate] Eine oberste Karte passt auf eine um eins höhere, Rot auf Schwarz oder Schwarz auf Rot.
        [none] Zwischen den { ROW(case: "dat", form: "plural") } wird keine Karte bewegt.
    }

rules-topic-moving = Bewegen
rules-one-at-a-time = Karten werden einzeln bewegt.
rules-runs =
    { $build ->
       *[any] Eine Folge
        [suit] Eine Folge in einer Farbe
        [alternate] Eine abwechselnd rote und schwarze Folge
    } wie 9-8-7 darf zusammen bewegt werden, ganz oder teilweise.

rules-topic-spaces = Lücken
rules-space-is = { CAP(ROW(art: "a")) } ohne Karten ist eine Lücke.
rules-space-takes =
    { $runs ->
        [true] Jede oberste Karte und jede Folge darf hinein.
       *[false] Jede oberste Karte darf hinein.
    }
rules-space-takes-kings =
    { $runs ->
        [true] Nur ein König darf hinein, oder eine Folge, die mit einem beginnt.
       *[false] Nur ein König darf hinein.
    }
rules-space-stays = Sie bleibt leer.
rules-space-from-waste = Sie wird sofort gefüllt, wenn eine gezogene Karte wartet. Sonst darfst du eine spätere hineinlegen.
rules-space-from-stock = Sie wird sofort von der Ablage gefüllt, oder vom Talon, wenn die Ablage leer ist. Sind beide leer, darfst du sie selbst füllen.

rules-topic-stock = Talon
rules-no-stock = Es gibt weder Talon noch Ablage.
rules-draw = Ziehe eine Karte nach der anderen. Gezogene Karten bilden die Ablage, deren oberste Karte spielbar ist.
rules-draw-and-place = Ziehe eine Karte und lege sie auf einen Zielstapel oder auf { ROW(case: "acc", art: "a") } deiner Wahl, bevor du wieder ziehst.
rules-redeals =
    { $redeals ->
        [0] Es gibt keinen zweiten Durchgang.
        [one] Ist der Talon leer, drehst du die Ablage ungemischt zu einem neuen um. Das darfst du einmal.
       *[other] Ist der Talon leer, drehst du die Ablage ungemischt zu einem neuen um. Das darfst du { $redeals }-mal.
    }

rules-about = Das Spiel
rules-about-1 = Diplomat ist eine Patience für zwei Kartenspiele. Fast ein Drittel der Karten liegt von Anfang an offen, den Rest ziehst du einzeln. Vorausdenken zählt weit mehr als Glück.
rules-about-2 = Wenn du Klondike kennst, das klassische Solitär, sind vier Dinge neu. Beim Anlegen ist die Farbe egal. Karten werden einzeln bewegt. Jede Karte darf in eine Lücke. Und du gehst den Talon nur einmal durch.
rules-about-3 = Es gehört zur Familie der <thieves>Vierzig Räuber</thieves>, und angelegt wird wie bei der <castle>Belagerten Burg</castle>.
rules-about-4 = Es gibt zwei Auslagen mit denselben Regeln. In <b>Spalten</b> hängen die Stapel nebeneinander, und die unterste Karte liegt obenauf. In <b>Flügeln</b> liegen je vier Stapel links und rechts der Zielstapel, und die äußere Karte liegt obenauf.
rules-available = Karten, die sich bewegen lassen
rules-available-1 = Nur die obersten Karten der { ROW(form: "plural") } und der Ablage lassen sich bewegen. Das sind die <b>freien</b> Karten.
rules-available-2 = Die Karten darunter sind <b>begraben</b>. Du siehst sie und kannst mit ihnen planen, aber jede muss warten, bis alles darauf weg ist.
rules-moves = Erlaubte Züge
rules-moves-1 = Eine freie Karte darf an { ROW(case: "acc", art: "a") } angelegt werden, wenn dort die oberste Karte <b>um eins höher</b> ist. Die Farbe ist egal.
rules-moves-2 = Auf ein Ass passt nichts, und ein König passt auf keine Karte.
rules-one-card = Immer nur eine Karte
rules-one-card-1 = Absteigende Karten wie 9-8-7 bilden eine <b>Folge</b>. Eine Folge wird nie als Ganzes bewegt. Zum Umlegen brauchst du Zwischenplätze für ihre Karten: eine Lücke oder { ROW(case: "acc", art: "a") }, wo sie passen.
rules-one-card-2 = Wo das geht, schiebe die Folge einfach, und der Tisch macht die einzelnen Züge für dich.
rules-foundations = Zielstapel
rules-foundations-1 = Die <b>Zielstapel</b> sind die acht Stapel, auf denen die Farben gesammelt werden, zwei je Farbe. Jeder beginnt mit einem Ass und wächst <b>in seiner Farbe</b> bis zum König. Sind alle acht voll, hast du gewonnen.
rules-foundations-2 = Zwischen den zwei Zielstapeln einer Farbe musst du nie wählen. Eine Karte im Ziel bleibt dort.
rules-stock = Talon und Ablage
rules-stock-1 = Der <b>Talon</b> ist der verdeckte Stapel. Ziehe davon, wann du willst. Die Karte landet offen auf der <b>Ablage</b> und deckt die vorige zu. Du darfst die Ablage durchsehen, aber nur die oberste Karte spielen.
rules-stock-2 = Du gehst den Talon <b>nur einmal</b> durch. Nach der letzten Karte geht es weiter, solange es Züge gibt.
rules-spaces = Lücken
rules-spaces-1 = { CAP(ROW(art: "a")) } ohne Karten ist eine <b>Lücke</b>. Jede freie Karte darf hinein, aus { ROW(case: "dat", art: "a") } oder von der Ablage, und du darfst sie leer lassen, so lange du willst.
rules-spaces-2 = Mit Lücken gewinnt man. <strategy>Die Strategieseite</strategy> zeigt, wie du sie nutzt, und <mistakes>die üblichen Fehler</mistakes>.
rules-impossible = Ein unlösbares Blatt
rules-impossible-1 = Fast jedes Blatt ist lösbar, aber <deal>dieses</deal> nicht. In allen { ROW(case: "dat", form: "plural") } liegt ein Bube. Ein Bube kann nur auf eine Dame, in eine Lücke oder auf seinen Zielstapel. Es gibt keine Lücke, bis sich ein Bube bewegt, und ohne Lücke kommt in den { ROW(case: "dat", form: "plural") } keine Dame und kein König nach oben.
rules-impossible-2 = Also müsste erst eine Farbe bis zur Zehn wachsen, und das kann keine. Beide Herz-Zweien und beide Pik-Zweien liegen unter Buben, ebenso eine Karo-Vier und eine Kreuz-Acht. Deren Zwillinge werden als vierte und sechste Karte gezogen, wenn keine Fünf oder Neun für sie bereitliegt, und dann deckt sie je ein König für immer zu.

rules-house = Hausregeln
rules-house-about = Viele haben diese Spiele etwas anders gelernt. Hausregeln wählst du für eine neue Partie; sie stehen in ihrem Link und haben ihre eigene Statistik. Keine gilt, wenn du sie nicht wählst.
rules-house-choices = { CAP(LIST($choices, type: "or")) }.
rules-house-range = { CAP($first) }, und so weiter bis: { $last }.
rules-house-usual = Üblich: { $choice }.
