"""`diplomat serve`"""

import secrets
import sys
import threading
from contextlib import suppress
from typing import Annotated

import typer

from diplomat.cli.saved import saved_games

DEFAULT_PORT = 8104

Port = Annotated[
    int, typer.Option(min=0, max=65535, help="The port to use, or the first free one after it.")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Print the link only.")]
Share = Annotated[
    bool, typer.Option("--share", help="Let a phone on this network in, by a secret link.")
]


def serve(port: Port = DEFAULT_PORT, no_browser: NoBrowser = False, share: Share = False) -> None:
    """Serve the table and open it in your browser."""
    from diplomat.server import listening

    with saved_games() as database, listening.listen(port, everywhere=share) as listener:
        secret = secrets.token_urlsafe(16) if share else None
        rest = f":{listener.getsockname()[1]}/" + (
            f"?{listening.SECRET_FIELD}={secret}" if share else ""
        )
        link = f"http://{listening.LOOPBACK}{rest}"
        with suppress(KeyboardInterrupt):
            print(f"Diplomat is at {link}")
            if share:
                address = listening.network_address()
                _print_invitation(f"http://{address or listening.LOOPBACK}{rest}", bool(address))
            print("Every move is saved. Press Ctrl-C to stop.", flush=True)
            if not no_browser:
                _open_browser(link)
            from diplomat.server import running  # only now, to load while the browser opens

            running.run(database, listener, secret)


def _print_invitation(link: str, on_a_network: bool) -> None:
    import segno

    if not on_a_network:
        print("This machine is on no network, so a phone cannot reach it yet.", file=sys.stderr)
    print(f"On a phone on the same network, scan this code or open {link}")
    blocks_print = "█▀".encode(sys.stdout.encoding, "replace") != b"??"
    segno.make_qr(link).terminal(sys.stdout, compact=blocks_print, border=2)
    print("Anyone with that link can see and change your games, until you stop Diplomat.")


def _open_browser(link: str) -> None:
    import webbrowser

    # Some ways of opening a browser do not return until it closes.
    threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
