"""Every operation, once. The server's routes, the worker's dispatch and the page's types follow.

An operation is a function of the application and of a request's fields, as keywords. It gives its
reply, or a future of it if the coach has to think. After a change, run `python -m tools.contract`.
"""

from diplomat.app.operations import (  # noqa: F401  (each lists its own)
    deals,
    exchange,
    family,
    help,
    history,
    lessons,
    losing,
    marking,
    play,
    progress,
    puzzles,
    reviews,
    settings,
    sharing,
    verdicts,
)
from diplomat.app.operations.listing import OPERATIONS, Operation

__all__ = ["OPERATIONS", "Operation"]
