"""The list of commands, and how an error ends one."""

import io
import sys
from typing import Annotated

import typer

from diplomat.cli import (
    analyse,
    census,
    compare,
    deals,
    export,
    hint,
    import_,
    play,
    review,
    serve,
    show,
    solve,
)
from diplomat.core.errors import DiplomatError, IllegalMove, InvalidInput

FAILED, BAD_INPUT = 1, 2

app = typer.Typer(
    help="Diplomat patience and its relatives. With no command, opens the table in your browser.",
    epilog="Exit codes: 0 done, 1 could not be done, 2 bad input, 130 interrupted.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(show.show)
app.command()(deals.deals)
app.command()(hint.hint)
app.command()(analyse.analyse)
app.command()(solve.solve)
app.command()(review.review)
app.command()(census.census)
app.command()(compare.compare)
app.command()(export.export)
app.command("import")(import_.import_file)


@app.callback(invoke_without_command=True)
def open_table(
    context: typer.Context,
    port: serve.Port = serve.DEFAULT_PORT,
    no_browser: serve.NoBrowser = False,
    share: serve.Share = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        print(f"diplomat {metadata.version('diplomat-solitaire')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve(port, no_browser, share)
    elif (port, no_browser, share) != (serve.DEFAULT_PORT, False, False):
        raise InvalidInput("--port, --no-browser and --share go after `serve`, or with no command")


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console may have no suit signs
    try:
        app(prog_name="diplomat")
    except (DiplomatError, OSError) as error:
        print(f"diplomat: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT if isinstance(error, InvalidInput | IllegalMove) else FAILED)
