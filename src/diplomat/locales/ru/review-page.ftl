review-title = Разбор
review-deal = Расклад { $deal }
review-own-position = Ваша позиция
review-length =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
review-working = Смотрим ваши ходы…
review-thinking = Думаю…
review-accuracy = Точность, из 100
review-judged =
    { $aids ->
        [none] Насколько хорошо вы играли, по тем картам, что были видны.
        [u] Вы отменяли ходы, поэтому оценены только оставшиеся. В среднее эта партия не входит.
        [s] Это вторая попытка с уже знакомыми картами, поэтому в среднее она не входит.
       *[other] Оценены сделанные ходы вместе с подсказанными, поэтому в среднее эта партия не входит.
    }

review-replay = Партия, ход за ходом
review-board = Карты на этом ходу
review-step-start = В начало
review-step-back = На ход назад
review-step-forward = На ход вперёд
review-step-end = В конец
review-see-better = Как лучше
review-back-to-game = Назад к партии
review-what-about = Сравнить ходы
review-play-from-here = Играть отсюда
review-at =
    { $made ->
        [0] В начале
       *[other] После хода { $made }
    }
review-at-chance =
    { $made ->
        [0] В начале
       *[other] После хода { $made }
    }: { PERCENT($chance) }
review-along = Лучший путь: { $along } из { $count }
review-way-stops = Последний ход открывает карту, поэтому он не показан.
review-next-move = Ваш следующий ход: { $played }.
review-you-won = Вы выиграли.
review-stands-here = На этом партия остановилась.
review-that-lost = Этот ход стоил вам партии.
review-that-was-good = Хороший ход.

review-chart-chances = Шансы на победу
review-chart-cards = Карты в домах
review-slider = Ход
review-legend-luck = Удача
review-no-chances = Для этих правил шансы на победу не измерены, поэтому они не показаны.
review-about-chances = Линия — это шансы хорошего игрока с этого места. Один пункт — это один шанс из ста.
review-about-band =
    { $stock ->
        [true] Ходы оценены только по тому, что вы видели. Полоса под линией рассчитана со знанием колоды.
       *[false] Полоса под линией показывает то, что тренер доказал.
    }

review-move = Ход { $move }
review-moves = Ходы { $first }–{ $last }
review-move-played = Ход { $move }: { $played }
review-show = Показать
review-try-again = Переиграть отсюда
review-button-for = { $label }: ход { $move }
review-better = <b>Лучше:</b> { $reason }
review-list-better =
    { $moves ->
        [1] Лучший ход
       *[other] Все ходы лучшего пути ({ $moves })
    }
review-where-lost = Где партия проиграна
review-lost-exactly =
    { $stock ->
        [true] Зная колоду, партию
       *[false] Партию
    } можно было выиграть до хода { $move }, а после него — нет.
review-lost-within =
    { $stock ->
        [true] Зная колоду, партию
       *[false] Партию
    } можно было выиграть до хода { $first }, а после хода { $last } — нет.
review-costliest = Что обошлось дороже всего
review-decisions = Решения
review-smaller =
    Ещё { $count ->
        [one] { $count } решение
        [few] { $count } решения
       *[other] { $count } решений
    }
review-long-plans-folded =
    { $count ->
        [one] { $count } длинный план
        [few] { $count } длинных плана
       *[other] { $count } длинных планов
    }
review-retry = Переиграть мои ошибки
review-habits = Над чем поработать
review-habit-lacked = Начните с этого принципа.
review-habit-cost = Ходов вопреки этому принципу: { $count }. Потеряно пунктов: { $points }.
review-habit-count = Ходов вопреки этому принципу: { $count }.
review-well-played = Хорошие ходы
review-usual-mistakes = Частые ошибки
review-swings = Удача, спады и концовка
review-lesson = Урок
review-puzzles = Задачи
review-rules = Правила этой игры
review-link-for = { $label }: { $topic }
