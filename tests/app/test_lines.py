"""A game keeps its lines, and each mark says what happened."""

import json
import random

import pytest

from diplomat import Game
from diplomat.app.operations import exchange, history, play
from diplomat.app.session import Session
from diplomat.core.cards import parse_card
from diplomat.core.messages import english
from diplomat.store import lines
from diplomat.store.errors import NoSuchGame
from harness.positions import WIN


def act(app, game, type, **fields):
    action = {"type": type, "revision": app.library.saved(game).revision, **fields}
    return play.act(app, game_id=game, action=action)


def marks(library, game):
    saved = library.saved(game)
    return {name for name in ("used_undo", "second_try", "assisted") if getattr(saved, name)}


def counted(app):
    [row] = history.statistics(app)["rows"]
    return row["played"], row["won"], row["streak"]


def test_a_win_can_be_replayed_and_exported_after_its_moves_are_undone_and_others_made(
    app, library, player
):
    game = player.begin(len(WIN))
    act(app, game, "goto", to=73)
    player.play(game, "d")
    [listed] = history.history(app)["games"]
    assert (listed["status"], listed["moves"], listed["other_lines"]) == ("won", len(WIN), 1)
    record = json.loads(exchange.export_game(app, game_id=listed["line"])["text"])
    assert (record["moves"], record["used_undo"]) == (WIN, False)
    state = act(app, game, "line", line=listed["line"])["state"]
    assert (state["won"], [line["moves"] for line in state["lines"]]) == (True, [74])
    assert (counted(app), marks(library, game)) == ((1, 1, 1), set())


def test_a_plain_undo_leaves_no_line(app, library, player):
    game = player.begin(73)
    player.play(game, "d")
    act(app, game, "undo")
    player.go_on(game, 2)
    assert [line.length for line in library.lines(game)] == [75]


@pytest.mark.parametrize("way_back", ["goto", "rescue"])
def test_a_reviewed_loss_keeps_its_moves_refusals_and_review(app, library, player, way_back):
    game = player.begin(73)
    player.play(game, "d", "d")
    act(app, game, "move", move="r")
    library.save_review(game, {"decisions": [[74, "d"]]})
    act(app, game, way_back, to=73)
    player.go_on(game)
    lost, won = library.lines(game)
    assert (lost.length, lost.review, won.ending) == (75, {"decisions": [[74, "d"]]}, "won")
    assert [attempt.move for attempt in library.record(lost.id).refused] == ["r"]
    assert library.record(game).refused == ()
    expected = {"used_undo"} if way_back == "goto" else {"second_try", "assisted"}
    assert (marks(library, game), counted(app)) == (expected, (1, 1, 1))


def test_a_dead_end_is_kept_once_however_it_is_shuffled(app, library):
    game, chance = play.new_game(app, deal="1", autoplay=False)["id"], random.Random(0)
    state = act(app, game, "moves", moves=["d"] * 72)["state"]
    while not (state["stuck"] or state["pointless"]):
        state = act(app, game, "move", move=chance.choice(state["legal"])["move"])["state"]
    reached = state["moves"]
    for _ in range(3):
        state = act(app, game, "move", move=state["legal"][0]["move"])["state"]
    act(app, game, "goto", to=0)
    state = act(app, game, "move", move="d")["state"]
    assert [(line["moves"], line["ending"]) for line in state["lines"]] == [(reached, "stuck")]


def test_a_review_is_replaced_by_a_later_one_and_by_one_of_the_same_line_further_on(
    library, player
):
    game = player.begin(10)
    [early] = library.lines(game)
    for summary in ({"version": 1}, {"version": 2, "n": 9}, {"version": 2, "n": 1}):
        library.save_review(early.id, summary)
    player.go_on(game, 5)
    assert [(x.length, x.review) for x in library.lines(game)] == [(10, summary), (15, None)]
    library.save_review(game, {"version": 2})
    assert [line.length for line in library.lines(game)] == [15]
    assert library.record(early.id).cursor == 10
    assert marks(library, game) == set()


def test_restart_is_a_second_try_that_is_counted_once_by_how_it_ends(
    app, library, player, fresh_cards
):
    player.begin(len(WIN))
    game = player.begin(73)
    player.play(game, "d")
    state = play.restart(app, game_id=game)
    assert (state["id"], state["moves"], state["can_redo"]) == (game, 0, False)
    assert [(line["moves"], line["ending"]) for line in state["lines"]] == [(74, "restarted")]
    assert counted(app) == (1, 1, 1)
    player.go_on(game)
    assert (counted(app), marks(library, game)) == ((2, 2, 2), {"second_try"})


def test_a_restarted_game_that_is_left_is_one_loss(app, library, player):
    game = player.begin(5)
    library.restart(game)
    play.new_game(app)
    [listed] = history.history(app)["games"]
    assert (counted(app), library.record(listed["line"]).cursor) == ((1, 0, 0), 5)


@pytest.mark.parametrize(("moves", "expected"), [([], set()), (["d", "d"], {"second_try"})])
def test_going_back_to_the_first_try_is_no_undo(app, library, player, moves, expected):
    game = player.begin(73)
    [first_try] = play.restart(app, game_id=game)["lines"]
    for move in moves:
        player.play(game, move)
    assert act(app, game, "line", line=first_try["id"])["state"]["moves"] == 73
    player.go_on(game)
    assert marks(library, game) == expected
    exported = exchange.export_game(app, game_id=game)["text"].encode()
    assert exchange.import_file(app, data=exported)["state"]["second_try"] == bool(expected)


def test_restarting_a_won_game_leaves_the_win_and_begins_another_game(app, player):
    game = player.begin(len(WIN))
    state = play.restart(app, game_id=game)
    assert (state["id"] != game, state["second_try"], counted(app)) == (True, True, (1, 1, 1))


def test_a_line_that_is_not_the_games_is_refused(app, library, player):
    other = library.lines(player.begin(9))[0].id
    game = player.begin(3)
    for wrong in (other, f"{game}-3-00000000", f"{game}-{'9' * 5000}-0", "", "-²"):
        with pytest.raises(NoSuchGame):
            act(app, game, "line", line=wrong)


def test_past_the_limit_the_oldest_plain_lines_go_and_the_win_stays(
    library, player, monkeypatch, clock
):
    monkeypatch.setattr(lines, "MAX_LINES", 3)
    game = player.begin(len(WIN))
    for draws in range(4, 9):
        clock.wait(1)
        library.act(game, lambda session: session.go_to(0))
        player.play(game, *WIN[:draws], "d", "d", "d", "d")
        library.act(game, Session.restart)
    assert [line.length for line in library.lines(game)] == [len(WIN), 11, 12]


class RealCards:
    """Deal 2 as someone types it in, without its stock."""

    def __init__(self, app, autoplay=False):
        position = Game.deal(2).to_dict() | {"stock": None}
        self.app, self.id = app, play.new_game(app, position=position, autoplay=autoplay)["id"]

    def play(self, *steps):
        for step in steps:
            move, _, turned = step.partition("=")
            reply = act(self.app, self.id, "move", move=move, turned=turned or None)
            assert reply["outcome"] == "done"
        return self

    def correct(self, move, card):
        return self.app.library.act(
            self.id, lambda session: session.correct(move, parse_card(card))
        )

    @property
    def state(self):
        return play.read_game(self.app, game_id=self.id)


def test_a_wrongly_named_card_is_corrected_and_the_moves_since_are_kept(app):
    cards = RealCards(app).play("d=8H", "w-3", "8-7", "d=4S", "d=TH")
    act(app, cards.id, "undo")
    state = act(app, cards.id, "correct", move=1, turned="8D")["state"]
    assert (state["moves"], state["tableau"][2][-1], state["can_redo"]) == (4, "8D", True)
    assert state["named"] == [{"move": 1, "card": "8D"}, {"move": 4, "card": "4S"}]
    assert (state["unseen"].count("8H"), state["unseen"].count("8D")) == (2, 0)


def test_two_cards_that_were_taken_for_each_other_change_places(app):
    cards = RealCards(app).play("d=8D", "d=8H")
    [said] = cards.correct(2, "8D").said
    assert cards.state["waste"] == ["8H", "8D"]
    assert "have changed places" in english(said)


@pytest.mark.parametrize(
    ("move", "card", "words"),
    [
        (1, "2H", "your move 2 could not be made. The two of hearts cannot go on the nine"),
        (1, "3S", "already on the table"),
        (2, "8D", "takes no card from the stock"),
    ],
)
def test_a_correction_that_cannot_be_is_refused_and_changes_nothing(app, move, card, words):
    cards = RealCards(app).play("d=8H", "w-3")
    before = cards.state
    assert words in english(cards.correct(move, card).refusal.message)
    assert cards.state | {"clock": None} == before | {"clock": None}


def test_a_card_that_went_up_by_itself_under_the_wrong_name_comes_back(app):
    cards = RealCards(app, autoplay=True).play("d=AH", "8-7")
    assert cards.state["cards_up"] == 1
    cards.correct(1, "4H")
    state = cards.state
    assert (state["cards_up"], state["waste"], state["moves"]) == (0, ["4H"], 2)
    assert not state["used_undo"]
