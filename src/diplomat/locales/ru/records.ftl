record-not-an-object = запись партии — это объект с полями version, start и moves
record-lacks-field = в записи нет "{ $name }"
record-too-many-moves = в записи больше допустимых { $most } ходов
record-in-start = в начальной позиции записи: { $fault }
record-in-move = ход { $number }: { $fault }
record-illegal-move = ход { $number } ({ $move }) невозможен: { $reason }
record-bad-version =
    версия { $what ->
        [backup] резервной копии
       *[record] записи
    } должна быть целым числом, а не { $value }
record-newer-version =
    у этой { $what ->
        [backup] резервной копии
       *[record] записи
    } версия { $value }, из более нового выпуска Diplomat Solitaire: обновите программу, чтобы прочитать её
record-bad-refusal = элементу { $number } списка "refused" нужны верные after, move и code
record-not-a-list = "{ $name }" должно быть списком, а не { $value }
record-not-move-numbers = "{ $name }" должно быть списком номеров ходов

setting-too-many = настроек может быть не больше { $most }
setting-bad-name = { $value } — не имя настройки
setting-not-a-switch = настройка { $name } принимает true или false, а не { $value }
setting-bad-value = настройка { $name } принимает true, false, число или текст до { $most } знаков, а не { $value }
