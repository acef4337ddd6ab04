"""What moderators are shown: the limits, and who is banned."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.rules import GAMES
from bot.screens.answers.house_panel import HousePanel
from bot.screens.answers.limits import limit_lines
from bot.screens.language.text import Name, Text, joined, say
from bot.screens.screen import Rows, Screen
from bot.screens.table.lobby_controls import TURNS, value_words
from bot.screens.words import duration, game_name
from bot.table import House, Limits

_STAKES = (0, 50, 100, 500, 1000)
LISTED = 25  # At most this many banned people are named.


def limits_screen(house: House, now: float, community: str, page: str = "") -> Screen:
    time = f"{datetime.fromtimestamp(now, ZoneInfo(house.time_zone)):%H:%M}"
    zone = say("limits.zone", zone=Name(house.time_zone), time=time)
    lines = limit_lines(house) or [say("limits.none")]
    rows = _limit_rows(HousePanel("limits", community), house.limits, page)
    return Screen([*lines, zone], title=say("limits.title"), footer=say("limits.how"), rows=rows)


def _limit_rows(panel: HousePanel, limits: Limits, page: str) -> Rows:
    choices: dict[str, Text]
    match page:
        case "game":
            allowed = {game: limits.allows("game", game) for game in GAMES}
            choices = {
                f"{'forbid' if is_allowed else 'allow'}={game}": (
                    "✅ " if is_allowed else "🚫 ",
                    game_name(game),
                )
                for game, is_allowed in allowed.items()
            }
        case "turn":
            choices = {f"turn={turn}": duration(turn) for turn in TURNS[:-1]}
        case "stake":
            choices = {f"stake={stake}": value_words(page, stake) for stake in _STAKES}
        case _:
            pages = [panel.button(say(f"button.{name}"), name) for name in ("game", "turn", "stake")]
            return [pages, [HousePanel("settings", panel.community).button(say("house.title"))]]
    choices[f"clear={'games' if page == 'game' else page}"] = say("button.no-limit")
    return panel.page(say(f"button.{page}"), choices, 2)


def bans_screen(names: Sequence[str | None]) -> Screen:
    """List the banned. A name of None stands for someone who has been forgotten."""
    if not names:
        return Screen([say("bans.none")])
    listed = joined(Name(name) if name else say("name.forgotten") for name in names[:LISTED])
    more = ", …" * (len(names) > LISTED)
    return Screen([say("bans.count", n=len(names)), (listed, more), "", say("bans.how")])
