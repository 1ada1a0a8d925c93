game-label-lesson = Урок
game-label-practice = Тренировка
game-label-imported = Импорт
game-label-challenge = Вызов
game-label-daily =
    { $grade ->
        [gentle] Очень лёгкий расклад дня
       *[other] Расклад дня
    } за { DATE($day, day: "numeric", month: "long", year: "numeric") }
game-label-graded =
    { $grade ->
        [gentle] Очень лёгкий
        [easy] Лёгкий
        [medium] Средний
        [hard] Трудный
       *[other] Решаемый
    } расклад
game-name-labelled = { $game } · { $label }
game-name-deal = { $game }, расклад { $deal }

game-not-found = сохранённой партии { $id } нет
game-line-not-found = эта попытка больше не хранится: { $id }
game-has-no-move = в этой партии нет хода { $number }
game-would-show-stock = эти ходы открыли бы карту колоды
game-cannot-replay = Сохранённую партию { $id } не удаётся воспроизвести. Остальные целы.
request-malformed = ошибка в запросе, поле { $field }: { $fault }
game-link-no-deal = в ссылке нет номера после deal=: укажите его, например ?deal=123
game-link-switch = в ссылке { $name } принимает on или off, а не { $text }

game-moved-on = Эту партию продолжили в другом месте, и стол обновился.
game-undone = Ход отменён.
game-redone = Ход возвращён.
game-now-after =
    { $number ->
        [0] Снова начало партии.
       *[other] Позиция после хода { $number }.
    }
game-paused = Пауза.
game-resumed = Игра продолжается.
game-won = Вы выиграли!
game-corrected = Вместо { CARD($wrong, case: "gen") } теперь { CARD($card) }. Ваши ходы сохранены.
game-corrected-by-swap = { CAP(CARD($wrong)) } и { CARD($card) } поменялись местами. Ваши ходы сохранены.

game-is-paused = Игра на паузе: сначала продолжите её.
game-no-room =
    Слишком мало пустых мест, чтобы перенести { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[other] { $count } карт
    } по одной.
game-after-new-card = Один из ходов после открытия новой карты невозможен, поэтому отменены все.
game-cannot-finish = Партия пока не может закончиться сама.
game-nothing-to-undo = Отменять нечего.
game-nothing-to-redo = Возвращать нечего.
game-no-such-move = В этой партии нет хода { $number }.
game-too-long = В партии может быть не больше { $most } ходов.
game-foundation-stays = Карта, попавшая в дом, остаётся там.
game-stock-buried = Из колоды можно только взять очередную карту.
game-cannot-correct = С { CARD($card, case: "ins") } вместо { CARD($wrong, case: "gen") } ваш ход { $number } был бы невозможен. { $reason } Отмените ходы до него, а потом исправьте карту.
