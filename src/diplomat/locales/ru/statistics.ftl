statistics-title = Статистика
statistics-empty-title = Партий пока нет
statistics-empty = Здесь будут собираться ваши результаты, отдельно для каждой игры и каждого набора правил.
statistics-play = Сыграть партию
statistics-import = Импортировать копию
statistics-rules = Игра и свои правила
statistics-all-games = Все игры
statistics-results = Результаты

statistics-played = Сыграно
statistics-won = Выиграно
statistics-win-rate = Доля побед
statistics-streak = Серия
statistics-best-streak = Лучшая серия
statistics-time = Время игры
statistics-clean = Побед без помощи
statistics-helped = Прочих побед
statistics-best-time = Лучшее время
statistics-fewest-moves = Меньше всего ходов
statistics-mean-time = Среднее время победы
statistics-mean-moves = Ходов до победы в среднем
statistics-cards-up = Карт в домах
statistics-share = { PERCENT($share) }
statistics-number = { $number }

statistics-wins-caption = Выигранные партии
statistics-figure = Показатель
statistics-wins = Победы
statistics-clean-column = Без помощи
statistics-helped-column = Прочие
statistics-overview-caption = Результаты по играм
statistics-game = Игра
statistics-grades-caption = Победы по сложности
statistics-deal = Расклад
statistics-grade =
    { $grade ->
        [gentle] Очень лёгкий
        [easy] Лёгкий
        [medium] Средний
        [hard] Трудный
        [winnable] Решаемый
       *[none] Случайный или расклад дня
    }
statistics-cards-up-figures = У вас в среднем <b>{ $average }</b> из { $cards }, а рекорд — <b>{ $best }</b>.
statistics-cards-up-points =
    Каждая точка — это { $games ->
        [1] одна партия
        [one] среднее за { $games } партию
        [few] среднее за { $games } партии
       *[other] среднее за { $games } партий
    }, начиная с самой давней.
statistics-day = { DATE($at, day: "numeric", month: "short", year: "numeric") }

statistics-meanings = Что означают эти числа
statistics-played-counts = Партии, выигранные или оставленные ради нового расклада. «Заново» — это вторая попытка той же партии: она считается один раз, по исходу. Начатая партия не считается. Уроки, задачи, тренировки и импортированные партии тоже.
statistics-won-counts = Выигранные партии, с отменами, помощью и второй попыткой или без них.
statistics-clean-counts = Победы без отмен и помощи, с первой попытки.
statistics-helped-counts = Победы с отменами, с помощью тренера или со второй попытки на тех же картах.
statistics-win-rate-counts = Доля выигранных партий среди сыгранных.
statistics-streak-counts = Победы после последней оставленной партии.
statistics-best-streak-counts = Наибольшее число побед подряд, без оставленных партий.
statistics-best-time-counts = Самая быстрая победа. Часы идут с первого хода, не сбрасываются при новой попытке и стоят, пока игра на паузе или скрыта. Среднее считается только по победам.
statistics-fewest-moves-counts = Самая короткая победа. Взятые карты и автоматические ходы считаются, а отменённые — нет. Среднее считается только по победам.
statistics-time-counts = Время на часах во всех партиях: выигранных, оставленных и начатых.
statistics-cards-up-counts = Карты в домах в лучшей попытке партии. При победе там все карты.

statistics-afresh = Обнулить…
statistics-afresh-title = Обнулить статистику
statistics-afresh-about = Считаться будут только партии, которые закончатся после этого. История и расклады дня останутся, а отменить это можно в любой момент.
statistics-afresh-one = Только для игры «{ $game }»
statistics-afresh-all = Для всех игр
statistics-afresh-since = Все игры считаются с { DATE($at, dateStyle: "long") }, когда вы обнулили статистику.
statistics-afresh-since-one = Игра «{ $game }» считается с { DATE($at, dateStyle: "long") }, когда вы обнулили статистику.
statistics-afresh-undo = Снова считать прежние партии

history-title = История
history-show = Показать
history-every = Все результаты
history-playing = Идёт
history-won = Выиграна
history-left = Оставлена
history-left-choice = Оставлена
history-deleted = Удалена
history-more = Показать более ранние
history-shown = Показано { $shown } из { $total }.
history-none = Таких партий нет.
history-when = { DATE($at, dateStyle: "medium", timeStyle: "short") }
history-other-tries =
    ещё { $count ->
        [one] { $count } попытка
        [few] { $count } попытки
       *[other] { $count } попыток
    }
history-open = Открыть
history-resume = Продолжить
history-review = Разбор
history-export = Экспорт
history-delete = Удалить
history-bring-back = Вернуть
history-button = { $action }: { $game }
