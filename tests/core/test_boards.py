"""Boards from other programs, boards that name no game, and all that we print ourselves."""

import json
import re
from itertools import zip_longest

import pytest

from diplomat import Game, InvalidInput
from diplomat.core.facts import full_title, house_rule_names
from diplomat.core.formats.documents import read_document
from diplomat.core.formats.house_rules import read_house_rules
from diplomat.core.formats.notation import position_to_dict
from diplomat.core.messages import english
from diplomat.core.rules import HOUSE_RULE_CHOICES, find_rules
from harness.positions import EVERY_KEY, dealt, wander, winning_game, without_stock_order
from harness.reference import FOLDER, reference_rows

CASTLE = "beleaguered-castle"


def read(text, game=None):
    return read_document(text.encode(), game)


def bare_rows(game, start=""):
    return "".join(f"{start}{' '.join(row)}\n" for row in game.to_dict()["tableau"])


def solver_tops(game):
    piles = game.to_dict()["foundations"]
    return " ".join(f"{pile[-1][1]}-{pile[-1][0]}" if pile else "H-0" for pile in piles)


@pytest.mark.parametrize("folder", ["boards", "typed"])
def test_the_reference_boards(folder):
    for row in reference_rows(f"{folder}/expected.jsonl"):
        document = read_document((FOLDER / folder / row["file"]).read_bytes(), row["game"])
        assert position_to_dict(document.record.position) == row["position"], row["file"]


def in_columns(game, separator, heading=None, width=0, blank=""):
    table = game.to_dict()
    lines = [*zip_longest(*table["tableau"], fillvalue=blank)]
    if heading is not None:
        lines.insert(0, [f"{heading}{n}" for n in range(1, len(table["tableau"]) + 1)])
    grid = [separator.join(cell.replace("T", "10").ljust(width) for cell in line) for line in lines]
    others = re.findall("(?m)^(?:Game|Foundation|Waste|Stock).*", str(game))
    return "\n".join([*grid, *others])


@pytest.mark.parametrize("heading", [None, "", "Row ", "Spalte #"])
@pytest.mark.parametrize(
    ("separator", "width", "blank"),
    [("\t", 0, ""), (",", 0, ""), (";", 0, ""), (" | ", 3, ""), (" ", 10, ""), (" ", 0, "-")],
)
def test_one_pile_to_a_column_even_or_not(separator, width, blank, heading):
    for game in (Game.deal(3), Game.deal(3, "forty-thieves"), wander("diplomat", 4, 30)):
        text = in_columns(game, separator, heading, width, blank)
        assert read(text).record.position == game.position, text


def test_headings_settle_which_pile_a_column_is():
    for game in (Game.deal(3, house_rules={"depth": 8}), castle_with_empty_rows(0, 3)):
        text = in_columns(game, "\t", "Row ")
        backwards = re.sub(r".*\t.*", lambda line: "\t".join(line[0].split("\t")[::-1]), text)
        for each in (text, backwards):
            assert read(each).record.position.tableau == game.position.tableau
    with pytest.raises(InvalidInput, match="row 5 is not listed"):
        read(in_columns(Game.deal(3, house_rules={"piles": 4, "depth": 8}), "\t", "Row "))


def test_lines_that_fit_both_ways_get_a_question_and_others_fit_one():
    square = Game.deal(3, house_rules={"depth": 8})
    with pytest.raises(InvalidInput, match="each line could be a pile, or each column"):
        read(bare_rows(square))
    long_rows = Game.deal(3, house_rules={"piles": 4, "depth": 8})
    rows = read(f"Rules: piles=4, depth=8\n{bare_rows(long_rows)}").record.position.tableau
    assert rows == long_rows.position.tableau
    assert read(bare_rows(long_rows)).record.position.tableau == tuple(zip(*rows, strict=True))


@pytest.mark.parametrize(
    ("last", "fault"), [("   2H", "which column '2H' is in"), ("-\n2H", "'2H' has a gap above")]
)
def test_a_card_is_never_guessed_into_a_column(last, fault):
    with pytest.raises(InvalidInput, match=fault):
        read(f"Game: diplomat\n{'    '.join(['AC', 'AS', 'AH', 'AD'] * 2)}\n{last}")


def castle_with_empty_rows(*empty):
    """Hearts are up to the three, and these rows' cards lie on the row before the last."""
    table = Game.deal(9, CASTLE).to_dict()
    table["foundations"][2] += ["2H", "3H"]
    rows = [[card for card in row if card not in ("2H", "3H")] for row in table["tableau"]]
    for index in empty:
        rows[6], rows[index] = rows[6] + rows[index], []
    return Game.from_dict(table | {"tableau": rows})


@pytest.mark.parametrize("empty", [(), (0,), (2, 3), (7,)])
def test_boards_of_pysolfc_and_fc_solve(empty):
    game = castle_with_empty_rows(*empty)
    pysolfc = f"Founds: {solver_tops(game)}\n{bare_rows(game)}"
    fc_solve = f"Foundations: {solver_tops(game)}\nFreecells:  -  -\n{bare_rows(game, ': ')}"
    for text in (pysolfc, pysolfc.strip().replace("T", "10"), fc_solve):
        assert read(text, CASTLE).record.position == game.position


def test_a_talon_above_the_rows_is_in_drawing_order():
    game = Game.deal(4, "forty-thieves")
    text = f"Talon: {' '.join(game.to_dict()['stock'])}\n{bare_rows(game)}"
    assert read(text, "Big Forty").record.position == game.position


@pytest.mark.parametrize("ranks", [{"T": "10"}, {"A": "1", "T": "10", "J": "11", "K": "13"}])
def test_solvitaires_json_has_its_stock_reversed(ranks):
    game = winning_game(70)
    table = game.to_dict()
    fields = {
        "tableau piles": table["tableau"],
        "foundations": [card for pile in table["foundations"] for card in pile],
        "stock": table["stock"][::-1],
        "waste": table["waste"],
    }
    text = json.dumps(fields).translate(str.maketrans(ranks))
    assert read(text).record.position == game.position


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"tableau piles": [["AH"]], "cells": ["2H"]}', 'has "cells"'),
        ('{"tableau piles": {"count": 8}}', "must be a list of lists"),
        ('{"tableau piles": [[5]]}', "in row 1, 5 is not a card"),
        ("Freecells: 3H -\nAH 2H", "line 1: none of these games has free cells"),
        ("AH 2H\n3H 4H 1H\n", "line 2: in row 2, '1H' is not a card"),
    ],
)
def test_a_board_of_some_other_game_is_refused(text, message):
    with pytest.raises(InvalidInput, match=message):
        read(text)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        *((title, "forty-thieves") for title in ("40 Thieves", "Le Cadran", "big forty, again")),
        ("President’s Cabinet", "congress"),
        ("Laying Siege", CASTLE),
    ],
)
def test_a_title_may_name_the_game_by_another_name(title, name):
    game = Game.deal(3, name)
    document = read(f"{title}\n{bare_rows(game)}")
    assert document.record.position.tableau == game.position.tableau
    assert document.assumption == f"Its title says that it is {game.position.rules.title}."


def test_an_assumed_game_is_said(cli):
    rows = bare_rows(Game.deal(1))
    ran = cli("show", "-", "--json", input=rows)
    assert json.loads(ran.out) == without_stock_order(Game.deal(1)).to_dict()
    assert ran.err == "standard input: It names no game, so Diplomat was assumed.\n"
    assert cli("show", "-", "--game", "lady-palk", input=rows).err == ""


@pytest.mark.parametrize(
    ("text", "suggested"),
    [
        (bare_rows(Game.deal(3, CASTLE)), "Beleaguered Castle"),
        (bare_rows(Game.deal(3, CASTLE)).replace("9H", "9D"), "Beleaguered Castle"),
        (str(castle_with_empty_rows(1)).partition("\n")[2], "Beleaguered Castle"),
        (bare_rows(Game.deal(3, "josephine")), "Forty Thieves or Josephine"),
        (bare_rows(Game.deal(3, "colorado")), "Colorado"),
        (str(Game.deal(3, "congress")).partition("\n")[2], "Congress"),
        (
            re.sub('"game": "congress", ', "", json.dumps(dealt("congress", 3).to_dict())),
            "Congress",
        ),
    ],
    ids=lambda value: value[:12],
)
def test_a_shape_that_suggests_another_game_gets_a_question(text, suggested):
    with pytest.raises(InvalidInput, match=f"the cards suggest {suggested}. Say which"):
        read(text)


def test_every_house_rule_reads_back_from_its_words():
    for name, values in HOUSE_RULE_CHOICES.items():
        for value in values:
            for game in ("josephine", "congress"):
                rules = find_rules(game, {"spaces": "kings", name: value})
                words = ", ".join(map(english, house_rule_names(rules)))
                assert read_house_rules(words) == dict(rules.house_rules), words
    assert read_house_rules("2 redeals and aces up.") == {"redeals": 2, "aces_up": True}


@pytest.mark.parametrize("key", [*EVERY_KEY, "diplomat+depth=5+piles=7"])
def test_what_we_print_reads_back(cli, key):
    start, later = dealt(key, 5), wander(key, 5, 12)
    rules = start.position.rules
    assert Game.from_text(str(start)).number == "5"
    for game in (start, later):
        assert cli("show", "-", input=str(game)).out == f"{game}\n"
    piles = re.sub("(?m)^(Game|House rules):.*", "", str(later))
    words = ", ".join(map(english, house_rule_names(rules))).lower() or "none"
    for heading in (
        full_title(rules),
        f"Game: {full_title(rules)}",
        f"Game: {key}",
        f"Game: {rules.title}\nHouse rules: {words}",
    ):
        assert read(f"{heading}\n{piles}").record.position == later.position


@pytest.mark.parametrize("key", ["diplomat+piles=9+redeals=1", "colorado", CASTLE])
def test_the_terminals_table_reads_back(cli, key):
    game = dealt(key, 5)
    name, *house_rules = key.split("+")
    shown = cli("play", 5, "-g", name, "-r", ",".join(house_rules), "--no-autoplay").out
    table = re.search(r"(?s)[^\n]*, move 0\n.*?\n *(Stock|Row 8(?!.*Stock))[^\n]*", shown)[0]
    assert read(table).record.position == without_stock_order(game).position


def test_a_deal_number_that_the_cards_contradict_is_dropped(cli):
    text = str(Game.deal(5)).replace("Deal: 5", "Deal: 6")
    assert Game.from_text(text).number is None
    assert "Deal" not in cli("show", "-", input=text).out
