"""A deal and its sender's result as a short code, which needs no server and gives no move away."""

import base64
import binascii
import re
from typing import NamedTuple, TypedDict

from diplomat.core.deals import deal_number
from diplomat.core.errors import InvalidInput
from diplomat.core.messages import message
from diplomat.core.rules import DEFAULT_GAME, Rules, rules_from_key

LONGEST_NAME = 30
_CODE = re.compile(r"D1[\w-]{2,390}", re.ASCII)
_TEXT = re.compile(
    r"(?P<rules>[^|]*)\|(?P<deal>[^|]+)"
    r"(?:\|(?P<flags>w?u?h?s?)\|(?P<moves>[0-9]{1,5})\|(?P<seconds>[0-9]{1,11})"
    r"\|(?P<cards_up>[0-9]{1,3})\|(?P<name>.*))?"
)


class Result(TypedDict):
    name: str
    won: bool
    moves: int
    elapsed_ms: int
    cards_up: int
    used_undo: bool
    second_try: bool
    assisted: bool


class Challenge(NamedTuple):
    rules: Rules
    deal: str
    result: Result | None = None
    """None where only the deal is passed on."""


def plain_name(name: str) -> str:
    """One short line, with nothing that could turn the text around it."""
    return "".join(filter(str.isprintable, " ".join(name.split())))[:LONGEST_NAME]


def code_of(challenge: Challenge) -> str:
    """`D1`, the fields in base 64, and a checksum, which also keeps a dash from the end."""
    key, result = challenge.rules.key, challenge.result
    fields: list[object] = ["" if key == DEFAULT_GAME else key, challenge.deal]
    if result:
        flags = "w" * result["won"] + "u" * result["used_undo"] + "h" * result["assisted"]
        flags += "s" * result["second_try"]
        seconds = result["elapsed_ms"] // 1000
        fields += [flags, result["moves"], seconds, result["cards_up"], result["name"]]
    data = "|".join(map(str, fields)).encode()
    return f"D1{base64.urlsafe_b64encode(data).decode().rstrip('=')}{_checksum(data)}"


def read_challenge(pasted: str) -> Challenge:
    """The code may stand in a link or a whole message, or be broken over lines."""
    unbroken = re.sub(r"\s", "", pasted)
    for code in (*_CODE.findall(pasted), *_CODE.findall(unbroken)):
        if challenge := _read(code):
            return challenge
    raise InvalidInput(message("contest-broken"))


def _read(code: str) -> Challenge | None:
    try:
        data = base64.urlsafe_b64decode(code[2:-6] + "===")
        fields = _TEXT.fullmatch(data.decode())
    except ValueError:
        return None
    if fields is None or code[-6:] != _checksum(data):
        return None
    challenge = Challenge(
        rules_from_key(fields["rules"] or DEFAULT_GAME), deal_number(fields["deal"])
    )
    if (flags := fields["flags"]) is None:
        return challenge
    result: Result = {
        "name": plain_name(fields["name"]),
        "won": "w" in flags,
        "moves": int(fields["moves"]),
        "elapsed_ms": 1000 * int(fields["seconds"]),
        "cards_up": int(fields["cards_up"]),
        "used_undo": "u" in flags,
        "second_try": "s" in flags,
        "assisted": "h" in flags,
    }
    return challenge._replace(result=result)


def _checksum(data: bytes) -> str:
    return f"{binascii.crc32(data):08x}"[-6:]
