"""Dice by DM. A round never waits for them, since My dice always works."""

import asyncio
import hashlib
from typing import Literal

from bot.screens.answers.private import dice_dm
from bot.store import Draft
from bot.table import Seat

from ..core.context import Context
from ..core.core import Core
from ..core.deadlines import DAY
from ..core.feature import Feature
from ..core.platform import Gone, Later, Moved, Unreachable
from .marks import Marks

_Sent = Literal["sent", "refused", "needless"]

feature = Feature()


async def dm_address(core: Core, person: str, *, asked: bool = False) -> str | None:
    """None if it refused us lately, unless the person has just `asked`. Raises Later."""
    profile = await core.store.people.profile(person)
    if not asked and profile.dm_refused_at and core.clock.now() < profile.dm_refused_at + DAY:
        return None
    if profile.dm and not profile.dm_refused_at:
        return profile.dm
    try:
        address = profile.dm or await core.connections.platform(person).open_dm(person)
    except Unreachable:
        await core.store.people.set_dm(person, None, core.clock.now())
        return None
    await core.store.people.set_dm(person, address)
    return address


@feature.at_start
async def note_who_is_unreached(core: Core, draft: Draft) -> None:
    for seat in draft.table.humans_in:
        profile = await core.store.people.profile(seat.person)
        seat.unreached = profile.dms and (profile.dm is None or profile.dm_refused_at is not None)


@feature.on_request
async def note_dm(ctx: Context) -> None:
    """Whoever can write to us is worth writing to."""
    core, person, dm = ctx.core, ctx.person.id, ctx.place
    if not dm.owner:
        return
    profile = await core.store.people.profile(person)
    if profile.dm != dm.address or profile.dm_refused_at is not None:
        await core.store.people.set_dm(person, dm.address)


async def send_dice(core: Core, marks: Marks, table_id: str) -> bool:
    """Send the DMs that a table owes, and say whether there were any. Raises Later."""
    draft = await core.tables.load(table_id)
    seats = (
        [seat for seat in draft.table.owed_dice if not core.connections.is_down(seat.person)] if draft else []
    )
    if draft is None or not seats:
        return False
    waits: list[float | None] = []

    async def attempt(seat: Seat) -> _Sent | None:
        try:
            return await _send(core, draft, seat)
        except Later as later:  # not kept, since its traceback would keep the whole table in memory
            waits.append(later.seconds)
            return None

    results = await asyncio.gather(*map(attempt, seats), return_exceptions=True)
    thrown = draft.table.play.throw

    def mark(now: Draft) -> None:
        table = now.table
        for seat, result in zip(seats, results, strict=True):
            if isinstance(result, str) and (number := table.seat_of(seat.person)) is not None:
                told = table.seats[number]
                told.told, told.unreached = thrown, result == "refused"
                told.had_a_way |= result == "sent"

    if any(isinstance(result, str) for result in results):
        await marks.make(table_id, table_id, mark)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    if waits:
        raise Later(waits[0])
    return True


async def _send(core: Core, draft: Draft, seat: Seat) -> _Sent:
    table = draft.table
    me = draft.seen_by(table.seats.index(seat))
    if not me.cup:
        return "refused" if seat.unreached else "needless"
    if any(showing.place.owner == seat.person for showing in table.showings):
        return "needless"  # their own copy of the table shows them
    if not (await core.store.people.profile(seat.person)).dms:
        return "needless"
    if (address := await dm_address(core, seat.person)) is None:
        return "refused"
    showing = table.showing_at(seat.place) or table.showings[0]
    key = hashlib.sha256(f"{table.id} {address} {table.play.throw}".encode()).hexdigest()[:24]
    try:
        platform = core.connections.platform(address)
        screen = dice_dm(
            table, me, showing.place.title, platform.link(showing.place.address, showing.message)
        )
        await platform.send(address, screen.in_language(seat.language), key, urgent=False)
    except (Unreachable, Gone, Moved):
        await core.store.people.set_dm(seat.person, address, core.clock.now())
        return "refused"
    return "sent"
