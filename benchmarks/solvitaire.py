"""Running Solvitaire, Blake and Gent's general patience solver, on our deals."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from diplomat.core.cards import Pile, card_text
from diplomat.core.errors import DiplomatError
from diplomat.core.position import Position
from diplomat.core.rules import Rules
from diplomat.solver.verdicts import Verdict

_BUILDS = {"any": "any-suit", "suit": "same-suit", "alternate": "red-black"}
_VERDICTS: dict[str, Verdict] = {"solved": "winnable", "unsolvable": "unwinnable"}


def rules_json(rules: Rules) -> dict[str, Any]:
    if rules.redeals or rules.refill != "none" or rules.build not in _BUILDS:
        raise DiplomatError(f"{rules.key} has redeals or refills, which are not translated")
    described: dict[str, Any] = {
        "two decks": rules.packs == 2,
        "tableau piles": {
            "count": rules.piles,
            "build policy": _BUILDS[rules.build],
            "spaces policy": rules.spaces,
            "move built group": "yes" if rules.runs else "no",
        },
        "foundations": {"initial cards": "all" if rules.aces_up else "none", "removable": False},
    }
    if rules.stock_size:
        described["stock"] = {"size": rules.stock_size, "deal type": "waste", "redeal": False}
    return described


def deal_json(start: Position) -> dict[str, Any]:
    def texts(pile: Pile) -> list[str]:
        return [card_text(card).replace("T", "10") for card in pile]

    stock = {"stock": texts(start.stock[::-1])} if start.stock else {}
    return {"tableau piles": [texts(row) for row in start.tableau], **stock}


def run(binary: Path, start: Position, seconds: float, streamliners: str) -> tuple[Verdict, float]:
    """Its verdict, and its search time by its own clock, which leaves out starting it."""
    with tempfile.TemporaryDirectory() as folder:
        rules_file, deal_file = Path(folder, "rules.json"), Path(folder, "deal.json")
        rules_file.write_text(json.dumps(rules_json(start.rules)))
        deal_file.write_text(json.dumps(deal_json(start)))
        command = [str(binary.resolve()), "--custom-rules", str(rules_file), "--classify"]
        command += ["--timeout", str(round(1000 * seconds)), "--streamliners", streamliners]
        ran = subprocess.run([*command, str(deal_file)], capture_output=True, text=True)
    fields = ran.stdout.strip().rpartition("\n")[2].split(", ")
    if len(fields) < 3 or not fields[2].isdecimal():
        raise DiplomatError(f"Solvitaire gave no result: {(ran.stdout + ran.stderr)[-300:]}")
    verdict = _VERDICTS.get(fields[-1], "unknown")
    if verdict == "unwinnable" and streamliners != "none":
        verdict = "unknown"  # streamliners can miss wins
    return verdict, int(fields[2]) / 1000
