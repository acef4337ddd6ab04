"""What moderators are shown: the limits, who is banned, and what there is to end."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.table import House, Limits, Table

from ..language.text import Name, Text, Usage, joined, say
from ..screen import Screen
from ..words import countdown, duration, game_name

LISTED = 25  # of the banned


def limit_words(limits: Limits, setting: str) -> Text:
    """One limit as a sentence, which also serves to refuse what is over it."""
    if setting == "game":
        return say("limits.games", games=joined(map(game_name, limits.games)))
    if setting == "turn":
        return say("limits.turn", turn=duration(limits.turn or 0))
    return say("limits.stake", n=limits.stake or 0)


def limit_lines(house: House) -> list[Text]:
    """Only those that are set."""
    limits = house.limits
    settings = ["game"] * bool(limits.games) + [n for n in ("turn", "stake") if limits.most(n) is not None]
    lines = [limit_words(limits, setting) for setting in settings]
    return lines + ([say("limits.role", role=Name(house.role.name))] if house.role else [])


def limits_screen(house: House, now: float) -> Screen:
    time = f"{datetime.fromtimestamp(now, ZoneInfo(house.time_zone)):%H:%M}"
    zone = say("limits.zone", zone=Name(house.time_zone), time=time)
    lines = limit_lines(house) or [say("limits.none")]
    return Screen([*lines, zone, "", say("limits.how")], title=say("limits.title"))


def bans_screen(names: Sequence[str | None]) -> Screen:
    """None is someone who has been forgotten."""
    if not names:
        return Screen([say("bans.none")])
    listed = joined(Name(name) if name else say("name.forgotten") for name in names[:LISTED])
    more = ", …" * (len(names) > LISTED)
    return Screen([say("bans.count", n=len(names)), (listed, more), "", say("bans.how")])


def which_to_end(table: Table | None, boards: Sequence[Table], now: float) -> Screen:
    lines: list[Text] = [say("end.which")]
    if table:
        lines.append((Usage("end", "table"), " · ", game_name(table.rules.game)))
    for number, board in enumerate(boards, 1):
        assert board.tournament
        at = board.tournament.at if board.tournament.stage == "sign-up" else None
        title = say("tournament.title", game=game_name(board.rules.game))
        command = Usage("end", f"tournament number={number}" if len(boards) > 1 else "tournament")
        lines.append((command, " · ", title, (" · ", countdown(at, now)) if at else ""))
    return Screen(lines)
