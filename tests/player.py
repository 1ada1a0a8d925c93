from diplomat import Move
from harness.positions import DIPLOMAT, WIN


class Player:
    """Plays deal 2, and by default along its known win."""

    def __init__(self, library):
        self.library = library

    def begin(self, moves=1, rules=DIPLOMAT, **options):
        game = self.library.new_game(rules, "2", autoplay=False, **options).saved.id
        self.go_on(game, moves)
        return game

    def go_on(self, game, moves=None):
        self.play(game, *WIN[self.library.saved(game).cursor :][:moves])

    def play(self, game, *texts):
        moves = [Move.parse(text) for text in texts]
        assert self.library.act(game, lambda s: s.play_all(moves, False)).result == "done"
