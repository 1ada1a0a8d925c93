"""Games to review, and their reviews, each made once."""

from dataclasses import replace
from functools import cache

from diplomat import Game
from diplomat.coach.review.report import report
from diplomat.coach.review.reviewing import Review
from diplomat.core.formats.records import record_from_dict
from diplomat.solver.player.ladder import LADDER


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
