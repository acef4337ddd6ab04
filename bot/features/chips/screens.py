"""A wallet, as its owner sees it."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.screens.language.text import Text, say
from bot.screens.screen import Screen
from bot.screens.words import signed


def wallet(balance: int, held: int, entries: Sequence[tuple[float, str, int, int]], floor: int) -> Screen:
    lines: list[Text] = [say("chips.balance", n=balance), *([say("chips.held", n=held)] if held else []), ""]
    for at, reason, amount, after in entries:
        day = datetime.fromtimestamp(at, UTC).date().isoformat()
        lines.append(say("chips.entry", day=day, amount=signed(amount), why=say(f"ledger.{reason}"), n=after))
    return Screen(lines, footer=say("chips.small-print", n=floor) if floor else say("chips.play-money"))
