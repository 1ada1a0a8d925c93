import pytest

from diplomat import Move
from diplomat.store import header
from diplomat.store import library as library_module
from harness.positions import DIPLOMAT, WIN


class Clock:
    now = 1_800_000_000_000

    def wait(self, seconds):
        self.now += 1000 * seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    for module in (header, library_module):
        monkeypatch.setattr(module, "now_ms", lambda: clock.now)
    return clock


class Player:
    """Plays deal 2, and by default along its known win."""

    def __init__(self, library):
        self.library = library

    def begin(self, moves=1, rules=DIPLOMAT, **options):
        game = self.library.new_game(rules, "2", autoplay=False, **options).header.id
        self.go_on(game, moves)
        return game

    def go_on(self, game, moves=None):
        self.play(game, *WIN[self.library.header(game).cursor :][:moves])

    def play(self, game, *texts):
        moves = [Move.parse(text) for text in texts]
        assert self.library.act(game, lambda s: s.play_all(moves, False)).result == "done"


@pytest.fixture
def player(library):
    return Player(library)
