"""`diplomat compare`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from diplomat import study
from diplomat.cli.options import JsonOption

_FOLDERS = typer.Argument(metavar="A B...", help="The folders of two censuses, or more.")
_CHART = typer.Option("--chart", metavar="FILE", help="Draw them all, into a .svg or a .png file.")


def compare(
    folders: Annotated[list[Path], _FOLDERS],
    chart: Annotated[Path | None, _CHART] = None,
    as_json: JsonOption = False,
) -> None:
    """Give the differences between censuses, deal by deal, with their 95% intervals.

    Each is one's win rate and cards up minus another's, on the deals that all have played.
    """
    from diplomat.study.reports.comparing import comparison_in_words

    comparison = study.compare(*folders, chart=chart)
    print(json.dumps(comparison) if as_json else comparison_in_words(comparison))
