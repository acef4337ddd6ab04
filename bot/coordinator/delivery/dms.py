"""Dice by DM. A round never waits for them, since My dice always works."""

import asyncio
import hashlib

from bot.screens.answers.private import dice_dm
from bot.store import Draft
from bot.table import Place, Seat, Showing, Table

from ..core.context import Context
from ..core.core import Core
from ..core.deadlines import DAY
from ..core.feature import Feature
from ..core.platform import Gone, Later, Moved, Unreachable
from ..core.requests import Tap
from .marks import Marks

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


async def stand_ins(core: Core, table: Table, lost: Showing) -> list[Showing]:
    """The DMs of those who played in a place that now refuses us.

    Even with dice by DM turned off: that would otherwise cost them the game, or undo another's loss.
    """
    places = []
    for seat in table.seats:
        if (
            seat.place == lost.place.address
            and not (seat.gone or seat.computer)
            and (address := await dm_address(core, seat.person))
        ):
            place = Place(address, owner=seat.person)
            places.append(Showing(place, guest=True, language=seat.language, page=max(1, lost.page)))
    return places


@feature.at_start
async def note_who_is_unreached(core: Core, draft: Draft) -> None:
    for seat in draft.table.humans_in:
        profile = await core.store.people.profile(seat.person)
        seat.unreached = profile.dms and (profile.dm is None or profile.dm_refused_at is not None)


@feature.on_request
async def come_in(ctx: Context) -> None:
    """Whoever can write to us is worth writing to, and is shown any game that has gone on without them."""
    core, person, dm = ctx.core, ctx.person.id, ctx.place
    if not dm.owner:
        return
    profile = await core.store.people.profile(person)
    if profile.dm != dm.address or profile.dm_refused_at is not None:
        await core.store.people.set_dm(person, dm.address)
    if isinstance(ctx.request.input, Tap):
        return
    for table_id in await core.store.live_with(person):
        async with core.tables.edit(table_id) as draft:
            if (
                draft is None
                or draft.table.phase != "playing"
                or (number := draft.table.seat_of(person)) is None
            ):
                continue
            table, seat = draft.table, draft.table.seats[number]
            home, own = table.showing_at(seat.place), table.showing_at(dm.address)
            if own and own.refused_at is not None:
                own.wait_until = 0
            elif (
                not own
                and home
                and home.refused_at is not None
                and (table.at_stake or table.kind == "linked")
            ):
                table.showings.append(Showing(dm, guest=True, language=seat.language, page=table.page))


async def send_dice(core: Core, marks: Marks, table_id: str) -> bool:
    """Send the DMs that a table owes, and say whether there were any. Raises Later."""
    draft = await core.tables.load(table_id)
    seats = (
        [seat for seat in draft.table.owed_dice if not core.connections.is_down(seat.person)] if draft else []
    )
    if draft is None or not seats:
        return False
    waits: list[float | None] = []

    async def attempt(seat: Seat) -> bool | None:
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
            if isinstance(result, bool) and (number := table.seat_of(seat.person)) is not None:
                table.seats[number].told, table.seats[number].unreached = thrown, not result

    if any(isinstance(result, bool) for result in results):
        await marks.make(table_id, table_id, mark)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    if waits:
        raise Later(waits[0])
    return True


async def _send(core: Core, draft: Draft, seat: Seat) -> bool:
    """False if they want their dice by DM and cannot get them."""
    table = draft.table
    me = draft.seen_by(table.seats.index(seat))
    if not me.cup:
        return not seat.unreached
    if any(showing.place.owner == seat.person for showing in table.showings):
        return True  # their own copy of the table shows them
    if not (await core.store.people.profile(seat.person)).dms:
        return True
    if (address := await dm_address(core, seat.person)) is None:
        return False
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
        return False
    return True
