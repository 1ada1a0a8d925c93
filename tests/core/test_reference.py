import pytest

from diplomat import Game
from diplomat.core.rules import GAMES
from harness.reference import reference_rows


@pytest.mark.parametrize("name", GAMES)
def test_deals_agree_with_pysolfc(name):
    rows = [row for row in reference_rows("deals.jsonl") if row["position"]["game"] == name]
    assert rows
    for row in rows:
        assert Game.deal(row["number"], name).to_dict() == row["position"]


def test_moves_agree_with_pysolfc():
    rows = reference_rows("moves.jsonl.gz")
    assert {row["position"]["game"] for row in rows} == set(GAMES)
    for row in rows:
        game = Game.from_dict(row["position"])
        assert game.to_dict() == row["position"]
        assert sorted(map(str, game.legal_moves())) == sorted(row["legal"])
        if row.get("move"):
            game.play(row["move"])
            assert game.to_dict() == row["after"]
