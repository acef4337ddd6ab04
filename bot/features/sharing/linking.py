"""One table in several chats, on any platform."""

import re
import secrets

from bot.coordinator.core.context import Context, Refused, done, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.requests import Answer
from bot.coordinator.delivery.refusals import note_moderator
from bot.coordinator.tables.new import house_allowing, show_in
from bot.coordinator.tables.room import has_room
from bot.coordinator.tables.seating import must_host
from bot.coordinator.tables.unlinking import unlink
from bot.features.moderation.house_bans import HouseBans
from bot.screens import Argument, Code, Command, Usage, say
from bot.screens.language.names import fold
from bot.store import Draft
from bot.table import House, Place, Table, platform_of

CODE_SECONDS = 600
MOST_PLACES = 4
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # None can be misread, and twelve of them make 59 bits.

feature = Feature()


@feature.command(
    Command(
        "link",
        [Argument("code", "text", bounds=range(41), bare=True)],
        group_only=True,
        authority=True,
        expires_in_backlog=True,
        topic="start",
        rank=150,
    )
)
async def link(ctx: Context) -> Answer:
    core = ctx.core
    code = re.sub(r"[\W_]", "", fold(str(ctx.arguments.get("code", ""))))
    if ctx.place.community is None:
        raise Refused(say("no.link-in-dm"))
    if code != "off":
        if not core.settings.links:
            raise Refused(say("no.links"))
        if not (await core.store.house(ctx.place.community)).links:
            raise Refused(say("no.links-here"))
    async with core.lock(ctx.place.address):
        if code and code != "off":
            return await _enter(ctx, code)
        async with ctx.core.tables.edit(await ctx.table_here()) as draft:
            if draft is None:
                raise Refused(say("no.link-how"))
            return unlink(ctx, draft) if code else _offer(ctx, draft)


def _offer(ctx: Context, draft: Draft) -> Answer:
    if draft.table.phase != "lobby":
        raise Refused(say("no.link-late"))
    must_host(ctx, draft.table)
    if len(draft.table.chats) >= MOST_PLACES:
        raise Refused(say("no.link-full", n=MOST_PLACES))
    code = "".join(secrets.choice(_LETTERS) for _ in range(12))
    draft.secrets.code, draft.secrets.code_until = code, ctx.now + CODE_SECONDS
    draft.table.keep_open(ctx.now)
    shown = "-".join(code[at : at + 4] for at in range(0, 12, 4))
    return tell(say("link.code", code=Code(shown), command=Usage("link", shown), n=CODE_SECONDS // 60))


def welcome(table: Table, house: House) -> bool:
    """Say whether a house allows links, and this table's stake and forfeit."""
    return (
        house.links
        and (house.stakes or not table.rules.stake)
        and (house.forfeits or not table.setup.forfeit)
    )


async def objection(core: Core, table: Table, place: Place, house: House) -> str | None:
    """Return the key of the reason why a house would refuse this table, or None if it would not."""
    if not welcome(table, house):
        return "no.link-terms"
    if not house.limits.admit(table.rules, table.setup.turn_seconds):
        return "no.link-limits"
    people = [seat.person for seat in table.seated_or_hosting]
    return "no.link-banned" if await HouseBans.of(core.store).among(place.community, people) else None


async def _enter(ctx: Context, code: str) -> Answer:
    core, house = ctx.core, await house_allowing(ctx)
    async with ctx.core.tables.edit(await core.store.with_code(code)) as draft:
        if draft is None or draft.secrets.code != code or ctx.now > draft.secrets.code_until:
            raise Refused(say("no.link-code"))
        table = draft.table
        if table.phase != "lobby":
            raise Refused(say("no.link-code"))
        if not core.settings.links_across and platform_of(table.chats[0].place.address) != platform_of(
            ctx.place.address
        ):
            raise Refused(say("no.link-across"))
        if table.occupies(ctx.place.address) or not await has_room(core, table, ctx.place.address):
            raise Refused(say("no.link-busy"))
        if why := await objection(core, table, ctx.place, house):
            raise Refused(say(why))
        show_in(table, ctx.place, house)
        if ctx.admin or ctx.request.can_hide:
            note_moderator(ctx, table)
        table.showings[-1].asked_by = None if ctx.person.shared else ctx.person.id
        draft.secrets.code = ""
        table.keep_open(ctx.now)
    return done(say("done.linked"))
