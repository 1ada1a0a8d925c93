"""Passing a deal on, with or without one's result."""

import re
from contextlib import suppress
from typing import TypedDict

from diplomat.app.application import Application
from diplomat.app.challenges import Challenge, code_of, plain_name
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.states import deal_link, own_result
from diplomat.core import facts
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.messages import Message, message
from diplomat.store.settings import read_settings

SITE_SETTING = "siteAddress"
_ADDRESS = re.compile(
    r"(?P<scheme>https?://)?(?P<host>[\w.-]+|\[[0-9a-f:]+\])(?P<port>:[0-9]{1,5})?"
    r"(?P<path>(?:/[\w.~%+-]*)*)(?:[?#]\S*)?",
    re.IGNORECASE,
)
_THIS_MACHINE = re.compile(r"(.+\.)?localhost\.?|127(\.[0-9]+){1,3}|0\.0\.0\.0|\[[0:]*1?\]", re.I)


class Invitation(TypedDict):
    link: str | None
    """Null where there is no site that a friend could open."""
    code: str
    """For pasting into New."""
    text: Message
    """A whole message, with the link or else the code."""


@operation("POST", f"{GAME}/share")
def share(
    app: Application, *, game_id: str, result: bool = True, name: str = "", site: str = ""
) -> Invitation:
    """`site` is the address of the static site that asks, if one does."""
    game = app.library.load(game_id)
    if game.saved.deal is None:
        raise InvalidInput(message("share-needs-number"))
    own = own_result(game, plain_name(name)) if result and game.saved.begun else None
    code = code_of(Challenge(game.position.rules, game.saved.deal, own))
    root = _public_root(site) or _public_root(
        str(read_settings(app.database).get(SITE_SETTING, ""))
    )
    link = root and root + (f"/?challenge={code}" if own else deal_link(game.saved) or "")
    title = facts.title(game.position.rules)
    offer = message("share-offer-challenge" if own else "share-offer-deal", game=title)
    text = message(
        "share-with-link" if link else "share-with-code", offer=offer, link=link, code=code
    )
    return {"link": link, "code": code, "text": text}


def site_root(address: object) -> str:
    """An address as people type it, without its closing slash."""
    parts = _ADDRESS.fullmatch(address.strip()) if isinstance(address, str) else None
    if parts is None:
        raise InvalidInput(message("share-site-wrong", text=quoted(address)))
    if _THIS_MACHINE.fullmatch(parts["host"]):
        raise InvalidInput(message("share-site-local", text=quoted(address)))
    path = parts["path"].removesuffix("/index.html").rstrip("/")
    return f"{parts['scheme'] or 'https://'}{parts['host']}{parts['port'] or ''}{path}"


def _public_root(address: str) -> str | None:
    with suppress(InvalidInput):
        return site_root(address)
    return None
