from itertools import repeat

from diplomat import Move
from diplomat.core.messages import english
from diplomat.store.backup_format import backup_text
from diplomat.store.merging import import_backup
from harness.positions import DIPLOMAT, WIN


def import_bytes(library, data):
    return " ".join(map(english, import_backup(library.database, data)))


def copy_over(source, target):
    return import_bytes(target, backup_text(source.database).encode())


class Player:
    """Plays deal 2, and by default along its known win."""

    def __init__(self, library):
        self.library = library
        self.numbers = repeat("2")

    def begin(self, moves=1, rules=DIPLOMAT, **options):
        game = self.library.new_game(rules, next(self.numbers), autoplay=False, **options).saved.id
        self.go_on(game, moves)
        return game

    def go_on(self, game, moves=None):
        self.play(game, *WIN[self.library.saved(game).cursor :][:moves])

    def play(self, game, *texts):
        moves = [Move.parse(text) for text in texts]
        assert self.library.act(game, lambda s: s.play_all(moves, False)).result == "done"
