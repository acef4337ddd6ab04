"""Each player's dice, beside the table and by DM. No round waits for them, since My dice always works."""

import asyncio
from contextlib import suppress

from msgspec.structs import replace

from bot.screens.answers.private import dice_beside
from bot.store import Draft
from bot.table import Seat
from bot.table.parts import DiceDm

from ..core.clock import sleep, within
from ..core.core import Core
from ..core.platform import Later
from .dice_dm import Sent, send_dm, skipped
from .dm_check import check_next_dm
from .marks import Marks

_PATIENCE = 0.8  # After this many seconds a DM goes out, since the whisper may never arrive.
_LATEST_COPY = 10  # Someone who has been whispered their dice gets no DM that would wait longer than this.


async def whisper(core: Core, draft: Draft, seat: Seat) -> bool:
    """Show a player their dice privately under the table, if their place can do that. Raises Later."""
    table = draft.table
    me, showing = draft.seen_by(table.seats.index(seat)), table.showing_for(seat)
    if not me.cup or showing is None or showing.place.owner:
        return False
    screen = dice_beside(table, me).in_language(seat.language)
    return await core.connections.platform(seat.place).whisper(seat.place, seat.person, screen)


async def _whisper_patiently(core: Core, draft: Draft, seat: Seat) -> bool:
    """Wait out one short refusal, and try again if the round is still being played."""
    try:
        return await whisper(core, draft, seat)
    except Later as later:
        wait = later.seconds or 0
    await sleep(core.clock, wait)
    was, now = draft.table, await core.tables.load(draft.table.id)
    if now and now.table.live and now.table.page == was.page:
        with suppress(Later):
            return await whisper(core, now, now.table.seats[was.seats.index(seat)])
    return False


async def send_dice(core: Core, marks: Marks, table_id: str) -> bool:
    """Send what a table owes to its players alone, and say whether there was any. Raises Later."""
    draft = await core.tables.load(table_id)
    seats = (
        [seat for seat in draft.table.owed_dice if not core.connections.is_down(seat.person)] if draft else []
    )
    if draft is None or not seats:
        return False
    if draft.table.lobby.starting:
        await check_next_dm(core, marks, draft.table, seats[0])
        return True
    thrown, turn = draft.table.play.throw, draft.table.turn
    waits: dict[str, float | None] = {}
    whispered: list[str] = []
    whispers: list[asyncio.Task[None]] = []

    async def beside(seat: Seat) -> None:
        if await _whisper_patiently(core, draft, seat):
            seat.whispered = thrown
            whispered.append(seat.person)

    async def attempt(seat: Seat) -> Sent | None:
        if max(seat.told, seat.whispered) < thrown and draft.table.is_playing(seat):
            await within(core.clock, _PATIENCE, trying := core.tasks.spawn(beside(seat)))
            whispers.append(trying)
        # Under load, a second copy is skipped.
        spare = thrown in (seat.whispered, seat.told) and not seat.owed_turn_dm
        spare &= draft.table.is_playing(seat)  # Nothing else would take a leaver's old dice away.
        if spare and core.load.is_crowded(seat.person):
            return skipped(seat)
        try:
            if wait := core.held_dms.wait(seat.person):
                raise Later(wait)
            return await send_dm(core, draft, seat)
        except Later as later:  # Keeping it would keep the whole table in memory, through its traceback.
            if spare and (later.seconds or 0) > _LATEST_COPY:
                return skipped(seat)
            waits[seat.person] = later.seconds
            return None

    results = await asyncio.gather(*map(attempt, seats), return_exceptions=True)
    await asyncio.gather(*whispers)

    def mark(now: Draft) -> None:
        table = now.table
        for was, result in zip(seats, results, strict=True):
            if (number := table.seat_of(was.person)) is None:
                continue
            seat = table.seats[number]
            seat.whispered = was.whispered
            if result == "lost":
                seat.dm, seat.told = None, min(seat.told, thrown - 1)
            elif isinstance(result, str):
                seat.told, seat.unreached = thrown, result == "refused"
                seat.had_access |= result == "sent"
                seat.dm = was.dm if result in ("sent", "edited") else _kept(was.dm)
                if not draft.table.is_playing(was):  # It has had its last edit.
                    seat.dm = None
                if was.owed_turn_dm and seat.owed_turn_dm and table.turn == turn:
                    seat.owed_turn_dm = False
                    if result != "sent" and table.setup.slow:
                        table.nudge(by_dm=False)
        # To repeat a whisper or an edit after a crash does no harm.
        now.write_behind = table.live and all(result in ("edited", "needless") for result in results)

    if whispered or any(isinstance(result, str) for result in results):
        await marks.make(table_id, table_id, mark)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    if waits:
        raise Later(_first_wait(core, waits))
    return True


def _first_wait(core: Core, waits: dict[str, float | None]) -> float | None:
    """Give the shortest wait, or None to back off after a failure. The other DMs are held for their own."""
    known = {person: wait for person, wait in waits.items() if wait is not None}
    first = min(known.values()) if len(known) == len(waits) else None
    for person, wait in known.items():
        if wait > (first or 0):
            core.held_dms.hold(person, wait)
    return first


def _kept(dm: DiceDm | None) -> DiceDm | None:
    """A DM that was passed over is kept for the next deal, and is owed no buttons until then."""
    return dm and replace(dm, playable=False, turn=0)
