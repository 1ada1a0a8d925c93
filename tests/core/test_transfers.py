import pytest

from diplomat import Move
from diplomat.core.announcements import announce
from diplomat.core.line import Entry, Line
from diplomat.core.messages import english
from diplomat.core.transfers import transfers_between
from harness.positions import EVERY_KEY, sketch, wander


def narrate(*arguments, **options):
    return " ".join(map(english, announce(*arguments, **options)))


def piles_of(position):
    homes = range(len(position.foundations))
    return {
        **{str(number): list(pile) for number, pile in enumerate(position.tableau, 1)},
        **{f"f{index + 1}": list(position.foundation_pile(index)) for index in homes},
        "w": list(position.waste),
        "s": sorted(position.stock),
    }


def line_of(start, moves):
    line = Line(start)
    line.extend(Entry(Move.parse(str(move))) for move in moves)
    return line


@pytest.mark.parametrize("key", EVERY_KEY)
def test_transfers_carry_the_cards_to_where_they_end_up_both_ways(key):
    game = wander(key, 5, 400)
    line = line_of(game.start, game.moves)
    for start, end in ((0, line.cursor), (line.cursor, 0)):
        piles = piles_of(line.positions[start])
        for cards, source, target, _, uncovered in transfers_between(line, start, end):
            if source == "s":
                for card in cards:
                    piles["s"].remove(card)
            else:
                assert [piles[source].pop() for _ in cards] == list(reversed(cards))
                assert uncovered is None or uncovered == piles[source][-1]
            piles[target] += cards
        assert piles | {"s": sorted(piles["s"])} == piles_of(line.positions[end])


@pytest.mark.parametrize(
    ("start", "moves", "said"),
    [
        (sketch("4C 7H | 8S"), "1-2", "Seven of hearts to row 2, uncovering the four of clubs."),
        (sketch("AH"), "1-f", "Ace of hearts to a foundation, emptying row 1."),
        (sketch("4C", stock="TD"), "d", "Drew the ten of diamonds, none left."),
        (
            *(sketch("7H | 8S", "congress", stock="2D"), "1-2"),
            "Seven of hearts to pile 2. Two of diamonds fills pile 1.",
        ),
        (
            *(sketch("9S 5C 4C 3C 2C AC"), "1-f " * 5),
            "Ace of clubs to a foundation, uncovering the two of clubs. "
            "4 more cards went to the foundations. Row 1 shows the nine of spades.",
        ),
    ],
)
def test_an_announcement_says_what_moved_and_what_it_uncovered(start, moves, said):
    line = line_of(start, moves.split())
    assert narrate(transfers_between(line, 0, line.cursor), line.position) == said
