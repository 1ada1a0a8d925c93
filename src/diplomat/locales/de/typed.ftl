### Wie man die Teile einer Stellung nennt, wenn man sie eintippt.

typed-row = reihe, spalte, stapel, hilfsstapel
typed-rows = reihen, spalten, stapel
typed-foundation = zielstapel, grundstapel, fundament
typed-foundations = zielstapel, grundstapel, fundament, fundamente
typed-waste = ablage, ablagestapel, abfall
typed-stock = talon, vorrat, nachziehstapel
typed-game = spiel
typed-deal = blatt, partie, verteilung
typed-house-rules = hausregel, hausregeln, regel, regeln
typed-redeals-used = umgedreht
typed-redeals-left = durchgänge übrig
typed-empty = leer, keine
typed-unknown = unbekannt, verdeckt
typed-cards-left = karte, karten, übrig, noch
typed-ranks = b, d, k, a
