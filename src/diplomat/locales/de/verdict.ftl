verdict-name =
    { $verdict ->
        [winnable] Lösbar
        [unwinnable] Verloren
        [unknown] Unklar
       *[thinking] Denke nach
    }
verdict-knowing = mit Kenntnis des Talons
verdict-winnable =
    { $stock ->
        [true] Ja: Kennt man die Reihenfolge des Talons, ist diese Partie noch zu gewinnen.
       *[false] Ja: Diese Partie ist noch zu gewinnen.
    }
verdict-unwinnable =
    { $stock ->
        [true] Diese Partie ist verloren, selbst wenn man die Reihenfolge des Talons kennt.
       *[false] Diese Partie ist verloren, egal wie du spielst.
    }
verdict-unknown = Unklar: Der Trainer hat bisher keinen Sieg gefunden und keinen Beweis, dass die Partie verloren ist.
verdict-won = Diese Partie ist gewonnen.
verdict-needs-stock = die Reihenfolge des Talons ist unbekannt, darum kann der Trainer es nicht sagen. Tipps gehen trotzdem
verdict-show-me = Zeig es mir
verdict-keep-looking = Weitersuchen
verdict-looking = Suche weiter … { $seconds } s
verdict-stop = Stopp
verdict-go-back = Zurück zu einer lösbaren Stellung
verdict-never-winnable = Diese Partie war von Anfang an nicht zu gewinnen.
verdict-no-way-back = Der Trainer fand von keinem früheren Zug aus einen Sieg.
verdict-went-back =
    { $moves ->
        [one] Einen Zug
       *[other] { $moves } Züge
    } zurück, zur letzten sicher lösbaren Stellung.
verdict-lost-by = Zug { $move } hat die Partie gekostet.
