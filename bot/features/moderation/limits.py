"""`limits`: the games allowed, the longest turn, the highest stake, the time zone and the role to ping."""

import asyncio
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.house_panels import choice_in
from bot.coordinator.core.requests import Answer
from bot.rules import GAMES
from bot.screens import Argument, Name, say
from bot.screens.language.commands import OPTIONS, TURN
from bot.screens.language.names import fold, tidy
from bot.screens.language.typed import Arguments, allowed, check, codes
from bot.screens.language.vocabulary import game_called
from bot.screens.language.zones import read_zone, zones_like
from bot.table import House, Limits, Role

from .authority import for_moderators, moderated
from .hooks import ON_ZONE
from .screens import limits_screen

_COMMAND = for_moderators(
    "limits",
    Argument("games", "text", bounds=range(101)),
    TURN._replace(about="longest-turn"),
    OPTIONS["stake"]._replace(about="highest-stake"),
    Argument("timezone", "text", bounds=range(61)),
    Argument("role", "role"),
    Argument("clear", "choice", ("games", "turn", "stake", "role", "all")),
    topic="settings",
    rank=290,
)

feature = Feature()


@feature.button("limits", needs_admin=True)
async def choose(ctx: Context) -> Answer:
    name, value = await choice_in(ctx)
    if name not in ("allow", "forbid"):
        ctx.arguments = check(_COMMAND, {name: value} if value else {})
        return await _apply(ctx, "" if value else name)
    house = await ctx.core.store.house(moderated(ctx))
    games = [
        game for game in GAMES if (name == "allow" if game == value else house.limits.allows("game", game))
    ]
    if not games:
        raise Refused(say("no.last-game"))
    ctx.arguments = {"games": ",".join(games) if len(games) < len(GAMES) else "all"}
    return await _apply(ctx, "game")


@feature.command(_COMMAND)
async def limits(ctx: Context) -> Answer:
    return await _apply(ctx, "")


async def _apply(ctx: Context, page: str) -> Answer:
    """Show or change a house's limits. They apply from the next table on, so they cannot decide a game."""
    core, community, arguments = ctx.core, moderated(ctx), ctx.arguments
    zone = await asyncio.to_thread(_zone, str(arguments["timezone"])) if "timezone" in arguments else None
    async with core.lock(f"house {community}"):
        house = await core.store.house(community)
        if arguments:
            if zone not in (None, house.time_zone) and _season_is_closing(house, ctx.now):
                raise Refused(say("no.zone-now"))
            house.time_zone = zone or house.time_zone
            _change(house, arguments)
            await core.store.set_house(community, house)
    for listener in core.features[ON_ZONE] if zone else ():
        await listener(core, community, house.time_zone)
    return Answer(limits_screen(house, ctx.now, community, page), replaces=True, secret=False)


def _season_is_closing(house: House, now: float) -> bool:
    """Say whether another zone could be in next month, so that moving to it would end the season early."""
    today = datetime.fromtimestamp(now, ZoneInfo(house.time_zone))
    return (today + timedelta(hours=26)).month != today.month


def _change(house: House, arguments: Arguments) -> None:
    limits, clear = house.limits, arguments.get("clear")
    if clear in ("role", "all"):
        house.role = None
    if clear == "all":
        limits = Limits()
    elif clear in ("games", "turn", "stake"):
        limits = replace(limits, **{str(clear): getattr(Limits(), str(clear))})
    if "games" in arguments:
        limits = replace(limits, games=_games(str(arguments["games"])))
    house.limit(replace(limits, **{name: arguments[name] for name in ("turn", "stake") if name in arguments}))
    if (role := arguments.get("role")) is not None:
        if not (isinstance(role, Role) and role.mentionable):
            raise Refused(say("no.role-quiet" if isinstance(role, Role) else "no.role"))
        house.role = replace(role, name=tidy(role.name, 40))


def _games(text: str) -> tuple[str, ...]:
    """Parse a list of games. An empty result means that every game is allowed."""
    if fold(text) in ("all", "any"):
        return ()
    names: list[str] = []
    for part in filter(str.strip, re.split("[,，、]", text)):
        for name in [part] if game_called(part) else part.split():  # "Poker dice" is one game.
            names.append((game_called(name) or fold(name)).split()[0])
    if not names or set(names) - GAMES.keys():
        raise Refused(allowed("games", [*GAMES, "all"]))
    return tuple(game for game in GAMES if game in names)


def _zone(text: str) -> str:
    if zone := read_zone(text):
        return zone
    word = Name(tidy(text, 20))
    if near := zones_like(text):
        raise Refused(say("unclear.zone-close", word=word, zones=codes(near)))
    raise Refused(say("unclear.zone", word=word))
