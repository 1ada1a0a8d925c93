"""How a failure reaches the player, in the same words from every host."""

from diplomat.core.errors import DiplomatError, InvalidInput, quoted
from diplomat.core.messages import Message, message
from diplomat.store.errors import NoSuchGame, StorageError, UnreadableGame


class MalformedRequest(InvalidInput):
    """A field of a request is out of its range, or not in its form.

    Only a program can send one, so `fault` is in English.
    """

    def __init__(self, field: str, fault: str) -> None:
        super().__init__(message("request-malformed", field=quoted(field), fault=fault))


_STATUSES = {NoSuchGame: 404, UnreadableGame: 409, MalformedRequest: 422, StorageError: 507}


def failure(error: DiplomatError) -> tuple[int, Message]:
    """The status, numbered as in HTTP, and what to say."""
    statuses = (status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return next(statuses, 400), error.message


def as_sentence(text: str) -> str:
    text = text.encode(errors="replace").decode()
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def check_range(field: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise MalformedRequest(field, f"it must be from {least:,} to {most:,}")


def check_length(field: str, value: str | list[str] | None, most: int) -> None:
    if value is not None and len(value) > most:
        unit = "characters" if isinstance(value, str) else "items"
        raise MalformedRequest(field, f"it can have {most:,} {unit} at most")
