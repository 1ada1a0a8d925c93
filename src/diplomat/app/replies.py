"""The types of rules, positions and games as a page is told them. Cards and moves are text."""

from typing import Literal, TypedDict

from diplomat.app.challenges import Result
from diplomat.app.statistics import Best
from diplomat.core.messages import Message
from diplomat.core.rules import Build, HouseValue
from diplomat.store.attempts import AttemptKind
from diplomat.store.games import Kind, Status
from diplomat.store.lines import Ending


class RulesState(TypedDict):
    name: str
    key: str
    pile_word: str
    piles: int
    depth: int
    packs: int
    foundation_suits: str
    down_foundations: int
    stock_size: int
    aces_up: bool
    build: Build
    runs: bool
    spaces: Literal["any", "kings"]
    refill: Literal["none", "waste", "waste-or-stock"]
    one_card_waste: bool
    redeals: int
    house_rules: dict[str, HouseValue]
    house_rule_words: list[Message]
    has_stock: bool
    longest_pile: int
    heaps: bool
    closed_piles: dict[str, Message]
    """The piles that no card is ever put on, each with the reason."""


class FoundationState(TypedDict):
    suit: str
    direction: Literal["up", "down"]
    cards: list[str]
    needs: str | None


class MoveState(TypedDict):
    move: str
    source: str
    target: str
    count: int


class GestureState(TypedDict):
    obvious: dict[str, str]
    """For a pile, the move that one tap on it means."""
    obvious_runs: dict[str, str]
    """The same for a tap on the lowest card of a run, such as `3x2`."""
    sent_up: dict[str, str]
    """For a pile, the move that putting its card on any foundation means."""
    foundation_choices: list[str]
    """The piles whose card fits two foundations that are not alike."""
    homes: dict[str, str]
    """For each card in play, the foundation that it would go to."""


class PositionState(GestureState):
    rules: RulesState
    tableau: list[list[str]]
    foundations: list[FoundationState]
    waste: list[str]
    stock: int
    stock_known: bool
    unseen: list[str] | None
    redeals_left: int
    needed: list[str]
    legal: list[MoveState]
    shortcuts: list[MoveState]
    liftable: dict[str, int]
    won: bool
    stuck: bool
    pointless: bool
    can_finish: bool


class ClockState(TypedDict):
    elapsed_ms: int
    running: bool


LastMove = TypedDict("LastMove", {"from": str, "to": str, "count": int})


class NamedGame(TypedDict):
    id: str
    name: Message
    moves: int
    status: Status


class LineState(TypedDict):
    id: str
    moves: int
    cards_up: int
    ending: Ending
    at: int


class AttemptState(TypedDict):
    kind: AttemptKind
    subject: str


class NamedCard(TypedDict):
    move: int
    card: str


class Contest(TypedDict):
    """A challenge's sender's result, beside the player's so far."""

    theirs: Result
    yours: Result


class GameState(PositionState):
    id: str
    revision: int
    deal: str | None
    kind: Kind
    status: Status
    begun: bool
    grade: str | None
    attempt: AttemptState | None
    link: str | None
    address: str
    can_undo: bool
    can_redo: bool
    moves: int
    last_move: LastMove | None
    clock: ClockState
    paused: bool
    autoplay: bool
    autoplay_override: bool | None
    used_undo: bool
    second_try: bool
    assisted: bool
    marks_known: bool
    """If false, nothing is to be claimed of the time, of undo or of help."""
    title: Message
    label: Message | None
    day: str | None
    """The day whose deal this is."""
    ended_at: int | None
    go_back: NamedGame | None
    personal_bests: list[Best]
    to_come: list[str]
    """The cards of the stock, sorted so as to say nothing of their order."""
    can_challenge: bool
    """Whether there is a deal and a result of one's own to send."""
    challenge: Contest | None
    cards_up: int
    result: Result | None
    """What a challenge would send: the win, whatever is on the table now."""
    line: str
    """The id of the moves that are on the table."""
    lines: list[LineState]
    """The kept lines that undo and redo do not reach, oldest first."""
    win: str | None
    """The id of the line that won the game."""
    named: list[NamedCard]
    """With real cards, those that were turned."""


TransferState = TypedDict(
    "TransferState",
    {
        "cards": list[str],
        "from": str,
        "to": str,
        "cause": Literal["move", "draw", "redeal", "refill", "auto"],
        "uncovered": str | None,
    },
)


class RefusalState(TypedDict):
    reason: Message
    code: str


class ActionReply(TypedDict):
    outcome: Literal["done", "refused", "stale", "repeated"]
    state: GameState
    transfers: list[TransferState]
    said: list[Message]
    refusal: RefusalState | None


class Download(TypedDict):
    """A file for the player to keep."""

    name: str
    media_type: str
    text: str


class Nothing(TypedDict):
    pass
