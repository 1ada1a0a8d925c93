import json
import re

import pytest

from diplomat import Game, InvalidInput
from diplomat.core.formats.documents import read_game
from harness.positions import wander, winning_game, without_stock_order

GAME = winning_game(70)
TEXT = str(GAME)
CARD = r"\b([2-9ATJQK])([CSHD])\b"
SIGNS = dict(zip("CSHD", "♣♠♥♦", strict=True))


def read(text, **options):
    return read_game(text if isinstance(text, bytes) else text.encode(), **options).position


def respelt(spell):
    return re.sub(CARD, lambda card: spell(card[1].replace("T", "10"), card[2]), TEXT)


def in_language(labels, ranks):
    letters = dict(zip("JQKA", ranks, strict=True))
    text = respelt(lambda rank, suit: letters.get(rank, rank) + SIGNS[suit])
    for english, label in zip(("Row", "Foundation", "Waste", "Stock"), labels.split(), strict=True):
        text = text.replace(english, label)
    return text


def without(label, text=TEXT):
    return re.sub(f"(?m)^{label}.*\n?", "", text)


def foundation_tops():
    tops = [pile[-1] for pile in GAME.to_dict()["foundations"] if pile]
    return without("Foundation") + f"\nFoundations: {', '.join(tops)}"


AS_PEOPLE_WRITE = {
    "ten as 10, in lower case": respelt(lambda rank, suit: (rank + suit).lower()),
    "upper case": TEXT.upper(),
    "suit signs": respelt(lambda rank, suit: rank + SIGNS[suit]),
    "emoji": respelt(lambda rank, suit: rank + SIGNS[suit] + "\ufe0f"),
    "a space before the suit": respelt(lambda rank, suit: f"{rank} {SIGNS[suit]}"),
    "suit first": respelt(lambda rank, suit: SIGNS[suit] + rank),
    "commas": respelt(lambda rank, suit: f"{rank}{suit},"),
    "no spaces": re.sub(r"(?<=[CSHD]) ", "", TEXT),
    "no colons": re.sub(r"(Row \d|Waste|Stock):", r"\1", TEXT),
    "bare numbers": re.sub(r"Row (\d):", r"\1.", TEXT),
    "a list": re.sub("(?m)^Row", "- Pile", TEXT),
    "a spreadsheet": re.sub(r"(?m)^(.*): (.*)$", r'"\1";"\2";;', TEXT),
    "tabs and hard spaces": TEXT.replace(": ", "\t").replace(" ", "\u00a0"),
    "blank lines and comments": "# mine\n\n" + TEXT.replace("\n", "  # sure?\n\n"),
    "a title": "Tuesday: on the kitchen table\n=======\n" + without("Game"),
    **{
        f"the title {title}": f"{title}\n{without('Game')}"
        for title in (
            *("25 August 2026", "25.08.2026", "2026-08-25", "10:30 on Tuesday", "3", "12", "365"),
            *("1. First try", "7 tries so far", "As promised", "4H club", "Row 3", "Stock", "F1"),
            *("Stock unknown, second try", "Waste of an evening", "Game, set and match"),
            *("House rules at Nana's", "Foundations of play", "On holiday in Colorado"),
        )
    },
    "rows with no labels": re.sub(r"Row \d: ", "", TEXT),
    "rows after the stock": re.sub(
        r"Row \d: ", "", re.sub(r"(?s)(Row 1.*?)(Foundation.*)", r"\2\n\1", TEXT)
    ),
    "any order": "\n".join(reversed(TEXT.splitlines())),
    "a wrapped stock": TEXT[:-30] + "\n   " + TEXT[-30:],
    "foundations by their tops": foundation_tops(),
    "colour codes": re.sub("(?m)^(.*)$", "\x1b[1;32m\\1\x1b[0m", TEXT),
    "JSON from a chat": f"```json\r\n// mine\r\n{json.dumps(GAME.to_dict())}\r\n```",
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "a Windows code page": ("Café – jeudi\n" + TEXT).encode("cp1252"),
    "a word processor's marks in that code page": re.sub(
        r"(?m)^(Row \d): (.*)", "• \\1 – \\2", TEXT.replace(": -", ": —")
    ).encode("cp1252"),
    "the suit first, with a space": respelt(lambda rank, suit: f"{SIGNS[suit]} {rank},"),
    "numbered from 0": re.sub(r"Row (\d)", lambda row: str(int(row[1]) - 1), TEXT),
    "wordy labels": TEXT.replace("Row ", "Row #").replace("Waste", "Waste pile"),
    "German": in_language("Reihe Zielstapel Ablage Talon", "BDKA"),
    "Russian": in_language("Ряд Дом Сброс Колода", "ВДКТ"),
    **{
        code: TEXT.encode(code)
        for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
}


@pytest.mark.parametrize("text", AS_PEOPLE_WRITE.values(), ids=AS_PEOPLE_WRITE)
def test_a_position_is_read_however_it_is_written(text):
    assert read(text) == GAME.position


@pytest.mark.parametrize(
    "stock", ["", "Stock:", "stock: unknown", "Stock: ?", "Stock: 42 cards", "Stock: 42 cards left"]
)
def test_the_stocks_order_can_be_left_out(stock):
    position = read(f"{without('Stock')}\n{stock}")
    assert position == without_stock_order(GAME).position
    assert not position.stock_known


def test_real_foundations_may_lie_in_any_order():
    swapped = re.sub(r"Foundation (\d)", lambda line: f"Foundation {9 - int(line[1])}", TEXT)
    assert sorted(read(swapped).needed_cards()) == sorted(GAME.position.needed_cards())


def test_the_game_can_come_from_the_title_or_an_option():
    game = wander("congress", 1, 20)
    nameless = without("Game", str(game))
    assert read(f"My game of Congress\n{nameless}") == game.position
    assert read(nameless, game="congress") == game.position
    with pytest.raises(InvalidInput, match="this is Congress, which is not the game"):
        read(str(game), game="parliament")


def test_a_colorado_foundation_is_not_guessed_to_build_up_or_down():
    text = without("Foundation", without("Stock", str(Game.deal(1, "colorado"))))
    assert read(text).foundations == (1,) * 8
    with pytest.raises(InvalidInput, match=r"7C, on a foundation, could be building up or down"):
        read(f"{text}\nFoundations: 7C")


@pytest.mark.parametrize(
    "heading",
    [
        "Rules: build in suit\nRedeals: 1",
        "Build: suit\n1 redeal",
        "Diplomat (one redeal)\nHouse rules: build=suit",
    ],
)
def test_a_rule_is_read_wherever_it_stands(heading):
    assert read(f"{heading}\n{TEXT}").rules.key == "diplomat+build=suit+redeals=1"


FIRST = str(Game.deal(1))
WRONG = [
    (FIRST.replace("TD 7D", "TD 5H"), r"a third 5H, in row 7 \(also in .*\); 7D is missing"),
    (FIRST.replace("QC 2H", "QC 1H"), "line 5: in row 3, '1H' is not a card"),
    (without("Row 5", FIRST), "row 5 is not listed"),
    (FIRST + "\nRow 2: -", "line 21: row 2 is listed twice"),
    (FIRST + "\nRow 9: -", "Diplomat has no row 9"),
    (FIRST.replace("Row 4: ", ""), "line 6: 'KH 8C 4H AD' has no label"),
    (FIRST.replace("Waste: -", "Wsate: 8H"), "line 19: .* has no label"),
    ("Wsate: 8H\n" + FIRST, "line 1: .* has no label"),
    (FIRST.replace("Foundation 1: -", "Foundation 1: AC 3C"), "foundation 1 must run in order"),
    (without("Stock", FIRST) + "Stock: 71", "said to hold 71 cards, but the other piles leave 72"),
    (without("Stock", FIRST).replace(" AC", ""), "73 cards are not listed"),
    (FIRST.replace("diplomat", "spider"), "'spider' is not a game"),
    (FIRST + "\nRedeals used: two", "the redeals must be a number, not 'two'"),
    (FIRST.replace("Row 1: 3D 8D 4C AC", "1: 3D 1H"), "line 3: in row 1, '1H' is not a card"),
    ("House rules: jokers\n" + FIRST, "line 1: 'jokers' is not a house rule"),
    (without("Row 8", FIRST), 'row 8 is not listed.*add "House rules: piles=7"'),
    ("\n" * 900_000 + "x", "over 5,000 lines"),
    (FIRST.replace("KH 8C", "Кс 8C").encode("cp1251"), "line 6: .* is not in UTF-8"),
    (FIRST.replace("KH 8C", "К с 8C").encode("cp1251"), "line 6: .* is not in UTF-8"),
    (f"Сброс: Кс\n{without('Waste', FIRST)}".encode("cp1251"), "line 1: .* is not in UTF-8"),
    (FIRST.replace(" KH 8C", "\u00a0“KH 8C”").encode("cp1252"), "line 6: .* is not in UTF-8"),
    (f"Моя партия\n{FIRST}".encode("utf-16-le"), "UTF-16 with no byte-order mark"),
    ("Played with two redeals\n" + FIRST, "line 1: .* may be a house rule"),
    ("My waste card is the 8H\n" + FIRST, "line 1: .* has no label"),
    ("Rules: runs=no\nRuns move\n" + FIRST, "runs is given twice"),
    (FIRST.replace("4C AC", "4C Т♣"), "T could mean a ten or an ace"),
    ('{"game": "dipl', "ends too soon, at line 1"),
    ("hello", "there is no position here"),
    ("", "it is empty"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    (FIRST.encode("utf-16")[:-1], "line 20: .* is not in UTF-8"),
    ("Row 1: " + "AC " * 2000, "longer than 4,000 characters"),
    ("#" * 1_000_001, "the limit is 1 MB"),
    ("[" * 100_000, "nested too deeply"),
    ('{"game": ' + "9" * 5000 + "}", "number that is too long"),
    ('{"game": "diplomat",\n]', "broken at line 2, column 1"),
    ('{"stock": null, "stock": []}', "gives 'stock' twice"),
]


@pytest.mark.parametrize(("text", "message"), WRONG, ids=[message for _, message in WRONG])
def test_a_wrong_position_names_the_place_and_the_cause(text, message):
    with pytest.raises(InvalidInput, match=message):
        read(text)
