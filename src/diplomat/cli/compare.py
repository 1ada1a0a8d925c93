"""`diplomat compare`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from diplomat.cli.options import JsonOption


def compare(
    first: Annotated[Path, typer.Argument(metavar="A", help="The folder of a census.")],
    second: Annotated[Path, typer.Argument(metavar="B", help="The folder of another.")],
    as_json: JsonOption = False,
) -> None:
    """Give the difference between two censuses, deal by deal, with its 95% interval.

    It is A's win rate minus B's, on the deals that both have played.
    """
    from diplomat.study.reports import comparing

    comparison = comparing.compare(first, second)
    print(json.dumps(comparison) if as_json else comparing.comparison_in_words(comparison))
