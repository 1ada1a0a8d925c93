"""With real cards: another name for a card that was turned, keeping the moves made since."""

from diplomat.core.cards import Card, card_text
from diplomat.core.errors import IllegalMove
from diplomat.core.line import Entry, Line
from diplomat.core.messages import Message, message


def corrected(line: Line, number: int, card: Card) -> tuple[Line, Message]:
    """The line with this card turned by move `number`, and what to say. `line` is unchanged."""
    named = {
        n: e.turned for n, e in enumerate(line.entries[: line.cursor], 1) if e.turned is not None
    }
    if number not in named:
        raise IllegalMove(message("refusal-not-turned"), "not-turned")
    wrong, changes = named[number], {number: card}
    facts = {"wrong": card_text(wrong), "card": card_text(card)}
    said = message("game-corrected", **facts)
    twins = [n for n in named if named[n] == card]
    if card != wrong and twins and card not in line.position.stock:
        # No such card is left, so the two were taken for each other.
        changes[min(twins, key=lambda n: abs(n - number))] = wrong
        said = message("game-corrected-by-swap", **facts)
    new, cursor = Line(line.positions[0]), 0
    for n, entry in enumerate(line.entries, 1):
        try:
            _go_on(new, entry._replace(turned=changes.get(n, entry.turned)), line, n)
        except IllegalMove as error:
            if n > line.cursor:
                break  # it had been undone
            if n in changes:
                raise
            reason = message("game-cannot-correct", **facts, number=n, reason=error.message)
            raise IllegalMove(reason, "cannot-correct") from None
        cursor = new.cursor if n <= line.cursor else cursor
    new.cursor = cursor
    return new, said


def _go_on(new: Line, entry: Entry, old: Line, number: int) -> None:
    """The player did not choose an automatic move, so one that had another card is dropped."""
    if entry.role == "automatic" and entry.turned is None:
        source = entry.move.source
        if new.position.pile(source)[-1:] != old.positions[number - 1].pile(source)[-1:]:
            return
        if not new.position.foundations_taking(new.position.pile(source)[-1]):
            return
    new.extend([entry])
