bad-card = { $text } — не карта: пишите достоинство и масть, например Т♥ или 10D
bad-move = { $text } — не ход: пишите d, r, 3-5, w-5, 3-f или 3-5x4
bad-deal = { $text } — не номер расклада: нужно целое число от 1, не длиннее двадцати цифр, или от ms1 до { $last }

file-too-large =
    это слишком много для { $what ->
        [backup] резервной копии
        [position] позиции
       *[game] позиции или записи партии
    }: предел — { $megabytes } МБ
file-not-text = это не текстовый файл или это UTF-16 без метки порядка байтов: сохраните его как обычный текст в UTF-8
file-not-utf8 = строка { $text } не в UTF-8, и какая-то карта могла не прочитаться: сохраните файл в UTF-8
file-empty = читать нечего: тут пусто
file-cut-short = файл обрывается на строке { $line }
file-broken-json = ошибка в JSON: строка { $line }, столбец { $column }
file-deep-json = в JSON слишком глубокая вложенность
file-long-number = в JSON слишком длинное число
file-field-twice = в JSON { $text } указано дважды
file-is-backup = это резервная копия многих партий: импортируйте её
file-other-game = это { $title }, а запрошены другая игра или другие правила
file-at-line = строка { $line }: { $fault }
file-in-pile = в { PILE($pile, case: "prep") }: { $fault }
file-faults = { $first }; { $second }

which-from-title = Судя по заголовку, это «{ $title }».
which-assumed = Игра не указана, поэтому выбрана игра «{ $title }».
which-ask = Игра не указана, а по картам похоже, что это { LIST($games, of: "GAME", type: "or") }. Укажите её строкой вроде "Игра: { $name }"
which-ask-after-fault = если это «{ GAME($game) }», то { $fault }. { which-ask }
which-two-titles = в заголовке названо несколько игр: добавьте строку вроде "Игра: congress"

position-not-object = позиция — это объект с полями tableau, foundations, waste и stock
position-lacks = в позиции нет "{ $field }"
position-no-stock = в игре «{ GAME($game) }» нет ни колоды, ни сброса
position-too-few = не указано карт: { $count }, а в колоде их бывает не больше { $most }
position-one-card-waste = в игре «{ GAME($game) }» в сбросе одна карта, а не { $count }
position-redeals = redeals_used здесь должно быть от 0 до { $most }, а не { $text }
position-not-lists = "{ $field }" должно быть списком списков карт, а не { $text }
position-rows = в игре «{ $title }» { ROW(case: "gen", form: "plural") } должно быть { $wanted }, а не { $count }
position-foundations = в игре «{ $title }» домов должно быть { $wanted }, а не { $count }
position-not-list = для { PILE($pile, case: "gen") } нужен список карт, а не { $text }
position-long-pile = карт в { PILE($pile, case: "prep") }: { $count }, а это больше двух колод
position-long-foundation = карт в { PILE($pile, case: "prep") }: { $count }, а в собранном доме их 13
position-wrong-card = в { PILE($pile, case: "prep") } на месте { $wanted } лежит { $card }
position-surplus =
    { $card } встречается { $packs ->
        [1] второй
       *[other] третий
    } раз, в { PILE($pile, case: "prep") }
position-surplus-also = { position-surplus } (ещё в { LIST($others, of: "PILE", case: "prep") })
position-missing =
    не хватает { $count ->
        [1] карты
       *[other] карт
    } { LIST($cards) }
position-many-missing = не хватает карт { LIST($cards, type: "commas") } и ещё { $more }

board-none = позиции здесь нет: пишите по стопке в строке, например "Ряд 1: 3♦ 8♦"
board-too-many-lines = позиции здесь нет: строк больше { $most }
board-long-line = в ней больше { $most } знаков
board-pile-twice = { PILE($pile) } встречается дважды
board-label-twice = { $text } повторяет одну из строк выше
board-no-label = у строки { $text } нет знакомой подписи: начните её со слов Ряд 1, Дом 1, Сброс или Колода либо со знака #, чтобы сделать комментарием
board-maybe-rule = { $text } похоже на правило: запишите его так: "Правила: redeals=1" — или начните строку со знака #, чтобы сделать комментарием
board-hidden-waste = пропущены первые карты сброса ({ $count }): перечислите все
board-free-cells = ни в одной из этих игр нет свободных ячеек
board-redeals = число пересдач должно быть числом, а не { $text }
board-stock-count = указано, что карт в колоде { $said }, а по остальным стопкам выходит { $count }
board-no-such-row = в игре «{ GAME($game) }» нет { PILE($pile, case: "gen") }: номера идут от 1 до { $last }
board-row-missing = не хватает { PILE($pile, case: "gen") }: если там пусто, напишите "{ CAP(PILE($pile)) }: -"
board-other-shape = { $fault }. Если { ROW(case: "gen", form: "plural") } у вас { $count }, добавьте "Правила: piles={ $count }"
board-both-ways = стопкой может быть и каждая строка, и каждый столбец: начните строки с подписей вроде "Ряд 1:" или поставьте над столбцами 1 2 3…
board-no-column = неясно, в каком столбце { $text }: выровняйте карты или пишите -, где карты нет
board-gap = над { $text } пропуск: каждая стопка должна начинаться с первой строки
board-letter = { $letter } здесь может означать и { RANK($rank, case: "acc") }, и { RANK($other, case: "acc") }: пишите все достоинства буквами одного языка, а десятку — как 10
board-no-foundation = в игре «{ GAME($game) }» нет дома { $number }
board-foundation-order = в { PILE($pile, case: "prep") } карты должны идти по порядку в одной масти, а не { $cards }
board-no-foundation-left = для { $card } не осталось дома ({ SUIT($card) }): укажите только верхнюю карту каждого дома или дайте каждому дому свою строку
board-up-or-down = { $card } в { PILE($pile, case: "prep") } может идти и вверх, и вниз: дайте этому дому свою строку со всеми картами
board-solvitaire-pile = в этом раскладе Solvitaire есть "{ $field }", а ни в одной из этих игр такого нет
