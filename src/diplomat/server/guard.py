"""Who may talk to the server, how much they may send, and the headers on every reply."""

import ipaddress
import secrets
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from diplomat.core.formats.reading import MAX_GAME_BYTES, too_large
from diplomat.server.listening import SECRET_FIELD
from diplomat.store.backup_format import MAX_BACKUP_BYTES

LOCAL_HOSTS = ("127.0.0.1", "localhost", "[::1]")
SAFETY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_COOKIE_SECONDS = 30 * 24 * 3600


class Guard:
    """With a `secret`, other machines are let in, and every request must show it."""

    def __init__(self, app: ASGIApp, secret: str | None) -> None:
        self.app = app
        self.secret = secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SAFETY_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        request = Request(scope)
        answer = self._check_source(request) or self._check_secret(request)
        await (answer or self.app)(scope, _limited(request, receive), send_with_headers)

    def _check_source(self, request: Request) -> Response | None:
        """Another site must not reach us, directly or by pointing its own name at this machine."""
        host = request.headers.get("host", "").lower()
        name, _, port = host.rpartition(":")
        if not port.isdecimal():
            name = host
        if name not in LOCAL_HOSTS and not (self.secret and _is_address(name)):
            return _refusal(403, "This address is not one that Diplomat answers to.")
        foreign_origin = request.headers.get("origin", f"http://{host}") != f"http://{host}"
        foreign_fetch = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if foreign_origin or (foreign_fetch and request.scope["path"].startswith("/api/")):
            return _refusal(403, "Requests from other sites are refused.")
        return None

    def _check_secret(self, request: Request) -> Response | None:
        if self.secret is None:
            return None
        # Cookies ignore ports, so each server on a machine has its own.
        cookie = f"diplomat-{(request.scope.get('server') or ('', 0))[1]}"
        if self._is_secret(request.query_params.get(SECRET_FIELD, "")):
            path = request.scope["path"]
            if path.startswith("/api/"):
                return None
            # Swap the secret for a cookie, so that it is in no link that the player passes on.
            rest = [item for item in request.query_params.multi_items() if item[0] != SECRET_FIELD]
            page = path if path[1:].isalpha() else "/"
            answer = RedirectResponse(f"{page}?{urlencode(rest)}" if rest else page, 303)
            answer.set_cookie(cookie, self.secret, _COOKIE_SECONDS, httponly=True)
            return answer
        if self._is_secret(request.cookies.get(cookie, "")):
            return None
        return _refusal(
            403, "Open the link, or scan the code, that Diplomat printed as it started."
        )

    def _is_secret(self, offered: str) -> bool:
        return offered.isascii() and secrets.compare_digest(offered, self.secret or "")


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True


def _refusal(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status)


def _limited(request: Request, receive: Receive) -> Receive:
    """Stop reading a body as soon as it is known to be too large."""
    importing = request.scope["path"] == "/api/import"
    what, limit = ("backup", MAX_BACKUP_BYTES) if importing else ("game", MAX_GAME_BYTES)
    declared = request.headers.get("content-length", "")
    expected = int(declared[:20]) if declared.isdecimal() else 0
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        if expected <= limit:
            message = await receive()
            received += len(message.get("body", b""))
            if received <= limit:
                return message
        raise HTTPException(413, str(too_large(what, limit)))

    return receive_within_limit
