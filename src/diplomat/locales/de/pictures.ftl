picture-kind-available = Frei
picture-kind-legal = Erlaubt
picture-kind-better = Guter Zug
picture-kind-illegal = Nicht erlaubt
picture-kind-unwise = Fehler
picture-show =
    { $moves ->
        [one] Zug zeigen
       *[other] Zug { $number } von { $moves } zeigen
    }
picture-put-back = Karten zurücklegen

picture-empty = leer
picture-cards = { LIST($cards, of: "CARD", art: "none", type: "commas") }
picture-rows = Von unten nach oben: { $piles }.
picture-foundations = Zielstapel: { $piles }.
picture-stock = Ablage: { $waste }. Talon: { $count }.

picture-of-available-1 = <card>6C</card>, <card>6H</card>, <card>3C</card> und <card>JH</card> liegen oben in ihren { ROW(case: "dat", form: "plural") }, und <card>8H</card> oben auf der Ablage. Die anderen Karten hier müssen warten.
picture-of-build-1 = <card>7C</card> passt auf <card>8S</card>. Jede Acht ginge.
picture-of-build-2 = <card>7D</card> darf keinen Wert überspringen und passt nicht auf <card>9H</card>.
picture-of-no-wrap-1 = <card>KD</card> passt nicht auf <card>AH</card>. Ein König darf nur in eine Lücke oder auf einen Zielstapel.
picture-of-run-1 = <card>5S</card> und <card>4S</card> dürfen nicht zusammen auf <card>6S</card>, obwohl alle drei Pik sind.
picture-of-foundation-1 = <card>3S</card> folgt auf <card>2S</card>.
picture-of-foundation-2 = <card>AS</card> beginnt den zweiten Zielstapel in Pik.
picture-of-foundation-suit-1 = <card>3D</card> darf nicht auf <card>2H</card> folgen. Dass beide rot sind, genügt nicht.
picture-of-foundation-suit-2 = <card>AD</card> beginnt den Zielstapel in Karo.
picture-of-stock-1 = <card>8H</card> geht von der Ablage auf <card>9D</card> und befreit die davor gezogene Karte.
picture-of-stock-2 = Du darfst stattdessen ziehen, auch wenn es noch einen Zug gibt.
picture-of-no-redeal-1 = Der Talon ist aufgebraucht, und die Ablage wird nicht umgedreht. Ihre oberste Karte, <card>3D</card>, bleibt frei.
picture-of-space-1 = <card>KC</card> geht in die Lücke.
picture-of-space-2 = Das dürfte auch <card>6H</card> oder jede andere freie Karte.
picture-of-dig-1 = <card>5D</card> auf <card>6D</card>, dann <card>9S</card> auf <card>TH</card>, und <card>AH</card> ist frei.
picture-of-waste-first-1 = <card>8H</card> auf <card>9H</card>, und <card>7D</card> von darunter folgt: zwei Karten aus der Ablage gerettet.
picture-of-keep-a-space-1 = <card>3S</card> wartet in der Lücke, während <card>4S</card> auf <card>5H</card> geht, und folgt dann. <card>AC</card> geht ins Ziel, und die Lücke ist wieder frei.
picture-of-landing-place-1 = <card>4H</card> landet auf <card>5D</card>, und <card>5H</card> geht ins Ziel.
picture-of-covered-waste-1 = Das Ziehen deckt <card>8H</card> zu.
picture-of-covered-waste-2 = Auf <card>9D</card> war Platz dafür.
picture-of-suit-confusion-1 = <card>3D</card> auf <card>2H</card>: Ein Zielstapel bleibt bei seiner Farbe.
picture-of-suit-confusion-2 = <card>8H</card> auf <card>9S</card>: In { ROW(case: "dat", art: "a") } ist die Farbe egal.
picture-of-wasted-space-1 = <card>7D</card> verbraucht die Lücke und legt nur <card>KC</card> frei.
picture-of-wasted-space-2 = <card>KS</card> passt sonst nirgends und befreit <card>AS</card>.
picture-of-buried-low-card-1 = <card>7S</card> auf <card>8C</card> ist die dritte Karte über <card>2C</card>, und darauf wartet <card>AC</card>.
picture-of-buried-low-card-2 = Auf <card>8D</card> verdeckt sie nichts, was schon gebraucht wird.
picture-of-group-move-1 = <card>4S</card> und <card>3S</card> dürfen nicht zusammen auf <card>5H</card>.
picture-of-group-move-2 = Drei einzelne Züge über die Lücke erreichen dasselbe.
picture-of-early-foundation-1 = <card>5D</card> geht ins Ziel, und <card>4H</card> hat keinen Platz mehr.
picture-of-early-foundation-2 = Nutze die Karte erst, um <card>5H</card> zu befreien.
picture-of-lady-palk-run-1 = <card>8D</card> und <card>7C</card> gehen zusammen auf <card>9H</card>.
picture-of-rows-of-four-redeal-1 = Ist der Talon aufgebraucht, wird die Ablage zu einem neuen umgedreht, in derselben Reihenfolge.
picture-of-forty-thieves-suit-1 = <card>9S</card> passt auf <card>TS</card>.
picture-of-forty-thieves-suit-2 = Auf <card>TH</card> passt sie nicht.
picture-of-josephine-run-1 = <card>8D</card> und <card>7D</card> gehen zusammen auf <card>9D</card>.
picture-of-josephine-mixed-1 = <card>9H</card> und <card>8C</card> haben verschiedene Farben und sind darum keine Folge.
picture-of-congress-refill-1 = <card>6C</card> geht auf <card>7H</card>, und <card>TC</card> von der Ablage füllt sofort die Lücke.
picture-of-parliament-start-1 = <card>2C</card> kann schon im ersten Zug auf <card>AC</card>. Die Ablage ist leer, also füllt der Talon den Platz.
picture-of-castle-start-1 = <card>2H</card> folgt auf <card>AH</card>.
picture-of-colorado-both-ways-1 = Aufwärts: <card>2S</card> kommt auf <card>AS</card>.
picture-of-colorado-both-ways-2 = Abwärts: <card>QS</card> kommt auf <card>KS</card>.
picture-of-colorado-heap-1 = Die gezogene Karte, <card>AC</card>, darf auf jeden Stapel, sogar auf <card>KD</card>.
picture-of-colorado-heap-2 = <card>7S</card> darf nicht auf <card>8S</card>: Eine Karte verlässt ihren Stapel nur für einen Zielstapel.
picture-of-go-up-1 = <card>2D</card> geht ins Ziel, und <card>3D</card>, <card>4D</card> und <card>5D</card> folgen.
picture-of-untangle-1 = Auf <card>KH</card> liegt <card>TS</card> ungeordnet, auf <card>JS</card> dagegen geordnet.
picture-of-low-cards-1 = <card>3C</card> hat keinen anderen Platz und wird früh gebraucht. Das ist eine Lücke wert.
picture-of-ending-1 = <card>TH</card> von einem Buben auf den anderen zu legen wirkt sinnlos, befreit aber <card>JD</card> und <card>QC</card>.
picture-of-different-ranks-1 = <card>KH</card> und <card>KC</card> warten auf denselben Wert. <card>QH</card> deckt einen davon zu und legt <card>5C</card> frei: oben liegt ein neuer Wert.
