"""Each player ends its games, and each mistake is what its name says."""

import random

import pytest

from diplomat.coach.explain.faults import fault
from diplomat.core.cards import HEARTS, SPADES, card_text, make_card, parse_card
from diplomat.core.deals import deal
from diplomat.core.moves import Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.rules import GAMES
from diplomat.core.view import View
from diplomat.solver.player import ladder_simple as simple
from diplomat.solver.player.fair import GLANCE, best_plan, play_out
from diplomat.study.players.mistakes import WAYS_TO_COMMIT, MistakenPlayer
from diplomat.study.players.playing import Task, follow
from diplomat.study.settings import MISTAKES, Settings


def table(rows, waste="", height=0):
    """Part of a game of Diplomat. Rows that are not given hold a king."""

    def pile(text):
        return tuple(map(parse_card, text.split()))

    tableau = tuple(map(pile, [*rows, *["KC"] * (8 - len(rows))]))
    return Position(GAMES["diplomat"], tableau, (height,) * 8, pile(waste), pile("JD JH"))


@pytest.mark.parametrize(
    ("mistake", "position", "plan", "ways"),
    [
        ("covered-waste", table(["8H"], "7S"), "w-1 d", ["d"]),
        ("covered-waste", table(["8H"], "7S"), "d", []),
        ("covered-waste", table(["8H AS"], "7S"), "1-f w-1 d", []),
        ("wasted-space", table(["", "4H 9S"]), "d", ["2-1 d"]),
        ("wasted-space", table(["", "AH 9S"]), "d", []),
        ("wasted-space", table(["", "4H 9S", "5C"]), "d", []),
        ("wasted-space", table(["AS", "4H 9S"]), "1-f d", ["1-f 2-1 d"]),
        ("buried-low-card", table(["AH 9S", "4C 8D"], "7S"), "d", ["2-1 w-1 d"]),
        ("buried-low-card", table(["2H 9S", "4C 8D"], "7S"), "d", []),
        ("buried-low-card", table(["AH 9S", "AC 8D"]), "d", []),
        (
            "early-foundation",
            table(["6H"], "5S", 3)._replace(foundations=(3, 3, 3, 3, 5, 3, 3, 3)),
            "d",
            ["1-f d"],
        ),
        ("early-foundation", table(["6H"], height=5), "d", []),
    ],
)
def test_the_ways_to_commit_a_mistake(mistake, position, plan, ways):
    found = WAYS_TO_COMMIT[mistake](position, [Move.parse(text) for text in plan.split()])
    assert [" ".join(map(str, turn)) for turn in found] == ways


@pytest.mark.parametrize("mistake", ["covered-waste", "wasted-space", "buried-low-card"])
def test_a_review_gives_a_committed_mistake_its_name(mistake):
    position, named = deal(GAMES["diplomat"], 32003), []
    while len(position.stock) > 8:
        turn = best_plan(View.of(position), GLANCE).moves
        planned = 0 if mistake == "covered-waste" else len(turn) - 1
        for way in WAYS_TO_COMMIT[mistake](position, turn):
            here = apply_all(position, turn[:planned])
            named.append(fault(here, way[planned:], turn[planned:]).mistake)
        position = apply_all(position, turn)
    assert set(named) == {mistake}


@pytest.mark.parametrize("rank", range(3, 14))
def test_reviews_and_the_census_agree_on_what_a_middle_card_is(rank):
    card, lander = card_text(make_card(rank, HEARTS)), card_text(make_card(rank - 1, SPADES))
    position = table([card], lander)._replace(foundations=(0, 0, 0, 0, rank - 1, 0, 0, 0))
    committed = WAYS_TO_COMMIT["early-foundation"](position, [Move.parse("d")])
    named = fault(position, [Move.parse("1-f")], [Move.parse("w-1")]).mistake
    assert bool(committed) == bool(named) == (4 <= rank <= 10)


@pytest.mark.parametrize("game", GAMES)
def test_every_mistaken_turn_shows_one_card_and_only_at_its_end(game):
    """So the player uses no unseen card, and its game must end."""
    start = deal(GAMES[game], 32000)
    for mistake in MISTAKES:
        player = MistakenPlayer(lambda v: best_plan(v, GLANCE).moves, mistake, 1, random.Random(1))
        position = start
        while len(position.stock) > 48:
            turn = player(View.of(position))
            assert apply_all(position, turn[:-1]).stock == position.stock
            position, stock = apply_all(position, turn), position.stock
            assert position.stock == stock[1:]
        assert player.committed == player.opportunities


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_rate_of_nothing_is_the_fair_player_and_more_is_counted(mistake):
    def row(**asked):
        settings = Settings.of({"player": mistake, "effort": "glance", **asked})
        return Task(settings).play(["32000", "32001", "32002"] if asked["rate"] else ["32000"])

    (sound,) = row(rate=0.0)
    end, moves = play_out(deal(GAMES["diplomat"], 32000), GLANCE)
    assert (sound.moves, sound.cards_up, sound.committed) == (len(moves), sum(end.foundations), 0)
    careless = row(rate=1.0)
    assert sum(r.committed for r in careless) == sum(r.opportunities for r in careless) > 0


@pytest.mark.parametrize("game", GAMES)
def test_greedy_play_never_repeats_a_position(game):
    seen = set()

    def watched(view):
        assert view not in seen
        seen.add(view)
        return simple.greedy_moves(view)

    for number in (32000, 32001):
        end, _ = follow(watched, deal(GAMES[game], number))
        assert not end.stock


def test_greedy_play_takes_the_foundation_then_a_row_then_a_space_then_the_stock():
    position, played = table(["AH", "8C"], "3D 7S"), []
    for _ in range(4):
        played += simple.greedy_moves(View.of(position))
        position = apply_all(position, played[-1:])
    assert list(map(str, played)) == ["1-f", "w-2", "w-1", "d"]


def test_random_play_follows_its_seed_and_gives_up(monkeypatch):
    monkeypatch.setattr(simple, "MOST_RANDOM_MOVES", 60)

    def end(seed):
        return follow(simple.RandomPlayer(random.Random(seed)), deal(GAMES["diplomat"], 1))

    assert end(1) == end(1) != end(2)
    assert len(end(1)[1]) == 60
