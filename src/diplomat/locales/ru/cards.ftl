rank-letter =
    { $rank ->
       *[A] Т
        [J] В
        [Q] Д
        [K] К
    }

suit-as-typed =
    { $suit ->
       *[C] тр треф крести крестей трефовая трефовый
        [S] п пик пиковая пиковый
        [H] ч червей червы червовая червовый
        [D] б бубен бубён буби бубей бубновая бубновый
    }

card-filler-words = масти

card-name = { CAP(CARD($card)) }
card-needed = { CAP(CARD($card)) }, следующая карта для дома
card-copies = { CAP(CARD($card)) }: { $count }
pile-name = { CAP(PILE($pile)) }
count-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }

board-cards = Карты
board-picture = Позиция
board-redeals-left =
    { $count ->
        [0] Без пересдач
       *[other] Пересдач: { $count }
    }

board-row-empty = { CAP(PILE($pile)) }: пусто
board-row-one = { CAP(PILE($pile)) }: { CARD($card) }
board-row = { CAP(PILE($pile)) }: { CARD($card) }, ниже { LIST($under, of: "CARD", type: "commas") }
board-waste-empty = Сброс: пусто
board-waste =
    { $count ->
        [0] Сброс: { CARD($card) }
        [one] Сброс: { CARD($card) }, ниже { $count } карта
        [few] Сброс: { CARD($card) }, ниже { $count } карты
       *[other] Сброс: { CARD($card) }, ниже { $count } карт
    }
board-waste-whole = Сброс: { CARD($card) }, ниже { LIST($under, of: "CARD", type: "commas") }
board-foundation-empty =
    { $down ->
        [true] { CAP(PILE($pile)) }, { SUIT($suit) }, по убыванию: пусто
       *[false] { CAP(PILE($pile)) }, { SUIT($suit) }: пусто
    }
board-foundation =
    { $down ->
        [true] { CAP(PILE($pile)) }, { SUIT($suit) }, по убыванию: { CARD($card) }
       *[false] { CAP(PILE($pile)) }, { SUIT($suit) }: { CARD($card) }
    }
board-stock =
    Колода: { $count ->
        [0] пусто
        [one] { $count } карта
        [few] { $count } карты
       *[other] { $count } карт
    }{ $redeals ->
        [0] { "" }
       *[other] , осталось пересдач: { $redeals }
    }

hand-pile-held = карта выбрана
hand-pile-takes = сюда можно положить
hand-picked-up =
    { $more ->
        [0] Вы выбрали { CARD($card, case: "acc") }.
        [one] Вы выбрали { CARD($card, case: "acc") } и ещё { $more } карту сверху.
        [few] Вы выбрали { CARD($card, case: "acc") } и ещё { $more } карты сверху.
       *[other] Вы выбрали { CARD($card, case: "acc") } и ещё { $more } карт сверху.
    }
hand-fits = Можно положить: { LIST($piles, of: "PILE", type: "commas") }.
hand-fits-count =
    { $count ->
        [0] Положить некуда.
       *[other] Подходящих мест: { $count }.
    }
hand-swapped = { CAP(CARD($card, case: "acc")) } туда положить нельзя, поэтому вы выбрали { CARD($other, case: "acc") }.
hand-put-back = Выбор снят.
hand-empty = Сначала выберите карту.
hand-one-at-a-time = В дом карты кладут по одной.
hand-two-foundations = Карта подходит в два дома. Выберите { LIST($piles, of: "PILE", type: "or") }.
hand-card-not-moved = { CAP(CARD($card)) } остаётся на месте: в { PILE($pile, case: "prep") } уже другие карты.
hand-nothing-moved = Ход не сделан: в { PILE($pile, case: "prep") } уже другие карты.
hand-stock-ended = Это была последняя карта. Чтобы пересдать, чуть подождите и нажмите ещё раз.
