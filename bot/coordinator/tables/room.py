"""How many tables a chat has room for, and what happens to one that would only be in the way."""

from contextlib import suppress
from dataclasses import replace

from bot.screens import Action, Button, Name, Text, plain, say
from bot.screens.language.names import label
from bot.screens.words import game_name
from bot.table import Place, Seat, Showing, Table

from ..core.context import Context, Refused
from ..core.core import Core
from ..core.feature import Feature
from ..core.platform import Later, Unreachable
from ..core.requests import Answer

BESIDE = 2  # A chat has room for this many slow or solo tables, beside its one quick table.

feature = Feature()


def may_thread(ctx: Context) -> bool:
    return ctx.request.threads and ctx.place.parent is None and ctx.place.owner is None


def no_room(ctx: Context, why: Text, *buttons: Button) -> Refused:
    if not may_thread(ctx):
        return Refused(why, *buttons)
    ctx.core.undecided[ctx.person.id, "another"] = (
        ctx  # The other table is to have the terms that they typed.
    )
    return Refused(why, *buttons, Button(say("button.another-table"), str(Action("another"))))


async def has_room(core: Core, table: Table, address: str) -> bool:
    others = [each for each in await core.store.tables_at(address) if each != table.id]
    holder = await core.store.live_at(address)
    return holder not in others if table.holds_place else len(others) - (holder in others) < BESIDE


async def must_have_room(ctx: Context, table: Table) -> None:
    """Raises Refused unless each of the table's chats has room for it as it now is."""
    for place in (showing.place for showing in table.chats if not showing.place.owner):
        if not await has_room(ctx.core, table, place.address):
            raise no_room(ctx, say("no.quick-is-on" if table.holds_place else "no.no-room"))


async def is_busy_at(core: Core, address: str, person: str, but: str = "") -> bool:
    others = [each for each in await core.store.tables_at(address) if each != but]
    return any([draft.table.keeps_busy(person) async for draft in core.tables.live(others)])


async def must_be_free(ctx: Context, but: str = "") -> None:
    """Raises Refused if the asker is at another of this chat's tables, since a typed move names no table."""
    if not ctx.place.owner and await is_busy_at(ctx.core, ctx.place.address, ctx.person.id, but):
        raise Refused(say("no.one-table"))


async def must_have_no_thread(ctx: Context) -> None:
    """Raises Refused if the asker is at a table in this channel or one of its threads."""
    async for draft in ctx.core.tables.live(await ctx.core.store.live_with(ctx.person.id)):
        places = (showing.place for showing in draft.table.chats)
        if draft.table.keeps_busy(ctx.person.id) and any(
            ctx.place.address in (each.address, each.parent) for each in places
        ):
            raise Refused(say("no.one-table"))


async def is_in_a_quick_game(core: Core, seat: Seat) -> bool:
    """Say whether a clock is running for this player in the place that their seat is in."""
    tables = await core.tables.at(seat.place)
    return any(table.is_quick_game and table.keeps_busy(seat.person) for table in tables)


async def _open_thread(ctx: Context, table: Table) -> Place | None:
    host = Name(table.host.name if table.host else label(ctx.person.name))
    title = plain(
        say("thread.title", game=game_name(table.rules.game), host=host), table.showings[0].language
    )
    with suppress(Later, Unreachable):
        return await ctx.core.connections.platform(ctx.place.address).open_thread(ctx.place, title)
    return None


async def move_to_thread(ctx: Context, table: Table) -> None:
    """Move the table to a new thread. If none can be had, it stays where it is."""
    if (thread := await _open_thread(ctx, table)) is None:
        return
    old = table.showings[0]
    for seat in table.seated_or_hosting:
        seat.place = thread.address
    table.showings[0] = Showing(thread, language=old.language, quiet=old.quiet)
    if old.message:  # The lobby there is left as a signpost, and its players are called over.
        table.showings[0].required_mentions = tuple(seat.person for seat in table.humans_in)
        table.showings.append(old)
        table.unlink(old, ctx.now)


@feature.button("which")
async def choose_table(ctx: Context) -> Answer:
    """Carry out the command that was waiting to know its table."""
    assert ctx.tap
    if (asked := ctx.core.undecided.pop((ctx.person.id, f"which {ctx.value}"), None)) is None:
        raise Refused(say("no.stale"))
    if ctx.tap.table not in await ctx.core.store.tables_at(asked.place.address):
        raise Refused(say("no.over"))
    answer = await ctx.core.features.routes["command", asked.verb].handler(
        replace(asked, chosen=ctx.tap.table)
    )
    return replace(answer, replaces=True)
