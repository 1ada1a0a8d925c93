"""`diplomat play`"""

from typing import TYPE_CHECKING, Annotated

import typer

from diplomat.cli.options import GameOption, RuleOption, is_deal_number, read_deal, read_rules
from diplomat.cli.saved import application
from diplomat.core.errors import InvalidInput

if TYPE_CHECKING:
    from diplomat.app.library import Library
    from diplomat.app.loaded import LoadedGame


def play(
    deal: Annotated[
        str | None,
        typer.Argument(
            metavar="DEAL",
            help="A deal number, or a file with a position or a game record. "
            "The default is to go on with the last game.",
            show_default=False,
        ),
    ] = None,
    game: GameOption = None,
    rule: RuleOption = None,
    new: Annotated[bool, typer.Option("--new", help="Deal afresh, and do not resume.")] = False,
    autoplay: Annotated[
        bool | None,
        typer.Option(
            "--autoplay/--no-autoplay",
            help="Whether safe cards go up by themselves in this game. "
            "The default is the table's setting.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Play in the terminal, with the same saved games as the table."""
    from diplomat.cli.terminal import Terminal

    if deal == "-":
        raise InvalidInput(
            "moves are read from standard input, so a position cannot be: "
            "run `diplomat import -`, and then `diplomat play`"
        )
    with application() as app:
        Terminal(app, _open(app.library, deal, game, rule, new, autoplay)).run()


def _open(
    library: "Library",
    deal: str | None,
    game: str | None,
    rule: list[str] | None,
    new: bool,
    autoplay: bool | None,
) -> "LoadedGame":
    if deal is not None and not is_deal_number(deal):
        return library.add_record(read_deal(deal, game, rule), "imported", autoplay=autoplay)
    if new:
        return library.new_game(read_rules(game, rule), deal, autoplay=autoplay)
    if deal or game or rule:
        return library.open_link(read_rules(game, rule), deal, autoplay)
    return library.resume(autoplay)
