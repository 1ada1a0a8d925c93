### The names of things. A function such as CARD($card) gives the message name-card, with the
### function's options and these parts of its argument: $it, $rank, $suit, and for a pile $kind,
### $number and $word (row, column or pile).

# "ten of diamonds"
name-card = { RANK($it) } of { SUIT($it) }

# "ten"; with form: "a", "a ten"; with form: "plural", "tens"
name-rank =
    { $form ->
        [a]
            { $rank ->
                [A] an ace
                [8] an eight
               *[other] a { RANK($it) }
            }
        [plural]
            { $rank ->
                [6] sixes
               *[other] { RANK($it) }s
            }
       *[plain]
            { $rank ->
               *[A] ace
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
                [T] ten
                [J] jack
                [Q] queen
                [K] king
            }
    }

name-suit =
    { $suit ->
       *[C] clubs
        [S] spades
        [H] hearts
        [D] diamonds
    }

# "row", "column" or "pile", as suits the game and the layout; with form: "plural", "rows"
name-row =
    { $form ->
        [plural] { $word }s
       *[plain] { $word }
    }

# "row 3", "the waste", "foundation 2"
name-pile =
    { $kind ->
        [stock] the stock
        [waste] the waste
        [foundation]
            { $number ->
                [none] a foundation
               *[other] foundation { $number }
            }
       *[tableau] { ROW() } { $number }
    }

name-game =
    { $it ->
       *[diplomat] Diplomat
        [lady-palk] Lady Palk
        [rows-of-four] Rows of Four
        [forty-thieves] Forty Thieves
        [josephine] Josephine
        [congress] Congress
        [parliament] Parliament
        [beleaguered-castle] Beleaguered Castle
        [colorado] Colorado
    }

verbatim = { $text }
as-sentence = { CAP($text) }.

# A small number as a word. Digits will do.
name-count =
    { $it ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [20] twenty
       *[other] { $it }
    }
