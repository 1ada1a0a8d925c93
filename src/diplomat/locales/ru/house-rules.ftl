house-rule-aces_up = Тузы
house-rule-redeals = Пересдачи
house-rule-build = Что на что кладут
house-rule-runs = Цепочки
house-rule-spaces = Пустые места
house-rule-piles = Стопки
house-rule-depth = Карт при раздаче

house-choice-aces_up =
    { $value ->
        [true] тузы сразу в домах
       *[false] тузы раздаются со всеми
    }
house-choice-redeals =
    { $value ->
        [0] без пересдач
        [one] { $value } пересдача
        [few] { $value } пересдачи
       *[other] { $value } пересдач
    }
house-choice-build =
    { $value ->
       *[any] класть в любой масти
        [suit] класть в масть
        [alternate] класть, чередуя цвета
        [none] без перекладывания
    }
house-choice-runs =
    { $value ->
        [true] цепочки переносят целиком
       *[false] карты переносят по одной
    }
house-choice-spaces =
    { $value ->
       *[any] на пустое место любая карта
        [kings] на пустое место только король
    }
house-choice-piles =
    { $value ->
        [few] { $value } { ROW(case: "gen") }
       *[other] { $value } { ROW(case: "gen", form: "plural") }
    }
house-choice-depth =
    по { $value ->
        [1] одной карте
        [few] { $value } карты
       *[other] { $value } карт
    } в { ROW(case: "prep") }
house-choice = { CAP($choice) }

game-title = { GAME($game) }
game-title-with-rules = { GAME($game) } ({ LIST($choices, type: "commas") })

house-needless-aces = дома уже начаты при раздаче
house-needless-no-stock = в ней нет колоды
house-needless-one-card = в сбросе всего одна карта, переворачивать нечего
house-needless-no-building = между стопками карты не перекладывают, а взятая карта идёт на любую

bad-game = { $text } — не игра; есть такие: { LIST($names, type: "commas") }
bad-house-rules = свои правила — это имена со значениями, например {"{"}"redeals": 1{"}"}
bad-house-rule = правила { $text } нет; есть такие: { LIST($names, type: "commas") }
bad-house-rule-here = правило { $name } не имеет смысла в игре «{ GAME($game) }»: { $reason }
bad-house-choice = правило { $name } принимает { LIST($choices, type: "or") }, а не { $text }
bad-house-number = правило { $name } принимает число от { $least } до { $most }, а не { $text }
bad-house-twice = правило { $name } указано дважды, с разными значениями
bad-shape =
    { $piles ->
        [few] { $piles } { ROW(case: "gen") }
       *[other] { $piles } { ROW(case: "gen", form: "plural") }
    } по { $depth }
bad-shape-fit = { $piles } по { $depth }
bad-shape-over = { bad-shape } оставляют лишние карты ({ $left }): в игре «{ GAME($game) }» раздают все, как { LIST($fits, type: "or") }
bad-shape-under = { bad-shape } требуют карт: { $dealt }; в игре «{ GAME($game) }» раздают все, как { LIST($fits, type: "or") }
bad-shape-too-many = { bad-shape } требуют карт: { $dealt }, а есть только { $cards }
bad-shape-no-stock = { bad-shape } не оставляют колоды, так что пересдавать нечего
