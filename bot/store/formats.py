"""A record's JSON as earlier releases wrote it. A row is upgraded when read, and saved when it changes."""

from typing import Any

import msgspec

from bot.table import Shown

State = dict[str, Any]


def _panel(text: str) -> State | None:
    match text.split():
        case []:
            return None
        case ["bids" | "sole" as kind, lowest]:
            return {"type": "bids", "lowest": int(lowest), "sole": kind == "sole"}
        case ["rules" | "computers" | "reroll"]:
            return {"type": text}
    return {"type": "rules", "option": text}


def _into_parts(old: State) -> State:
    """Convert format 1 to format 2. Format 1 was flat, with a flag for each kind and text for the panel."""

    def take(names: str) -> State:
        return {name: old.pop(name) for name in names.split() if name in old}

    flags = {"guided": "practice", "solo": "solo", "strangers": "strangers", "linked": "linked"}
    offering = old.get("votes", {}).pop("again", None)
    host = next((seat["person"] for seat in old.get("seats", []) if old.get("forfeit")), None)
    # A stranger's DM is known to have worked. Anyone else gets the benefit of the doubt.
    for seat in old.get("seats", []):
        seat["had_a_way"] = old.get("strangers", False)
    return {
        "kind": next((kind for flag, kind in flags.items() if old.get(flag)), "chat"),
        "setup": take("rules turn_seconds commission forfeit stakes_allowed forfeits_allowed")
        | {"forfeit_by": host},
        "lobby": take("invitation barred asked_again last_players origin dm_failed"),
        "play": take("view opening begun_at rated throw last removed notes votes paused_at paused_until"),
        "result": take("reason secret balances ratings facts"),
        "night": {
            "next_up": old.get("queue", []),
            "offer": offering and {"person": offering[0], "until": old["offered_until"]},
            **take("tally rematch"),
        },
        "panel": _panel(old.get("panel", "")),
        **take("id seal touched showings seats page revision turn turn_at page_turn nudged"),
    }


FORMAT = 3


def upgraded(state: bytes, format: int, kind: type[Shown]) -> bytes:
    """Return the state in the current format. One that makes no sense is returned as is, and fails later."""
    if format == FORMAT:
        return state
    try:
        record = msgspec.json.decode(state)
        record = kind.from_format_2(_into_parts(record) if format == 1 else record)
        return msgspec.json.encode(msgspec.convert(record, kind, str_keys=True))
    except (msgspec.MsgspecError, ValueError, LookupError, TypeError, AttributeError):
        return state
