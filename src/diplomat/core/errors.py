"""The errors that a user can cause. Each message names the cause in plain words."""

from diplomat.core.messages import Message, english, verbatim


class DiplomatError(Exception):
    """Anything that is reported to a user as a message rather than a traceback.

    What only the command line and Python can meet is given as English text.
    """

    def __init__(self, message: Message | str) -> None:
        super().__init__(message)
        self.message = verbatim(message) if isinstance(message, str) else message

    def __str__(self) -> str:
        return english(self.message)


class InvalidInput(DiplomatError, ValueError):
    """Text or data that is not a card, move, deal number, position or set of rules."""


class IllegalMove(DiplomatError, ValueError):
    """A well-formed move that the rules forbid here. `code` names the rule for programs."""

    def __init__(self, reason: Message | str, code: str = "illegal") -> None:
        super().__init__(reason)
        self.code = code

    @property
    def reason(self) -> str:
        return str(self)


def quoted(value: object, limit: int = 40) -> str:
    """A user's value as it is shown in a message: short, and free of control characters."""
    if isinstance(value, list | dict | tuple):
        return "an object" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = repr(value[: limit + 1] if isinstance(value, str) else value)
    return text if len(text) <= limit else text[:limit] + "…"
