"""A new table, and whether a place may have one."""

import secrets

from msgspec.structs import replace

from bot.rules import seal, table_rules
from bot.screens import Name, say
from bot.screens.games import DISPLAYS
from bot.screens.language.names import tidy
from bot.screens.language.text import joined
from bot.screens.table.telling import tell_me_button
from bot.store import Draft
from bot.table import House, Kind, Place, Secrets, Setup, Shown, Table

from ..core.context import Context, Refused
from ..core.core import Core
from ..core.hooks import MAY_VISIT

TOKEN_TURN = 300  # No turn may be longer than this where we can write only for a while after a tap.


async def must_be_welcome(ctx: Context) -> None:
    for check in ctx.core.features[MAY_VISIT]:
        await check(ctx)


def must_let_in(house: House, place: Place) -> None:
    if not house.lets_in(place):
        raise Refused(say("no.not-here", places=joined(map(Name, [*house.places.values()][:3]))))


async def house_here(ctx: Context, language: str = "") -> House:
    """Give the house's rules. One that is new to us takes the chat's language, and the game at home in it."""
    house = await ctx.core.store.house(ctx.place.community)
    if house.language is None and ctx.place.community:
        house.language = language or ctx.core.settings.language_for(ctx.request.place_locale)
        at_home = [game for game, display in DISPLAYS.items() if house.language in display.at_home_in]
        unchosen = house.game == ctx.core.settings.game == House().game and not house.options
        if at_home and unchosen and house.limits.allows("game", at_home[0]):
            house.game = at_home[0]
    return house


async def house_allowing(ctx: Context) -> House:
    """Give the house's rules. Raises Refused unless they and our permissions allow the asker a table here."""
    place = ctx.place
    if not ctx.core.connections.abilities(place).tables:
        raise Refused(say("no.channel-routes"), code="cannot-host")
    house = await ctx.core.store.house(place.community)
    await must_be_welcome(ctx)
    must_let_in(house, place)
    if house.admins_start and not ctx.admin:
        buttons = [tell_me_button()] if ctx.core.connections.abilities(place).private_buttons else []
        raise Refused(say("no.admins-start"), *buttons)
    if ctx.request.lacks:
        raise Refused(say("no.permission", permissions=ctx.request.lacks))
    if house.language is None and place.community:  # From now on the language is a setting.
        async with ctx.core.lock(f"house {place.community}"):
            house = await house_here(ctx)
            await ctx.core.store.set_house(place.community, house)
    return house


def show_in(table: Shown, place: Place, house: House, language: str = "en") -> None:
    table.show_in(replace(place, title=tidy(place.title, 40)), house, language)


def usual_setup(core: Core, house: House) -> Setup:
    settings = core.settings
    turn = house.limits.cut("turn", house.turn_seconds or settings.turn_seconds)
    return Setup(table_rules(house.game), turn, settings.commission, stakes_allowed=settings.stakes)


def new_id() -> str:
    return secrets.token_hex(8)


def new_table(
    core: Core, place: Place, house: House | None = None, language: str = "en", kind: Kind = "chat"
) -> Draft:
    """Make a lobby with nobody in it."""
    secret, house = core.new_secret(), house or House(game=core.settings.game)
    setup = usual_setup(core, house)
    table = Table(seal(secret), kind, id=new_id(), setup=setup, touched=core.clock.now())
    show_in(table, place, house, language)
    if not core.connections.abilities(place).channel_routes:
        table.showings[0].on_tokens, setup.turn_seconds = True, min(setup.turn_seconds, TOKEN_TURN)
    return Draft(table, Secrets(secret))
