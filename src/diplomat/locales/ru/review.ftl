review-won =
    Вы выиграли за { $moves ->
        [one] { $moves } ход.
        [few] { $moves } хода.
       *[other] { $moves } ходов.
    }
review-still-winnable = Эту партию ещё можно выиграть.
review-never-winnable = Эту партию с самого начала нельзя было выиграть, как ни играй.
review-lost-between = Партия проиграна где-то с хода { $first } по ход { $last }.
review-lost-by = К ходу { $move } партия была проиграна. Можно ли было её вообще выиграть, тренер не выяснил.
review-winnable-until =
    { $move ->
        [0] В начале партию
       *[other] После хода { $move } партию ещё
    } можно было выиграть. Что было дальше, тренер не выяснил.
review-undecided = Тренер не выяснил, можно ли выиграть эту партию.
review-stock-unknown = Порядок колоды неизвестен, поэтому тренер не может сказать, можно ли выиграть.
review-lost-at =
    Ход { $move } ({ $played }) стоил вам партии, { $how ->
       *[in-view] когда угадывать было уже нечего.
        [seen] а лучший ход можно было увидеть.
        [deep] а лучший путь требовал длинного плана.
        [hopeless] но без знания колоды надежды и так было мало.
        [unlucky] но это невезение: по открытым картам ход был разумным.
    }

review-no-mistake = По тем картам, что вы видели, ошибок не было.
review-small-losses = Ни один ход не был ошибкой, но мелкие потери накопились.
review-you-made = У вас { LIST($counts) }.
review-count-blunder =
    { $count ->
        [one] { $count } грубая ошибка
        [few] { $count } грубые ошибки
       *[other] { $count } грубых ошибок
    }
review-count-mistake =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
review-count-slip =
    { $count ->
        [one] { $count } неточность
        [few] { $count } неточности
       *[other] { $count } неточностей
    }
review-doubtful-moves =
    Тренер сделал бы иначе { $count ->
        [one] { $count } ход.
        [few] { $count } хода.
       *[other] { $count } ходов.
    }
review-long-plans =
    Тренер увидел { $count ->
        [one] { $count } упущенный длинный план.
        [few] { $count } упущенных длинных плана.
       *[other] { $count } упущенных длинных планов.
    }

review-grade =
    { $grade ->
        [blunder] Грубая ошибка
        [mistake] Ошибка
        [slip] Неточность
        [deep] Упущен длинный план
       *[doubtful] Сомнительно
    }
review-grade-cost =
    { $name }, −{ $points ->
        [one] { $points } пункт
        [few] { $points } пункта
       *[other] { $points } пунктов
    }
review-long-plan =
    Лучший путь занимает { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }, и мало кто его нашёл бы.
review-partly-long = Показанный короткий путь возвращает пунктов: { $saved } из { $cost }. Для остальных нужен план подлиннее.
review-next-card =
    Со следующей картой, { CARD($card, case: "ins") }, ваши шансы { $way ->
        [up] выросли на
       *[down] упали ещё на
    } { $points ->
        [one] { $points } пункт.
        [few] { $points } пункта.
       *[other] { $points } пунктов.
    }
review-tried-run = Вы пытались перенести цепочку, но карты переносят по одной.
review-tried-build =
    { $build ->
        [suit] Вы пытались положить карту не в масть: здесь она ложится только на свою масть.
       *[alternate] Вы пытались положить карту не на тот цвет: здесь красная ложится на чёрную, а чёрная — на красную.
    }
review-tried-foundation = Вы пытались отправить { CARD($card, case: "acc") } в дом другой масти, но для этой карты нужны { SUIT($card) }.
review-takes-game = review принимает Game, например Game.deal(123), а не { $value }
review-would-show-card = эти ходы открыли бы карту колоды

review-swing-luck =
    С { CARD($card, case: "ins") } вам { $way ->
        [up] повезло: шансы выросли
       *[down] не повезло: шансы упали
    } на { $points ->
        [one] { $points } пункт.
        [few] { $points } пункта.
       *[other] { $points } пунктов.
    }
review-swing-closer-look =
    Увидев { CARD($card, case: "acc") }, тренер заглянул дальше и { $way ->
        [up] повысил
       *[down] понизил
    } оценку ваших шансов на { $points ->
        [one] { $points } пункт.
        [few] { $points } пункта.
       *[other] { $points } пунктов.
    }
review-swing-ending =
    { $way ->
        [up] Угадывать больше нечего, и концовка просчитана: верными ходами её можно выиграть.
       *[down]
            { $is_first ->
                [true] Угадывать больше нечего, и концовка просчитана: выиграть её нельзя.
               *[false] До этого концовку можно было выиграть, а после — нельзя.
            }
    }
review-swing-slow =
    Ваши шансы понемногу { $way ->
        [up] выросли
       *[down] упали
    } на { $points ->
        [one] { $points } пункт.
        [few] { $points } пункта.
       *[other] { $points } пунктов.
    }
review-slide-habit =
    По пути вы { $times ->
        [one] { $times } раз
        [few] { $times } раза
       *[other] { $times } раз
    } нарушили принцип «{ $habit }».
review-slide-cards = В основном дело в том, какие пришли карты.

mistake-covered-waste = Накрыта карта сброса
mistake-wasted-space = Зря занято место
mistake-buried-low-card = Завалена младшая карта
mistake-early-foundation = Слишком рано в дом
mistake-suit-confusion = Путаница с мастями
mistake-group-move = Попытка перенести цепочку

warning-loses = Эту партию можно выиграть, но не после такого хода.
warning-falls = Ваши шансы упадут примерно с { PERCENT($before) } до { PERCENT($after) }.
