"""Diplomat patience and its relatives: exact rules, a solver and fair hints.

The names in `__all__` are the public interface. Submodules are internal.
"""

from diplomat.coach.analysis import Option, analyse
from diplomat.coach.hints import Advice, hint
from diplomat.coach.review.report import review
from diplomat.core.errors import DiplomatError, IllegalMove, InvalidInput
from diplomat.core.game import Game
from diplomat.core.moves import Move
from diplomat.core.view import View
from diplomat.solver.solving import solve
from diplomat.solver.verdicts import Solution
from diplomat.study import census, compare

__all__ = [
    "Advice",
    "DiplomatError",
    "Game",
    "IllegalMove",
    "InvalidInput",
    "Move",
    "Option",
    "Solution",
    "View",
    "analyse",
    "census",
    "compare",
    "hint",
    "review",
    "solve",
]
