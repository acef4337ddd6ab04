"""Each player's dice, beside the table and by DM. No round waits for them, since My dice always works."""

import asyncio
import hashlib
from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from bot.screens import Screen
from bot.screens.answers.dice_dm import dice_dm, turn_dm
from bot.screens.answers.private import dice_beside, dms_screen
from bot.screens.screen import Viewer
from bot.store import Draft
from bot.table import Place, Seat
from bot.table.parts import DiceDm
from bot.table.places import platform_of

from ..core.clock import within
from ..core.core import Core
from ..core.deadlines import time_is_up
from ..core.platform import Gone, Later, Malformed, Moved, Unreachable
from .dm_check import check_next_dm
from .dms import dm_address
from .marks import Marks
from .presenter import presenter_of

_Sent = Literal["sent", "edited", "lost", "refused", "needless"]
_PATIENCE = 0.8  # After this many seconds a DM goes out, since the whisper may never arrive.
_OLDEST = 3600  # An edit would not be noticed in a DM that is older than this.
_LATEST_COPY = 10  # Someone who has been whispered their dice gets no DM that would wait longer than this.


async def whisper(core: Core, draft: Draft, seat: Seat) -> bool:
    """Show a player their dice privately under the table, if their place can do that."""
    table = draft.table
    me, showing = draft.seen_by(table.seats.index(seat)), table.showing_for(seat)
    if not me.cup or showing is None or showing.place.owner:
        return False
    screen = dice_beside(table, me).in_language(seat.language)
    return await core.connections.platform(seat.place).whisper(seat.place, seat.person, screen)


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
    waits: list[float | None] = []
    whispered: list[str] = []
    whispers: list[asyncio.Task[None]] = []

    async def beside(seat: Seat) -> None:
        if await whisper(core, draft, seat):
            seat.whispered = thrown
            whispered.append(seat.person)

    async def attempt(seat: Seat) -> _Sent | None:
        if max(seat.told, seat.whispered) < thrown and draft.table.is_playing(seat):
            await within(core.clock, _PATIENCE, trying := core.tasks.spawn(beside(seat)))
            whispers.append(trying)
        # Under load, a second copy is skipped.
        spare = thrown in (seat.whispered, seat.told) and not seat.owed_turn_dm
        if spare and core.load.is_crowded(seat.person):
            return _skipped(seat)
        try:
            return await _send(core, draft, seat)
        except Later as later:  # Keeping it would keep the whole table in memory, through its traceback.
            if spare and (later.seconds or 0) > _LATEST_COPY:
                return _skipped(seat)
            waits.append(later.seconds)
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
        # To repeat an edit after a crash does no harm.
        now.write_behind = table.live and not whispered and all(result == "edited" for result in results)

    if whispered or any(isinstance(result, str) for result in results):
        await marks.make(table_id, table_id, mark)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    if waits:
        raise Later(waits[0])
    return True


def _kept(dm: DiceDm | None) -> DiceDm | None:
    """A DM that was passed over is kept for the next deal, and is owed no buttons until then."""
    return dm and replace(dm, playable=False, turn=0)


def _skipped(seat: Seat) -> _Sent:
    return "refused" if seat.unreached else "needless"


async def _send(core: Core, draft: Draft, seat: Seat) -> _Sent:
    table, platform = draft.table, core.connections.platforms.get(platform_of(seat.person))
    playable = platform is not None and platform.abilities(Place(seat.person, owner=seat.person)).plays_by_dm
    if not (draft.seen_by(table.seats.index(seat)).cup or seat.owed_turn_dm or seat.dm or playable):
        return _skipped(seat)
    if table.on_tokens or any(showing.place.owner == seat.person for showing in table.showings):
        # We are not a member of that chat, or the player's own copy of the table shows their dice.
        return "needless"
    if not (profile := await core.store.people.profile(seat.person)).dms:
        if seat.dm and platform and profile.dm:  # Old dice must not be left there, looking current.
            with suppress(Gone, Unreachable, Moved):
                await platform.edit(
                    profile.dm, seat.dm.message, dms_screen(False).in_language(seat.language), urgent=False
                )
        seat.dm = None
        return "needless"
    if (address := await dm_address(core, seat.person)) is None:
        return _skipped(seat) if core.health.was_our_fault(seat.person) else "refused"
    try:
        return await _show(core, draft, seat, address, playable=playable)
    except Malformed:
        return _skipped(seat)  # The fault is ours, so their DM does not count as closed.
    except (Unreachable, Gone, Moved):
        await core.store.people.set_dm(seat.person, address, core.clock.now())
        return "refused"


async def _show(core: Core, draft: Draft, seat: Seat, address: str, *, playable: bool) -> _Sent:
    """Edit the game's one DM, or send a new one if it must be noticed. This sets `seat.dm`."""
    table, platform, now = draft.table, core.connections.platform(address), core.clock.now()
    to_move = seat is table.on_turn and (playable or seat.owed_turn_dm)
    may_pick = seat is table.on_turn and table.view is not None and table.view.may_reroll
    screen, last = _screen(core, draft, seat, to_move=to_move), seat.dm
    turn = table.turn if to_move or may_pick else 0
    has_news = table.is_playing(seat) and (to_move or seat.told < table.play.throw)
    out_of_sight = last and (now - last.sent_at > _OLDEST or platform.buried(address, last.message))
    if last and not seat.owed_turn_dm and not (has_news and out_of_sight):
        try:
            await platform.edit(address, last.message, screen, urgent=False)
        except (Gone, Unreachable):
            # The new one is a separate step, since the failed edit may have used up the flood limit.
            return "lost" if has_news else _skipped(seat)
        seat.dm = replace(last, playable=playable, turn=turn)
        return "edited"
    key = f"{table.id} {address} {table.play.throw} {turn} {table.reminded} {last and last.message}"
    message = await platform.send(
        address, screen, hashlib.sha256(key.encode()).hexdigest()[:24], urgent=False
    )
    seat.dm = DiceDm(message, now, playable, turn)
    return "sent"


def _screen(core: Core, draft: Draft, seat: Seat, *, to_move: bool) -> Screen:
    table, now = draft.table, core.clock.now()
    me, showing = draft.seen_by(table.seats.index(seat)), table.showing_at(seat.place) or table.showings[0]
    title, link = (
        showing.place.title,
        core.connections.platform(seat.person).link(showing.place.address, showing.message),
    )
    if not to_move:
        return dice_dm(table, me, title, link).in_language(seat.language)
    viewer = Viewer(now, time_is_up(table, now), game_title=presenter_of(core, table).game_title(table))
    return turn_dm(table, me, title, link, viewer).in_language(seat.language)
