### Русский. Переведено языковой моделью; носители языка перевод ещё не проверяли. Обращение: вы.
###
### stock колода · waste сброс · foundation дом · space пустое место · run цепочка · row ряд
### column столбец · pile стопка · suit масть · rank достоинство · draw взять из колоды · move ход
### deal расклад · game партия (сыгранная), игра (вариант) · redeal пересдача · hint совет
### coach тренер · review разбор · puzzle задача · habit принцип · backup резервная копия
### gentle очень лёгкий · pick up выбрать · buried завалена · face down закрыта · point пункт
###
### case: "gen", "dat", "acc", "ins" или "prep". art: "other" даёт «вторая семёрка червей».

name-card =
    { $art ->
        [other] { name-second } { name-rank } { name-of-suit }
       *[none] { name-rank } { name-of-suit }
    }

name-rank =
    { $form ->
        [plural]
            { $rank ->
                [A] тузы
                [J] валеты
                [Q] дамы
                [K] короли
               *[other] { name-stem }и
            }
       *[plain]
            { $rank ->
                [A] туз{ name-ending-m }
                [J] валет{ name-ending-m }
                [K]
                    { $case ->
                       *[nom] король
                        [gen] короля
                        [dat] королю
                        [acc] короля
                        [ins] королём
                        [prep] короле
                    }
                [Q]
                    { $case ->
                        [gen] дамы
                       *[nom] дам{ name-ending-f }
                    }
               *[other] { name-stem }{ name-ending-f }
            }
    }

name-stem =
    { $rank ->
       *[2] двойк
        [3] тройк
        [4] четвёрк
        [5] пятёрк
        [6] шестёрк
        [7] семёрк
        [8] восьмёрк
        [9] девятк
        [T] десятк
    }

name-ending-f =
    { $case ->
       *[nom] а
        [gen] и
        [dat] е
        [acc] у
        [ins] ой
        [prep] е
    }

name-ending-m =
    { $case ->
       *[nom] { "" }
        [gen] а
        [dat] у
        [acc] а
        [ins] ом
        [prep] е
    }

name-second =
    { $rank ->
        [A] { name-second-m }
        [J] { name-second-m }
        [K] { name-second-m }
       *[other]
            { $case ->
               *[nom] вторая
                [gen] второй
                [dat] второй
                [acc] вторую
                [ins] второй
                [prep] второй
            }
    }

name-second-m =
    { $case ->
       *[nom] второй
        [gen] второго
        [dat] второму
        [acc] второго
        [ins] вторым
        [prep] втором
    }

name-suit =
    { $suit ->
       *[C] трефы
        [S] пики
        [H] черви
        [D] бубны
    }

name-of-suit =
    { $suit ->
       *[C] треф
        [S] пик
        [H] червей
        [D] бубен
    }

name-row =
    { $form ->
        [plural]
            { $word ->
               *[row]
                    { $case ->
                       *[nom] ряды
                        [gen] рядов
                        [ins] рядами
                        [prep] рядах
                    }
                [column]
                    { $case ->
                       *[nom] столбцы
                        [gen] столбцов
                        [ins] столбцами
                        [prep] столбцах
                    }
                [pile]
                    { $case ->
                       *[nom] стопки
                        [gen] стопок
                        [ins] стопками
                        [prep] стопках
                    }
            }
       *[plain] { name-row-word }
    }

name-row-word =
    { $word ->
       *[row]
            { $case ->
               *[nom] ряд
                [gen] ряда
                [dat] ряду
                [ins] рядом
                [prep] ряду
            }
        [column]
            { $case ->
               *[nom] столбец
                [gen] столбца
                [dat] столбцу
                [ins] столбцом
                [prep] столбце
            }
        [pile] стопк{ name-ending-f }
    }

name-pile =
    { $kind ->
        [stock]
            { $case ->
                [gen] колоды
               *[nom] колод{ name-ending-f }
            }
        [waste] сброс{ name-ending-thing }
        [foundation]
            { $number ->
                [none] дом{ name-ending-thing }
               *[other] дом{ name-ending-thing } { $number }
            }
       *[tableau] { name-row-word } { $number }
    }

name-ending-thing =
    { $case ->
       *[nom] { "" }
        [gen] а
        [dat] у
        [ins] ом
        [prep] е
    }

name-game =
    { $it ->
       *[diplomat] Дипломат
        [lady-palk] Леди Полк
        [rows-of-four] Ряды по четыре
        [forty-thieves] Сорок разбойников
        [josephine] Жозефина
        [congress] Конгресс
        [parliament] Парламент
        [beleaguered-castle] Осаждённый замок
        [colorado] Колорадо
    }

verbatim = { $text }
as-sentence = { CAP($text) }.
