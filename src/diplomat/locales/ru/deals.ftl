grade-gentle = Очень лёгкий
grade-gentle-suits = Для первых партий
grade-easy = Лёгкий
grade-easy-suits = После пары побед
grade-medium = Средний
grade-medium-suits = Если считаете наперёд
grade-hard = Трудный
grade-hard-suits = Если чаще выигрываете
grade-winnable = Решаемый
grade-winnable-suits = Любой сложности
grade-random = Случайный
grade-random-suits = Как карты лягут

grade-go-up = Готовы к большему?
grade-go-down = Три поражения подряд.
grade-try =
    Сыграть { $grade ->
        [gentle] очень лёгкий
        [easy] лёгкий
        [medium] средний
       *[hard] трудный
    } расклад

deals-choose = Выберите расклад
deals-daily = Ежедневные расклады «Дипломата»
deals-random = Случайный расклад
deals-is-gentle = Это очень лёгкий расклад: новички часто его выигрывают.
deals-looking = Ищем расклад…
deals-too-few = за это время нашлось слишком мало решаемых раскладов: попробуйте ещё раз

daily-title = Расклад дня
daily-today = Расклад на сегодня
daily-today-gentle = Очень лёгкий на сегодня
daily-calendar = Календарь
daily-new = Каждый день новый
daily-start-streak = Выиграйте и начните серию
daily-is-won = Сегодня выигран
daily-streak =
    Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
daily-best =
    Рекорд: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
daily-earlier = Предыдущий месяц
daily-later = Следующий месяц
daily-unaided = Выигран без отмен и помощи
daily-helped = Выигран с отменой или помощью
daily-day =
    { $result ->
        [unaided] { $date }, выигран без отмен и помощи
        [helped] { $date }, выигран с отменой или помощью
        [begun] { $date }, начат
       *[none] { $date }
    }
daily-gentle-days = Открывать очень лёгкий расклад дня
daily-note = У каждого дня два расклада, одинаковых для всех, и оба можно выиграть. Серию продолжает любой, даже если выиграть его позже.

ending-decided = Решать больше нечего.
ending-finish = Доиграть за меня
ending-new-deal = Новый расклад
ending-challenge = Бросить вызов другу
ending-welcome = С возвращением. { $won }

loss-stuck = Ходов больше нет
loss-pointless = Полезных ходов больше нет
loss-given-up = Тупик?
loss-ask = Колода кончилась. Зашли в тупик?
loss-close = Посмотреть на карты
loss-what-now = Что дальше?
loss-credit = Карт в домах: <b>{ $up }</b> из { $all }
loss-beside = У вас в среднем: { $average }. Рекорд: { $best }.
loss-best-yet = Это ваш рекорд! В среднем: { $average }.
loss-habit = Над чем поработать: <link>{ $name }</link>. { $rule }

rescue-button = Вернуться и выиграть
rescue-looking = Ищем нужный момент…
rescue-needless = Возвращаться не нужно: отсюда ещё можно выиграть. Посчитайте на несколько ходов вперёд или нажмите «Совет».
rescue-none = По советам выиграть с этими картами тоже не удалось.
rescue-done =
    Назад на { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }: отсюда можно выиграть. { $avoid }
rescue-avoid-move = В прошлый раз вы положили { CARD($card, case: "acc") } в { PILE($pile, case: "acc") }. Попробуйте иначе.
rescue-avoid-draw = В прошлый раз вы взяли карту из колоды. Сначала поищите ход.
rescue-avoid-redeal = В прошлый раз вы перевернули сброс. Сначала поищите ход.
