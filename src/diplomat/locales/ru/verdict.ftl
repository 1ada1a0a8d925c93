verdict-name =
    { $verdict ->
        [winnable] Можно выиграть
        [unwinnable] Проиграна
        [unknown] Неясно
       *[thinking] Думаю
    }
verdict-knowing = зная колоду
verdict-winnable =
    { $stock ->
        [true] Да: зная порядок колоды, эту партию ещё можно выиграть.
       *[false] Да: эту партию ещё можно выиграть.
    }
verdict-unwinnable =
    { $stock ->
        [true] Партия проиграна, даже если знать порядок колоды.
       *[false] Партия проиграна, как ни играй.
    }
verdict-unknown = Неясно: тренер пока не нашёл ни победы, ни доказательства, что партия проиграна.
verdict-won = Эта партия выиграна.
verdict-needs-stock = порядок колоды неизвестен, поэтому тренер не может сказать. Советы всё равно работают
verdict-show-me = Покажите
verdict-keep-looking = Искать дальше
verdict-looking = Ищем дальше… { $seconds } с
verdict-stop = Стоп
verdict-go-back = Вернуться к выигрышной позиции
verdict-never-winnable = Эту партию с самого начала нельзя было выиграть.
verdict-no-way-back = Тренер не нашёл победы ни с одного из прежних ходов.
verdict-went-back =
    Назад на { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }, к последней позиции, которую точно можно выиграть.
verdict-lost-by = Партия проиграна на ходу { $move }.
