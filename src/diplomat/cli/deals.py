"""`diplomat deals`"""

from typing import Annotated

import typer

from diplomat.cli.options import GameOption, read_rules
from diplomat.coach.deals.catalogue import ANY_GRADE, GRADES, grades_of, listed_deals
from diplomat.core.errors import InvalidInput, quoted

_NAMES = (*GRADES, ANY_GRADE)
GradeOption = Annotated[
    str, typer.Option("--grade", metavar="GRADE", help=f"One of {', '.join(_NAMES)}.")
]


def deals(grade: GradeOption, game: GameOption = None) -> None:
    """List the deal numbers of a grade, one a line, the easiest first. Each can be won."""
    rules, name = read_rules(game, None), grade.strip().lower()
    if name not in _NAMES:
        raise InvalidInput(f"{quoted(grade)} is not a grade; the grades are {', '.join(_NAMES)}")
    if not (numbers := listed_deals(rules, name)):
        own = ", ".join(grades_of(rules))
        raise InvalidInput(f"{rules.title} has no {name} deals; its grades are {own}")
    print("\n".join(numbers))
