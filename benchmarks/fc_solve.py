"""Running fc-solve, Debian's freecell-solver-bin, on our deals of Beleaguered Castle."""

import subprocess
import time

from diplomat.core.cards import card_text
from diplomat.core.errors import DiplomatError
from diplomat.core.position import Position
from diplomat.solver.verdicts import Verdict

GAME = "beleaguered-castle"
COMMAND = ["fc-solve", "--game", "beleaguered_castle", "--load-config", "lg", "-m"]


def run(start: Position, seconds: float) -> tuple[Verdict, float]:
    """Its verdict and its time, which includes starting it."""
    rows = (" ".join(map(card_text, row)) for row in start.tableau)
    board = "\n".join(["Foundations: H-A C-A D-A S-A", *rows, ""])
    started = time.perf_counter()
    try:
        ran = subprocess.run(COMMAND, input=board, capture_output=True, text=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        return "unknown", seconds
    taken = time.perf_counter() - started
    if "This game is solveable" in ran.stdout:
        return "winnable", taken
    if "I could not solve this game" in ran.stdout:
        return "unwinnable", taken
    raise DiplomatError(f"fc-solve gave no result: {(ran.stdout + ran.stderr)[-300:]}")
