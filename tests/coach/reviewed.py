"""Games to review, and their reviews, each made once."""

from dataclasses import replace
from functools import cache
from itertools import count

from diplomat import Game, solve
from diplomat.coach.review.report import report
from diplomat.coach.review.reviewing import Review
from diplomat.core.formats.records import record_from_dict
from diplomat.solver.player.ladder import LADDER
from harness.positions import dealt


def played(game, moves):
    for move in moves:
        game.play(move)
    return game


def record_of(game, refused=()):
    return replace(record_from_dict(game.to_record()), refused=tuple(refused))


def reported(game, refused=()):
    """With its sentences as messages."""
    return report(Review(record_of(game, refused)).finish())


@cache
def ladder_game(player, number, name="diplomat", most=None):
    game = Game.deal(number, name)
    return played(game, LADDER[player].play(game.position, number)[:most])


@cache
def ladder_review(player, number, name="diplomat", most=None):
    return reported(ladder_game(player, number, name, most))


def games_just_lost(key):
    for number in count(1):
        if solve(dealt(key, number), nodes=5000).verdict == "winnable":
            games = (played(dealt(key, number), [m]) for m in dealt(key, number).legal_moves())
            yield from (game for game in games if solve(game, nodes=5000).verdict == "unwinnable")
