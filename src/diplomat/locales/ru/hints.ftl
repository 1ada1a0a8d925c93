coach-title = Тренер
coach-about = После совета или ответа об этой партии она получает отметку «с помощью тренера». В настройках можно попросить тренера предупреждать о плохом ходе или всегда показывать, можно ли ещё выиграть.
coach-options = Сравнить ходы
coach-options-note = Все ваши ходы, начиная с лучшего.
coach-verdict = Можно ли ещё выиграть?
coach-verdict-note = Тренер ответит, посмотрев на все карты.
coach-solution = Покажите решение
coach-solution-note = Короткий путь к победе отсюда.
coach-watch = Посмотреть игру тренера
coach-watch-note = Он видит только то, что видите вы.
coach-review = Разобрать эту партию
coach-review-note = Ваши шансы и что на них повлияло.
coach-review-short = Разбор
coach-course = Курс
coach-course-note = От первых ходов до частых побед.
coach-puzzles = Задачи
coach-puzzles-note = Найдите лучшее продолжение в позиции из партии.
coach-daily = Расклад дня
coach-daily-note = Календарь и ваша серия.
coach-key-hint = Совет: показать ход, затем сделать его
coach-key-all = Всё, что умеет тренер
coach-setting-light = Показывать, можно ли ещё выиграть
coach-setting-light-note = Для этого нужно видеть закрытые карты, поэтому партии получают отметку «с помощью тренера».
coach-setting-warnings = Предупреждать о плохом ходе
coach-setting-warnings-note = Ход оценивается по открытым картам. Партия с предупреждением получает отметку «с помощью тренера».
coach-thinking = Думаю…
coach-paused = Игра на паузе.

hint-button = Совет
hint-steps =
    { $steps ->
        [1]
            { $moves ->
                [1] Весь план
               *[other] Карта за картой
            }
        [one] План: { $steps } шаг
        [few] План: { $steps } шага
       *[other] План: { $steps } шагов
    }
hint-play = Сыграть
hint-list-title = План по шагам
hint-step-through = Пройти по шагам
hint-won = Эта партия выиграна.
hint-nothing-helps = Ничто не поможет: эту партию уже никак не выиграть.
hint-found-no-win = Тренер не нашёл отсюда победы, но она может быть.
hint-keep-looking = Искать дальше
hint-needs-view = { $name } принимает View, например game.view(), а не { $given }

line-step = { CAP($words) }
line-carried = { CAP($words) }, карта за картой:
line-habit = Принцип: { $habit }

options-about = Ваши шансы на победу после каждого хода, по открытым картам. Один пункт — это один шанс из ста. Выберите ход, чтобы увидеть его.
options-about-order = Начиная с лучшего, по открытым картам. Выберите ход, чтобы увидеть его.
options-none = Ходов больше нет.
options-best = Лучший
options-cost =
    { $points ->
        [0] Не хуже
        [one] −{ $points } пункт
        [few] −{ $points } пункта
       *[other] −{ $points } пунктов
    }
options-chance = { PERCENT($chance) }
options-played = · ваш ход
options-reason =
    { $more ->
        [0] { $reason }
        [one] И ещё { $more } ход: { $reason }
        [few] И ещё { $more } хода: { $reason }
       *[other] И ещё { $more } ходов: { $reason }
    }

show-title-solver = Решение
show-title-fair = Играет тренер
show-title-plan = План по шагам
show-reason =
    { $of ->
        [1] { $reason }
       *[other] { $number } из { $of }: { $reason }
    }
show-note-solver = Осталось ходов: { $left }.
show-note-plan = { show-note-solver }
show-note-fair = Он видит только то, что видите вы.
show-unwinnable =
    { $stock ->
        [0] Партия проиграна: её уже никак не выиграть.
       *[other] Партия проиграна, даже если знать порядок карт в колоде.
    }
show-unknown = { hint-found-no-win }
show-play = Пуск
show-pause = Пауза
show-step = Шаг
show-take-over = Дальше я
show-speed = Скорость
show-speed-slow = ½×
show-speed-medium = 1×
show-speed-fast = 3×
show-speed-fastest = 9×
