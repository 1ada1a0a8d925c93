"""Opening the game that a link such as `/?deal=123&game=congress&redeals=1` names."""

from urllib.parse import parse_qsl

from diplomat.app.challenges import code_of, read_challenge
from diplomat.app.library import Library
from diplomat.app.loaded import LoadedGame
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.messages import message
from diplomat.core.rules import DEFAULT_GAME, HOUSE_RULE_CHOICES, find_rules, parse_house_rules

_SWITCHES = {
    **dict.fromkeys(("on", "true", "yes", "1"), True),
    **dict.fromkeys(("off", "false", "no", "0"), False),
}


def follow_link(library: Library, query: str) -> LoadedGame:
    pairs = parse_qsl(query.removeprefix("?"), keep_blank_values=True)
    fields = {name: value for name, value in pairs if value}
    autoplay = _switch(fields, "autoplay")
    if "id" in fields:
        return library.reopen(fields["id"], autoplay)
    if ("deal", "") in pairs and "deal" not in fields:
        raise InvalidInput(message("game-link-no-deal"))
    if any(name == "challenge" for name, _ in pairs):
        challenge = read_challenge(fields.get("challenge", ""))
        if challenge.result is None:
            return library.open_link(challenge.rules, challenge.deal, autoplay)
        return library.open_challenge(challenge.rules, challenge.deal, code_of(challenge))
    settings = [f"{name}={value}" for name, value in pairs if name in HOUSE_RULE_CHOICES]
    rules = find_rules(fields.get("game", DEFAULT_GAME), parse_house_rules(settings))
    if _switch(fields, "new"):
        return library.new_game(rules, fields.get("deal"), autoplay=autoplay)
    if settings or fields.keys() & {"game", "deal"}:
        return library.open_link(rules, fields.get("deal"), autoplay)
    return library.resume(autoplay)


def _switch(fields: dict[str, str], name: str) -> bool | None:
    value = fields.get(name)
    if value is not None and value.lower() not in _SWITCHES:
        raise InvalidInput(message("game-link-switch", name=name, text=quoted(value)))
    return None if value is None else _SWITCHES[value.lower()]
