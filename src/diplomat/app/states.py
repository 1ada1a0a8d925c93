"""Rules, positions and games as the page sees them. Nothing here shows the stock's order."""

from contextlib import suppress
from urllib.parse import urlencode

from diplomat.app import names
from diplomat.app.challenges import Result, read_challenge
from diplomat.app.gestures import gesture_state
from diplomat.app.life import COUNTED
from diplomat.app.lines import PlayedLine
from diplomat.app.loaded import LoadedGame, Outcome
from diplomat.app.replies import (
    ActionReply,
    ClockState,
    Contest,
    FoundationState,
    GameState,
    LineState,
    MoveState,
    NamedGame,
    PositionState,
    RefusalState,
    RulesState,
    TransferState,
)
from diplomat.core import facts
from diplomat.core.cards import KING, card_text
from diplomat.core.dead_ends import only_pointless_moves
from diplomat.core.errors import IllegalMove, InvalidInput
from diplomat.core.facts import house_rule_names, longest_pile
from diplomat.core.formats.notation import pile_texts
from diplomat.core.moves import FIRST_FIT, WASTE, Move
from diplomat.core.play import legal_moves, movable_count
from diplomat.core.position import Position
from diplomat.core.refusals import ONTO_THE_STOCK, ONTO_THE_WASTE
from diplomat.core.rules import Rules
from diplomat.core.shortcuts import carriable_runs, finishing_moves
from diplomat.core.transfers import STOCK_ID, WASTE_ID, Transfer, pile_id, route
from diplomat.store.games import SavedGame


def rules_state(rules: Rules) -> RulesState:
    return {
        "name": rules.name,
        "key": rules.key,
        "pile_word": rules.pile_word,
        "piles": rules.piles,
        "depth": rules.depth,
        "packs": rules.packs,
        "foundation_suits": rules.foundation_suits,
        "down_foundations": rules.down_foundations,
        "stock_size": rules.stock_size,
        "aces_up": rules.aces_up,
        "build": rules.build,
        "runs": rules.runs,
        "spaces": rules.spaces,
        "refill": rules.refill,
        "one_card_waste": rules.one_card_waste,
        "redeals": rules.redeals,
        "house_rules": dict(rules.house_rules),
        "house_rule_words": house_rule_names(rules),
        "has_stock": rules.stock_size > 0,
        "longest_pile": longest_pile(rules),
        "heaps": rules.build == "none",
        "closed_piles": {WASTE_ID: ONTO_THE_WASTE, STOCK_ID: ONTO_THE_STOCK},
    }


def position_state(position: Position) -> PositionState:
    rules, legal = position.rules, legal_moves(position)
    sources = (*range(rules.piles), WASTE)
    runs = list(carriable_runs(position))
    # A position that was typed in may have a pile longer than any deal can give.
    longest = max(longest_pile(rules), *map(len, position.tableau))
    return {
        **gesture_state(position, legal, runs),
        "rules": {**rules_state(rules), "longest_pile": longest},
        "tableau": [pile_texts(pile) for pile in position.tableau],
        "foundations": [_foundation(position, i) for i in range(len(position.foundations))],
        "waste": pile_texts(position.waste),
        "stock": len(position.stock),
        "stock_known": position.stock_known,
        "unseen": None if position.stock_known else pile_texts(position.stock),
        "redeals_left": rules.redeals - position.redeals_used,
        "needed": list(dict.fromkeys(map(card_text, position.needed_cards()))),
        "legal": [move_state(position, move) for move in _with_every_foundation(position, legal)],
        "shortcuts": [move_state(position, move) for move in runs],
        "liftable": {pile_id(s): movable_count(rules, position.pile(s), s) for s in sources},
        "won": position.is_won,
        "stuck": not legal and not position.is_won,
        "pointless": only_pointless_moves(position),
        "can_finish": bool(finishing_moves(position)),
    }


def _foundation(position: Position, index: int) -> FoundationState:
    rules, height = position.rules, position.foundations[index]
    builds_up = index < len(position.foundations) - rules.down_foundations
    return {
        "suit": rules.foundation_suits[index],
        "direction": "up" if builds_up else "down",
        "cards": pile_texts(position.foundation_pile(index)),
        "needs": card_text(rules.foundation_cards[index][height]) if height < KING else None,
    }


def _with_every_foundation(position: Position, legal: list[Move]) -> list[Move]:
    """A card can be dropped on either foundation that takes it, even where that is no choice."""
    moves = []
    for move in legal:
        moves.append(move)
        if move.kind == "foundation" and move.target == FIRST_FIT:
            homes = position.foundations_taking(position.pile(move.source)[-1])
            moves += [Move("foundation", move.source, home) for home in homes[1:]]
    return list(dict.fromkeys(moves))


def move_state(position: Position, move: Move) -> MoveState:
    source, target, count = route(position, move)
    return {"move": str(move), "source": source, "target": target, "count": count}


def deal_link(saved: SavedGame) -> str | None:
    if saved.deal is None:
        return None
    game, *house_rules = saved.rules.split("+")
    return "&".join([f"/?{urlencode({'deal': saved.deal, 'game': game})}", *house_rules])


def clock_state(saved: SavedGame) -> ClockState:
    running = saved.ticking_since is not None
    return {"elapsed_ms": saved.elapsed_ms, "running": running}


def game_state(game: LoadedGame) -> GameState:
    saved, link = game.saved, deal_link(game.saved)
    last, day, attempt = game.last_move, names.day_of(saved), game.attempt
    return {
        **position_state(game.position),
        "id": saved.id,
        "revision": saved.revision,
        "deal": saved.deal,
        "kind": saved.kind,
        "status": saved.status,
        "begun": saved.begun,
        "grade": saved.grade,
        "attempt": {"kind": attempt.kind, "subject": attempt.subject} if attempt else None,
        "link": link,
        "address": link if link and saved.kind in COUNTED else f"/?id={saved.id}",
        "can_undo": saved.cursor > 0,
        "can_redo": saved.cursor < saved.length,
        "moves": saved.cursor,
        "last_move": {"from": last[0], "to": last[1], "count": last[2]} if last else None,
        "clock": clock_state(saved),
        "paused": saved.paused,
        "autoplay": game.autoplay,
        "autoplay_override": saved.autoplay,
        "used_undo": saved.used_undo,
        "second_try": saved.second_try,
        "assisted": saved.assisted,
        "marks_known": saved.marks_known,
        "title": facts.title(game.position.rules),
        "label": names.label(saved),
        "day": day.isoformat() if day else None,
        "ended_at": saved.ended_at,
        "go_back": named_game(game.way_back) if game.way_back else None,
        "personal_bests": game.bests,
        "to_come": pile_texts(tuple(sorted(game.position.stock))),
        "can_challenge": bool(link and saved.begun and saved.kind in COUNTED),
        "challenge": _contest(game),
        "cards_up": sum(game.position.foundations),
        "result": own_result(game),
        "line": game.line_id,
        "lines": [line_state(line) for line in game.other_lines],
        "win": game.win.id if game.win else None,
        "named": [{"move": move, "card": card_text(card)} for move, card in game.named],
    }


def line_state(line: PlayedLine) -> LineState:
    return {
        "id": line.id,
        "moves": line.length,
        "cards_up": line.cards_up,
        "ending": line.ending,
        "at": line.at,
    }


def named_game(saved: SavedGame) -> NamedGame:
    name = names.title(saved)
    return {"id": saved.id, "name": name, "moves": saved.cursor, "status": saved.status}


def own_result(game: LoadedGame, name: str = "") -> Result | None:
    """None where the time and the marks would not be those of a whole game."""
    saved, heights = game.saved, game.position.foundations
    if saved.kind not in COUNTED:
        return None
    return {
        "name": name,
        "won": saved.status == "won",
        "moves": saved.moves,
        "elapsed_ms": saved.elapsed_ms,
        "cards_up": KING * len(heights) if saved.status == "won" else sum(heights),
        "used_undo": saved.used_undo,
        "second_try": saved.second_try,
        "assisted": saved.assisted,
    }


def _contest(game: LoadedGame) -> Contest | None:
    with suppress(InvalidInput):  # a backup may hold anything
        theirs = read_challenge(game.saved.challenge).result if game.saved.challenge else None
        if theirs and (yours := own_result(game)):
            return {"theirs": theirs, "yours": yours}
    return None


def transfer_state(transfer: Transfer) -> TransferState:
    return {
        "cards": pile_texts(transfer.cards),
        "from": transfer.source,
        "to": transfer.target,
        "cause": transfer.cause,
        "uncovered": None if transfer.uncovered is None else card_text(transfer.uncovered),
    }


def refusal_state(refusal: IllegalMove | None) -> RefusalState | None:
    return {"reason": refusal.message, "code": refusal.code} if refusal else None


def outcome_state(outcome: Outcome) -> ActionReply:
    return {
        "outcome": outcome.result,
        "state": game_state(outcome.game),
        "transfers": [transfer_state(transfer) for transfer in outcome.transfers],
        "said": list(outcome.said),
        "refusal": refusal_state(outcome.refusal),
    }
