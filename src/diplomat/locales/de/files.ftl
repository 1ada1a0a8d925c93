bad-card = { $text } ist keine Karte: Schreibe Wert und Farbe, wie A♥, AH oder 10D
bad-move = { $text } ist kein Zug: Schreibe d, r, 3-5, w-5, 3-f oder 3-5x4
bad-deal = { $text } ist keine Blattnummer: Nimm eine ganze Zahl ab 1 mit höchstens zwanzig Ziffern, oder ms1 bis { $last }

file-too-large =
    das ist zu groß für { $what ->
        [backup] eine Sicherung
        [position] eine Stellung
       *[game] eine Stellung oder Aufzeichnung
    }: Die Grenze ist { $megabytes } MB
file-not-text = das ist keine Textdatei, oder es ist UTF-16 ohne BOM: Speichere sie als reinen Text in UTF-8
file-not-utf8 = { $text } ist nicht in UTF-8, eine Karte ist also vielleicht unlesbar: Speichere die Datei als UTF-8
file-empty = es gibt nichts zu lesen: Der Inhalt ist leer
file-cut-short = die Datei endet zu früh, in Zeile { $line }: Sie wurde abgeschnitten
file-broken-json = das JSON ist in Zeile { $line }, Spalte { $column } fehlerhaft
file-deep-json = das JSON ist zu tief verschachtelt
file-long-number = das JSON enthält eine zu lange Zahl
file-field-twice = das JSON nennt { $text } zweimal
file-is-backup = das ist eine Sicherung vieler Partien: Importiere sie stattdessen
file-other-game = das ist { $title }, also nicht das verlangte Spiel oder nicht die verlangten Hausregeln
file-at-line = Zeile { $line }: { $fault }
file-in-pile = in { PILE($pile, case: "dat") }: { $fault }
file-faults = { $first }; { $second }

which-from-title = Laut Titel ist es { $title }.
which-assumed = Kein Spiel ist genannt, darum wurde { $title } angenommen.
which-ask = Kein Spiel ist genannt, und die Karten deuten auf { LIST($games, of: "GAME", type: "or") }. Nenne es mit einer Zeile wie "Spiel: { $name }"
which-ask-after-fault = als { GAME($game) }: { $fault }. { which-ask }
which-two-titles = der Titel nennt mehr als ein Spiel: Ergänze eine Zeile wie "Spiel: congress"

position-not-object = eine Stellung ist ein Objekt mit tableau, foundations, waste und stock
position-lacks = der Stellung fehlt "{ $field }"
position-no-stock = { GAME($game) } hat weder Talon noch Ablage
position-too-few = { $count } Karten sind nicht aufgeführt, aber der Talon fasst höchstens { $most }
position-one-card-waste = im Spiel { GAME($game) } fasst die Ablage eine Karte, nicht { $count }
position-redeals = redeals_used muss hier von 0 bis { $most } sein, nicht { $text }
position-not-lists = "{ $field }" muss eine Liste von Kartenlisten sein, nicht { $text }
position-rows = { $title } hat { $wanted } { ROW(form: "plural") }, nicht { $count }
position-foundations = { $title } hat { $wanted } Zielstapel, nicht { $count }
position-not-list = { PILE($pile) } muss eine Liste von Karten sein, nicht { $text }
position-long-pile = { PILE($pile) } enthält { $count } Karten, mehr als zwei Kartenspiele
position-long-foundation = { PILE($pile) } enthält { $count } Karten, ist aber mit 13 voll
position-wrong-card = { PILE($pile) } hat { $card }, wo { $wanted } hingehört
position-surplus =
    { $card } zum { $packs ->
        [1] zweiten
       *[other] dritten
    } Mal, in { PILE($pile, case: "dat") }
position-surplus-also = { position-surplus } (auch in { LIST($others, of: "PILE", case: "dat") })
position-missing =
    { $count ->
        [1] { LIST($cards) } fehlt
       *[other] { LIST($cards) } fehlen
    }
position-many-missing = { LIST($cards, type: "commas") } und { $more } weitere fehlen

board-none = hier steht keine Stellung: Schreibe einen Stapel pro Zeile, wie "Reihe 1: 3♦ 8♦"
board-too-many-lines = hier steht keine Stellung: Es sind über { $most } Zeilen
board-long-line = sie ist länger als { $most } Zeichen
board-pile-twice = { PILE($pile) } ist zweimal aufgeführt
board-label-twice = { $text } sagt, was schon eine frühere Zeile sagt
board-no-label = { $text } hat keine bekannte Beschriftung: Beginne die Zeile mit Reihe 1, Zielstapel 1, Ablage oder Talon, oder mit # als Kommentar
board-maybe-rule = { $text } könnte eine Hausregel sein: Schreibe sie wie "Hausregeln: redeals=1", oder beginne die Zeile mit # als Kommentar
board-hidden-waste = die ersten { $count } Karten der Ablage fehlen: Führe alle auf
board-free-cells = keines dieser Spiele hat freie Felder wie FreeCell
board-redeals = die Durchgänge müssen eine Zahl sein, nicht { $text }
board-stock-count = der Talon soll { $said } Karten haben, aber die anderen Stapel lassen { $count } übrig
board-no-such-row = im Spiel { GAME($game) } gibt es { PILE($pile, case: "acc") } nicht: Sie gehen von 1 bis { $last }
board-row-missing = { PILE($pile) } ist nicht aufgeführt: Liegt dort nichts, schreibe "{ CAP(PILE($pile)) }: -"
board-other-shape = { $fault }. Für { $count } { ROW(form: "plural") } ergänze "Hausregeln: piles={ $count }"
board-both-ways = jede Zeile könnte ein Stapel sein, oder jede Spalte: Beginne jede Zeile mit einer Beschriftung wie "Reihe 1:", oder setze 1 2 3 … über die Spalten
board-no-column = es ist unklar, in welcher Spalte { $text } steht: Richte die Karten aus oder schreibe -, wo eine Spalte keine hat
board-gap = über { $text } fehlt eine Karte: Beginne jeden Stapel in der ersten Zeile
board-letter = { $letter } könnte hier { RANK($rank, art: "a") } oder { RANK($other, art: "a") } sein: Schreibe alle Werte mit den Buchstaben einer Sprache, und eine Zehn als 10
board-no-foundation = { GAME($game) } hat keinen Zielstapel { $number }
board-foundation-order = { PILE($pile) } muss in einer Farbe geordnet sein, nicht { $cards }
board-no-foundation-left = für { $card } ist kein Zielstapel in { SUIT($card) } mehr frei: Nenne nur die oberste Karte jedes Zielstapels, oder gib jedem eine eigene Zeile
board-up-or-down = { $card } auf { PILE($pile, case: "dat") } könnte auf- oder absteigen: Gib diesem Zielstapel eine eigene Zeile mit allen Karten
board-solvitaire-pile = dieses Solvitaire-Blatt hat "{ $field }", was keines dieser Spiele hat
