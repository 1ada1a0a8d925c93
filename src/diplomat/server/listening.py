"""Listening on a port, and the addresses by which it is reached."""

import errno
import os
import socket
import sys

from diplomat.core.errors import DiplomatError

LOOPBACK = "127.0.0.1"
SECRET_FIELD = "key"
"""Where a shared link carries its secret."""
_PORTS_TRIED = 50


def listen(port: int, everywhere: bool = False) -> socket.socket:
    """Listen on this port or the next free one. Browsers can connect from this moment."""
    for candidate in range(port, min(port + _PORTS_TRIED, 2**16)):
        listener = _socket()
        try:
            if sys.platform != "linux" and candidate:
                # Elsewhere one server on all addresses and one on loopback can share a port.
                with _socket() as trial:
                    trial.bind((LOOPBACK if everywhere else "", candidate))
            listener.bind(("" if everywhere else LOOPBACK, candidate))
            listener.listen()
        except OSError as error:
            listener.close()
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise DiplomatError(
                    f"cannot listen on port {candidate}: {error.strerror}"
                ) from None
        else:
            return listener
    raise DiplomatError(f"port {port} and those after it are taken: choose another with --port")


def _socket() -> socket.socket:
    # Naming the protocol makes asyncio send replies at once, without Nagle's 40 ms wait.
    made = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":  # on Windows the option would let two servers share an address
        made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    return made


def network_address() -> str | None:
    """This machine's address on its network, if it is on one."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # This only looks up a route, to an address kept for examples. Nothing is sent.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])
