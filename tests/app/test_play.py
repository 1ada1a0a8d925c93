import pytest

from diplomat import Game
from diplomat.app.states import position_state
from diplomat.core.line import Line
from diplomat.core.messages import english
from diplomat.core.record import Attempt, Record
from diplomat.core.shortcuts import carriable_runs
from harness.positions import EVERY_KEY, WIN, sketch, wander, winning_game

PILES = ("tableau", "foundations", "waste", "stock", "moves")


def piles(state):
    return {name: state[name] for name in PILES}


@pytest.fixture
def table_with(library, tab):
    def open_position(position):
        return tab(f"?id={library.add_record(Record.of(Line(position)), 'imported').saved.id}")

    return open_position


def test_a_move_and_its_automatic_moves_undo_together_and_do_not_fire_again(tab):
    table = tab("?deal=1")
    dealt = piles(table.state)
    assert dealt["tableau"][0] == ["3D", "8D", "4C", "AC"]
    reply = table.play("d")
    assert [(t["cards"], t["from"], t["to"], t["cause"]) for t in reply["transfers"]] == [
        (["8H"], "s", "w", "draw"),
        (["AC"], "1", "f1", "auto"),
        (["AD"], "4", "f7", "auto"),
    ]
    moved = piles(table.state)
    assert table.state["last_move"] == {"from": "s", "to": "w", "count": 1}
    assert [t["to"] for t in table.act("undo")["transfers"]] == ["4", "1", "s"]
    assert piles(table.state) == dealt
    assert table.refusal("undo") == "nothing-to-undo"
    assert table.act("redo")["transfers"] == reply["transfers"]
    assert piles(table.state) == moved
    assert table.refusal("redo") == "nothing-to-redo"


def test_autoplay_follows_the_setting_unless_the_game_has_its_own_choice(client, tab):
    assert tab("?deal=1&autoplay=off").play("d")["state"]["moves"] == 1
    assert tab().play("d")["state"]["moves"] == 2
    client.patch("/api/settings", json={"autoplay": False})
    table = tab("?deal=1&new=1")
    assert table.play("d")["state"]["moves"] == 1
    table.act("autoplay", on=True)
    assert table.play("d")["state"]["moves"] == 4


def test_a_stale_tab_changes_nothing_and_catches_up(tab):
    first, second = tab("?deal=1"), tab("?deal=1")
    first.play("d")
    reply = second.act("move", move="d")
    assert (reply["outcome"], piles(reply["state"])) == ("stale", piles(first.state))
    assert second.play("d")["state"]["stock"] == 70


def test_a_retried_request_is_applied_once(tab):
    table = tab("?deal=1")
    replies = [table.act("move", move="d", revision=0, request="abc") for _ in range(2)]
    assert [(r["outcome"], r["state"]["stock"]) for r in replies] == [
        ("done", 71),
        ("repeated", 71),
    ]


def test_illegal_attempts_are_refused_and_kept_for_the_review(library, tab):
    table = tab("?deal=1&autoplay=off")
    table.play("2-6")
    assert table.refusal("move", move="1-f5") == "foundation-suit"
    assert table.refusal("lift", source="6", count=2) == "group-move"
    assert table.refusal("lift", source="1", count=3) == "buried"
    assert table.refusal("lift", source="f1") == "foundation-stays"
    assert table.refusal("move", move="1-1") == "same-pile"
    assert set(library.record(table.state["id"]).refused) == {
        Attempt(1, "1-f5", "foundation-suit"),
        Attempt(1, "6x2", "group-move"),
        Attempt(1, "1x3", "buried"),
    }
    table.act("undo")
    table.play("d")
    assert library.record(table.state["id"]).refused == ()


def test_a_run_shortcut_is_single_moves_in_one_undo_step(table_with):
    positions = (winning_game(moves).position for moves in range(150, len(WIN)))
    table = table_with(next(position for position in positions if any(carriable_runs(position))))
    table.act("autoplay", on=False)
    before, run = piles(table.state), table.state["shortcuts"][0]
    assert table.refusal("move", move=run["move"]) == "group-move"
    reply = table.act("move", move=run["move"], shortcut=True)
    assert [len(transfer["cards"]) for transfer in reply["transfers"]] == [1, 1, 1]
    moved = before["tableau"][int(run["source"]) - 1][-2:]
    assert table.state["tableau"][int(run["target"]) - 1][-2:] == moved
    table.act("undo")
    assert piles(table.state) == before


def test_a_shortcut_that_cannot_be_made_says_why(tab):
    table = tab("?deal=1&autoplay=off")
    table.play("2-6")
    assert table.refusal("move", move="6-8x2", shortcut=True) == "no-room"
    assert table.refusal("move", move="6-1x2", shortcut=True) == "rank"


def test_a_batch_is_all_or_nothing_and_one_assisted_step(tab):
    table = tab("?deal=2")
    assert table.refusal("moves", moves=["8-7", "8-f"]) == "foundation-rank"
    assert table.act("moves", moves=WIN[:9])["state"]["assisted"]
    assert (table.state["moves"], table.act("undo")["state"]["moves"]) == (9, 0)


def test_finishing_wins_in_one_step(tab):
    table = tab("?deal=2&autoplay=off")
    assert table.refusal("finish") == "cannot-finish"
    table.act("moves", moves=WIN[:-10], assisted=False)
    assert table.state["can_finish"]
    reply = table.act("finish")
    assert english(reply["said"][-1]) == "You won!"
    assert (len(reply["transfers"]), table.state["won"], table.state["stuck"]) == (10, True, False)
    assert not table.state["assisted"]
    assert table.act("undo")["state"]["moves"] == len(WIN) - 10


def test_going_to_a_move_keeps_later_ones_and_a_copy_leaves_the_game_whole(tab):
    table = tab("?deal=2&autoplay=off")
    table.play(*WIN[:6])
    copy = table.send("copy", move=3)
    assert (copy["kind"], copy["moves"], copy["can_redo"]) == ("practice", 3, False)
    assert tab("?deal=2").state["moves"] == 6
    assert piles(table.act("goto", to=3)["state"]) == piles(copy)
    assert table.state["used_undo"]
    assert table.refusal("goto", to=7) == "no-such-move"
    assert table.act("goto", to=6)["state"]["tableau"] == winning_game(6).to_dict()["tableau"]


def test_pause_blocks_moves(tab):
    table = tab("?deal=1")
    table.play("d")
    assert table.act("pause")["state"]["clock"]["running"] is False
    assert table.refusal("move", move="d") == table.refusal("undo") == "paused"
    assert tab().state["paused"]
    table.act("resume")
    assert table.play("d")["state"]["clock"]["running"]


def test_stuck_comes_from_the_legal_moves_and_pointless_is_apart():
    positions = (sketch("5H | 8C"), sketch("8S 7H | 8C"), sketch("5H", stock="2C"))
    stuck, shuffling, alive = map(position_state, positions)
    assert [(state["stuck"], state["pointless"]) for state in (stuck, shuffling, alive)] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_a_typed_position_asks_which_card_was_turned(client, tab):
    text = str(Game.deal(1)).partition("Stock")[0]
    table = tab(client.post("/api/import", content=text).json()["state"]["address"][1:])
    assert (table.state["stock"], len(table.state["unseen"])) == (72, 72)
    assert table.refusal("move", move="d") == "unknown-stock"
    assert table.refusal("move", move="d", turned="5h") == "not-in-stock"
    assert table.act("move", move="d", turned="10♥")["state"]["waste"] == ["TH"]
    table.act("undo")
    assert table.act("redo")["state"]["waste"] == ["TH"]


@pytest.mark.parametrize("key", EVERY_KEY)
def test_a_state_shows_nothing_of_the_stocks_order_and_offers_only_legal_moves(key, table_with):
    position = wander(key, 2, 9).position
    table, other = table_with(position), table_with(position._replace(stock=position.stock[::-1]))
    assert str(table.state).replace(table.state["id"], other.state["id"]) == str(other.state)
    offered = [entry["move"] for entry in table.state["legal"]]
    assert set(offered) >= {
        *map(str, Game(position).legal_moves()),
        *table.state["obvious"].values(),
    }
    for move in offered:
        Game(position).play(move)


def test_listeners_hear_of_changed_positions_only(library, tab):
    table, heard = tab("?deal=1"), []
    library.listeners.append(heard.append)
    table.play("d")
    table.refusal("move", move="w-1")
    table.act("pause")
    assert heard == [table.state["id"]]
    tab("?deal=2")
    assert heard == [table.state["id"]]
    table.send("restart")
    assert heard == [table.state["id"]] * 2
