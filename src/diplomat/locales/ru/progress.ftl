progress-title = Успехи
progress-choose-game = Игра
progress-all-games = Все игры
progress-reviewing = Разбираем ваши партии: { $done } из { $count }…

progress-advice-habit =
    Поработайте над принципом «{ $name }». { $games ->
        [1] В последней партии
        [one] За { $games } последнюю партию
        [few] За { $games } последние партии
       *[other] За { $games } последних партий
    } его нарушения { $games ->
        [1] отняли у вас
       *[other] отнимали у вас в среднем
    } { $amount ->
        [one] { $amount } пункт
        [few] { $amount } пункта
       *[other] { $amount } пунктов
    }{ $games ->
        [1] .
       *[other] { " " }за партию.
    }
progress-advice-mistake =
    «{ $name }» — самая частая ошибка в { $games ->
        [1] вашей последней партии
       *[other] ваших последних партиях (их { $games })
    }. Поработайте над ней.
progress-advice-none = В последних партиях исправлять нечего, так что попробуйте трудные задачи.
progress-advice-no-games = Доиграйте партию до конца, и здесь будет сказано, над чем поработать.
progress-advice-waiting = Тренер смотрит ваши партии и ищет, над чем поработать.
progress-practise = Потренироваться
progress-hard-puzzles = Трудные задачи
progress-play = Сыграть партию
progress-puzzles = Задачи по теме
progress-retry = Переиграть мои ошибки

progress-how-you-play = Как вы играете
progress-level = Вы играете как тот, кто без помощи выигрывает около <b>{ PERCENT($wins) }</b> партий.
progress-level-low = Вы играете как тот, кто без помощи выигрывает <b>меньше 1 %</b> партий.
progress-level-range = На деле это может быть от { PERCENT($least) } до { PERCENT($most) }.
progress-level-basis = Это оценка для случайных раскладов «Дипломата» по вашим последним партиям (их { $games }) без отмен, помощи и второй попытки. Она откалибрована на программах, а не на людях.
progress-level-unknown = После трёх партий в «Дипломата» без отмен, помощи и второй попытки здесь будет сказано, как часто выигрывает тот, кто играет как вы.

progress-win-rate = Выигранные партии
progress-accuracy = Точность
progress-habits = Принципы игры
progress-habits-about = Сколько пунктов за партию вы теряете, нарушая тот или иной принцип: чем меньше, тем лучше. Один пункт — это один шанс на победу из ста.
progress-mistakes = Частые ошибки
progress-now-won = Выиграно: <b>{ $value }</b>
progress-now-accuracy = <b>{ $value }</b> из 100, в партиях без отмен и помощи
progress-now-points = Потеряно пунктов за партию: <b>{ $value }</b>
progress-now-times = Раз за партию: <b>{ $value }</b>
progress-span = Учтено последних партий: { $games }.
progress-at-first = Вначале: { $first }.
progress-day = { DATE($at, day: "numeric", month: "short", year: "numeric") }
progress-counting = Для точности, принципов и ошибок проигранная попытка считается партией, даже если вы вернулись и выиграли. Разобрано попыток: { $reviewed }.
