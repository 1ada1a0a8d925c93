tool-menu = Меню
tool-new = Новая
tool-restart = Заново
tool-waste = В сбросе
tool-piles = Стопки
tool-undo = Назад
tool-redo = Вперёд
tool-rules = Правила
tool-keys = Клавиши
tool-settings = Настройки
tool-tip = { $label } ({ $key })

region-aids = Помощь в расчёте
region-messages = Сообщения
region-game = Партия
region-play = Ходы
region-more = Справка и настройки
board-help = Стрелки переводят от стопки к стопке. Enter выбирает карту и кладёт её. Знак вопроса показывает остальные клавиши.

table-game = { GAME($game) }
table-deal = Расклад { $deal }
table-own-position = Ваша позиция
table-lesson = Урок
table-puzzle = Задача { $number }
table-practice = Тренировка
table-deal-practice = Расклад { $deal }, тренировка
table-deal-challenge = Расклад { $deal }, вызов
table-deal-daily =
    { $grade ->
        [gentle] Очень лёгкий
       *[other] Расклад дня
    }, { DATE($day, month: "short", day: "numeric") }
table-deal-graded =
    № { $deal }, { $grade ->
        [gentle] очень лёгкий
        [easy] лёгкий
        [medium] средний
        [hard] трудный
       *[winnable] решаемый
    }
table-tab = { GAME($game) } · { $what } · Diplomat Solitaire
table-opened =
    { LIST($about, type: "commas") }{ $moves ->
        [0] .
       *[other] , после хода { $moves }.
    }

table-play-anyway = Всё равно пойти
table-pause = Пауза
table-resume = Продолжить
table-paused = Пауза
table-moves-not-made = Эту партию продолжили в другом месте. Стол обновился, а ваши ходы не сделаны.
table-move-not-made = Эту партию продолжили в другом месте. Стол обновился, а ваш ход не сделан.
table-slow = Diplomat Solitaire не отвечает.
table-gone = Diplomat Solitaire не отвечает. Запустите программу снова, и игра продолжится.
table-saved = Партия сохранена.
table-unsaved = Последние ходы ещё не сохранены: не закрывайте страницу.
table-connected = Связь восстановлена.

offer-one-tap = Ходить одним нажатием?
offer-one-tap-yes = Да, включить
offer-one-tap-taken = Нажмите на карту, чтобы сделать ход, или перетащите её на нужное место. Выключить это можно в настройках.
offer-wings = Многие раскладывают «Дипломата» крыльями: ряды по обе стороны от домов.
offer-wings-yes = Попробовать
offer-wings-taken = Правила те же. Играйте с внешнего конца каждого ряда. Вернуть столбцы можно в меню.

menu-this-game = Эта партия
menu-coach = Тренер
menu-table = Стол
menu-more = Ещё
menu-go-back = Назад к оставленной партии
menu-copy-link = Копировать ссылку
menu-challenge = Бросить вызов другу
menu-compare = Сравнить результаты
menu-list-moves = Список ходов
menu-to-wings = Разложить крыльями
menu-to-columns = Разложить столбцами
menu-left-hand = Отразить для левой руки
menu-right-hand = Отразить для правой руки
menu-strategy = Стратегия
menu-games = Другие игры
menu-statistics = Статистика и история
menu-transfer = Импорт и экспорт

sheet-close = Закрыть
sheet-more = Ещё
strip-less = Свернуть

waste-title =
    Сброс: { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[other] { $count } карт
    }
waste-about = Карты, которые вы взяли и не сыграли. Ходить можно только первой.
waste-about-piles = Верхняя карта каждой стопки идёт первой.
waste-underlined = Подчёркнуты карты, которые пойдут в дома следующими.
waste-empty = Сброс пуст. Сюда ложатся карты, взятые из колоды.
waste-nothing-covered = Накрытых карт нет.
waste-dock =
    { $shown ->
        [true] Убрать карты сброса со стола
       *[false] Держать эти карты на виду
    }
waste-to-come =
    { $shown ->
        [true] Скрыть список карт колоды
       *[false] Показать, что ещё в колоде
    }
aid-waste = Сброс, начиная с верхней
aid-to-come = Ещё в колоде

turned-title = Какую карту вы открыли?
turned-type = Введите её или выберите ниже
turned-submit = Выбрать
turned-unread = Напишите достоинство и масть, например 7 червей или 10 бубен.
turned-none-left = В колоде больше нет { CARD($card, case: "gen") }.
correct-title = Исправить карту
correct-about = Выберите карту, которую назвали неверно. Последняя идёт первой. Ваши ходы сохранятся.
correct-choice = Карта { $number }: { CARD($card) }
correct-which = Не { CARD($card) }, а…

read-no-pile = Сначала перейдите стрелками к стопке или выберите её карту.
read-tops = Верхние карты. { $tops }
read-top = { $number }, { CARD($card) }.
read-top-empty = { $number }, пусто.
read-needed = Домам нужны: { LIST($cards, of: "CARD", type: "commas") }.
moves-title = Ходы
moves-none = Ходов больше нет.
moves-draw = Взять карту
moves-redeal = Пересдать
moves-move =
    { $more ->
        [0] { CAP(CARD($card)) }
       *[other] { CAP(CARD($card)) } и ещё { $more } сверху
    }, из { PILE($from, case: "gen") } в { LIST($to, of: "PILE", case: "acc", type: "or") }
moves-anywhere = { CAP(CARD($card)) }, из { PILE($from, case: "gen") } в { ROW(case: "acc") } на выбор
find-title = Найти карту
find-type = Карта или достоинство, например 7 червей или тузы
find-submit = Найти
find-unread = Напишите карту, например 7 червей или дама треф, или достоинство, например тузы.
find-on-top = { CAP(CARD($card)) } лежит сверху в { PILE($pile, case: "prep") }.
find-under =
    { CAP(CARD($card)) } лежит в { PILE($pile, case: "prep") }, под { $count ->
        [one] { $count } картой.
        [few] { $count } картами.
       *[other] { $count } картами.
    }
find-up = { CAP(CARD($card)) } лежит в { PILE($pile, case: "prep") }.
find-in-stock =
    { $count ->
        [1] { CAP(CARD($card)) } есть в колоде.
       *[other] { CAP(CARD($card)) }: обе такие карты в колоде.
    }

won-title = Вы выиграли
won-welcome = С возвращением
won-yesterday = Вы выиграли вчера.
won-earlier = Вы выиграли { DATE($at, month: "long", day: "numeric") }.
won-best =
    Личный рекорд: { $best ->
        [time] самая быстрая победа
        [moves] меньше всего ходов
       *[both] самая быстрая победа и меньше всего ходов
    }
won-statistics = Статистика

keys-without = Без клавиш: перетащите карту или нажмите на неё, а потом на стопку. Двойной щелчок отправляет карту в дом.
keys-group-moves = Ходы
keys-group-game = Партия
keys-group-reading = Чтение
keys-group-coach = Тренер
keys-escape = Esc
keys-enter = Enter
keys-pile = Выбрать верхнюю карту { ROW(case: "gen") } с этим номером или положить карту туда
keys-tenth = То же для { PILE("10", case: "gen") }
keys-run = Та же цифра ещё раз добавляет ещё одну карту цепочки
keys-arrows = Переходить от стопки к стопке
keys-at-pile = Выбрать карту, положить её или взять из колоды
keys-waste = Выбрать карту сброса
keys-foundation = Положить карту в дом
keys-second-foundation = То же, во второй подходящий дом
keys-draw = Взять карту из колоды
keys-redeal = Пересдать, если игра это разрешает
keys-put-back = Снять выбор
keys-undo = Назад: отменить ход (также Z или Ctrl+Z)
keys-redo = Вперёд: вернуть ход (также Ctrl+Y)
keys-finish = Доиграть за меня
keys-new = Новая партия
keys-pause = Пауза или продолжение
keys-list = Этот список
keys-look = Просмотреть сброс
keys-read-pile = Прочитать всю стопку
keys-read-table = Прочитать стол
keys-second-digit = { $digit }… и вторая цифра.
keys-no-pile = { CAP(PILE($pile, case: "gen")) } нет: номера идут от 1 до { $last }.
keys-paused = Игра на паузе. Клавиша P продолжит её.
