### Deutsch. Von einem Sprachmodell übersetzt, noch nicht von Muttersprachlern geprüft. Anrede: du.
###
### stock Talon · waste Ablage · foundation Zielstapel („ins Ziel legen“) · space Lücke · run Folge
### row Reihe · column Spalte · pile Stapel · suit Farbe · rank Wert · draw ziehen · move Zug
### deal Blatt · game Partie (gespielt), Spiel (Variante) · redeal neuer Durchgang · hint Tipp
### coach Trainer · review Analyse · puzzle Aufgabe · habit Faustregel · backup Sicherung
### gentle sehr leicht · tangled ungeordnet · buried begraben · drag schieben · Settings Optionen
###
### case: "acc" oder "dat". art: "the", "a", "no", "other" oder "none"; eine Karte hat sonst "the".

name-card =
    { $art ->
        [none] { name-card-bare }
        [a] { name-ein } { name-card-bare }
        [no] k{ name-ein } { name-card-bare }
        [other] { name-der } { name-andere } { name-card-bare }
       *[the] { name-der } { name-card-bare }
    }

name-card-bare = { name-suit }-{ name-rank-word }

name-rank =
    { $form ->
        [plural]
            { $rank ->
                [A] Asse
                [J] Buben
                [Q] Damen
                [K] Könige
                [6] Sechsen
               *[other] { name-rank-word }en
            }
       *[plain]
            { $art ->
                [a] { name-ein } { name-rank-word }
               *[none] { name-rank-word }
            }
    }

name-rank-word =
    { $rank ->
       *[A] Ass
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
        [T] Zehn
        [J]
            { $case ->
               *[nom] Bube
                [acc] Buben
                [dat] Buben
            }
        [Q] Dame
        [K] König
    }

name-suit =
    { $suit ->
       *[C] Kreuz
        [S] Pik
        [H] Herz
        [D] Karo
    }

name-der =
    { $rank ->
        [A]
            { $case ->
               *[nom] das
                [dat] dem
            }
        [J] { name-der-m }
        [K] { name-der-m }
       *[other] { name-der-f }
    }

name-der-m =
    { $case ->
       *[nom] der
        [acc] den
        [dat] dem
    }

name-der-f =
    { $case ->
       *[nom] die
        [dat] der
    }

name-ein =
    { $rank ->
        [A]
            { $case ->
               *[nom] ein
                [dat] einem
            }
        [J] { name-ein-m }
        [K] { name-ein-m }
       *[other] { name-ein-f }
    }

name-ein-m =
    { $case ->
       *[nom] ein
        [acc] einen
        [dat] einem
    }

name-ein-f =
    { $case ->
       *[nom] eine
        [dat] einer
    }

name-andere =
    { $case ->
       *[nom] andere
        [dat] anderen
        [acc]
            { $rank ->
                [J] anderen
                [K] anderen
               *[other] andere
            }
    }

name-row =
    { $form ->
        [plural]
            { $word ->
                [pile]
                    { $case ->
                        [dat] Stapeln
                       *[nom] Stapel
                    }
               *[other] { name-row-word }n
            }
       *[plain]
            { $art ->
                [a]
                    { $word ->
                        [pile] { name-ein-m } Stapel
                       *[other] { name-ein-f } { name-row-word }
                    }
                [the]
                    { $word ->
                        [pile] { name-der-m } Stapel
                       *[other] { name-der-f } { name-row-word }
                    }
               *[none] { name-row-word }
            }
    }

name-row-word =
    { $word ->
       *[row] Reihe
        [column] Spalte
        [pile] Stapel
    }

name-pile =
    { $kind ->
        [stock] { name-der-m } Talon
        [waste] { name-der-f } Ablage
        [foundation]
            { $number ->
                [none] { name-ein-m } Zielstapel
               *[other] Zielstapel { $number }
            }
       *[tableau] { name-row-word } { $number }
    }

name-game =
    { $it ->
       *[diplomat] Diplomat
        [lady-palk] Lady Palk
        [rows-of-four] Rows of Four
        [forty-thieves] Vierzig Räuber
        [josephine] Josephine
        [congress] Kongress
        [parliament] Parlament
        [beleaguered-castle] Belagerte Burg
        [colorado] Colorado
    }

verbatim = { $text }
as-sentence = { CAP($text) }.
