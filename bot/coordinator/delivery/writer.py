"""Each place's one writer. It draws the table as it stands, so changes merge and nothing is reordered."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.screens import Screen
from bot.screens.screen import Viewer
from bot.screens.table import pages
from bot.screens.table.closing_picture import souvenir
from bot.store import Draft, StoreError
from bot.table import Place, Showing, Table

from ..core.deadlines import DAY, lobby_ends, shown_since, turn_ends
from ..core.desk import Desk
from ..core.platform import Gone, Later, Moved, Unreachable
from ..tables import playing as game
from .dms import stand_ins

log = logging.getLogger(__name__)

# Records what was shown. The table may have moved on during the send, so it is loaded afresh for this.
Mark = Callable[[Table, Showing], None]


async def write(desk: Desk, address: str) -> bool:
    """Take the next step that a place is owed, and say whether there was one. Raises Later."""
    if desk.is_down(address):
        return False
    for table_id in await desk.store.active_at(address):
        draft = await desk.load(table_id)
        showing = draft.table.showing_at(address) if draft else None
        if draft is None or showing is None or not draft.table.behind(showing):
            continue
        if showing.wait_until > desk.clock.now():
            if showing.refused_at is None:
                return False  # a reveal is standing, and later tables wait their turn
            continue
        try:
            mark = await _show(desk, draft, showing)
        except Moved as moved:
            await move(desk, address, moved.place)
            return True
        except Gone:
            # A step of its own: the failed edit may have used up the turn that the new copy needs.
            mark = _lost
        except (Later, StoreError):
            raise
        except Exception as error:
            # A bug in drawing is treated like a refusal, so that its table waits and in the end lapses.
            if not isinstance(error, Unreachable):
                log.exception("Table %s could not be drawn", table_id)
            mark = await _refused(desk, draft.table, showing, error)
        await desk.mark(address, table_id, partial(_apply, mark, address))
        return True
    return False


def _lost(table: Table, showing: Showing) -> None:
    showing.message = None


def _apply(mark: Mark, address: str, draft: Draft) -> None:
    if showing := draft.table.showing_at(address):
        before = showing.message, showing.litter, None
        was_reachable = showing.refused_at is None
        mark(draft.table, showing)
        only_edited = was_reachable and before == (showing.message, showing.litter, showing.refused_at)
        draft.minor = draft.table.live and showing.revision >= 0 and only_edited


async def _show(desk: Desk, draft: Draft, showing: Showing) -> Mark:
    table = draft.table
    if showing.unlinked:
        return await _part(desk, table, showing)
    if showing.page < table.page:
        return await _close_page(desk, table, showing)
    if table.facts and table.last and not (showing.pictured or showing.quiet or showing.message):
        return await _show_picture(desk, table, showing)
    if showing.revision < table.revision or showing.reposted < showing.reposts:
        return await _draw(desk, draft, showing)
    with suppress(Gone, Unreachable):
        await desk.platform(showing.place.address).delete(showing.place.address, showing.litter[0])

    def mark(table: Table, now: Showing) -> None:
        now.litter = now.litter[1:]

    return mark


async def _put(desk: Desk, table: Table, showing: Showing, screen: Screen, *, fresh: bool = False) -> str:
    address = showing.place.address
    platform, screen = desk.platform(address), screen.in_language(showing.language)
    if showing.message and not fresh:
        await platform.edit(address, showing.message, screen)
        return showing.message
    # The same key for the same content, so that a send repeated after a crash can be recognised.
    key = f"{table.id} {address} {showing.page} {table.revision} {showing.sent}"
    return await platform.send(address, screen, hashlib.sha256(key.encode()).hexdigest()[:24])


async def _close_page(desk: Desk, table: Table, showing: Showing) -> Mark:
    message = await _put(
        desk, table, showing, pages.past(table, await desk.store.ending(table.id, showing.page))
    )
    # In quiet mode this is the only chance to read it.
    hold = desk.settings.reveal_seconds * (2 if showing.quiet else 1)

    def mark(table: Table, now: Showing) -> None:
        now.page, now.message, now.revision = showing.page + 1, None, -1
        now.wait_until = desk.clock.now() + hold
        if now.quiet:
            now.litter += (message,)

    return mark


async def _show_picture(desk: Desk, table: Table, showing: Showing) -> Mark:
    """It comes before the result, which leaves Rematch at the bottom."""
    address = showing.place.address
    if (screen := desk.souvenirs.pop(key := f"{table.id} {address}", None)) is None:
        async with desk.lock("pictures"):  # one at a time, since each competes with taps for the interpreter
            screen = await asyncio.to_thread(souvenir, table, drawn=desk.platform(address).pictures)
    try:
        await _put(desk, table, showing, screen)
    except Later:
        desk.souvenirs[key] = screen
        raise

    def mark(table: Table, now: Showing) -> None:
        now.pictured, now.sent = True, now.sent + 1

    return mark


async def _draw(desk: Desk, draft: Draft, showing: Showing) -> Mark:
    drawn = draft.table
    fresh = showing.message is None or showing.reposted < showing.reposts
    screen = pages.current(drawn, _viewer(desk, draft, showing))
    if fresh and (ping := _belonging(drawn, showing)):
        screen = replace(screen, ping=ping, silent=False)
    message = await _put(desk, drawn, showing, screen, fresh=fresh)

    def mark(table: Table, now: Showing) -> None:
        if message != now.message:
            now.sent, now.posted_at, now.call = now.sent + 1, desk.clock.now(), ()
            now.litter += (now.message,) if fresh and now.message else ()
        if now.turn != drawn.turn:
            now.turn, now.shown_at = drawn.turn, desk.clock.now()
        if now.reposts <= showing.reposts:
            now.ping, now.reposts = (), showing.reposts
        now.message, now.revision, now.reposted = message, drawn.revision, showing.reposts
        if not now.unlinked:
            now.refused_at = None

    return mark


def _belonging(table: Table, showing: Showing) -> tuple[str, ...]:
    """Whom a new copy mentions. A mention shows who someone is, so it is made only in their own place."""
    homes = {seat.person: seat.place for seat in table.last_players + table.asked_again + table.seats}
    place = showing.place
    people = dict.fromkeys(showing.call + showing.ping)
    return tuple(p for p in people if p == place.owner or homes.get(p, place.address) == place.address)


def _viewer(desk: Desk, draft: Draft, showing: Showing) -> Viewer:
    table, now, place = draft.table, desk.clock.now(), showing.place
    deadline = None
    if not table.solo and table.live:
        ends = turn_ends(table, shown_since(table) or now) if table.on_turn else lobby_ends(table)
        deadline = max(ends, desk.grace_ends(table) or 0)
    if place.owner is None:
        return Viewer(
            now,
            deadline,
            desk.platform(place.address).dm_link,
            quiet=showing.quiet,
            queue=desk.settings.queue,
        )
    seat = table.seat_of(place.owner)
    if seat is None or table.view is None:
        return Viewer(now, deadline)
    picked = draft.secrets.picked if seat == table.view.turn else ()
    return Viewer(now, deadline, cup=game.seen_by(draft, seat).cup, picked=picked, seat=seat)


async def _refused(desk: Desk, table: Table, showing: Showing, error: Exception) -> Mark:
    """A casual table waits. Any other goes on by DM, so that muting the bot undoes no loss."""
    if showing.refused_at is None:
        log.warning("Cannot show table %s in %s: %s", table.id, showing.place.address, error)
    goes_on = (table.at_stake or table.linked) and table.view and showing.place.owner is None
    guests = await stand_ins(desk, table, showing) if goes_on else []

    def mark(table: Table, now: Showing) -> None:
        time = desk.clock.now()
        if now.refused_at is None:
            now.refused_at = time
        now.turn = now.revision = -1
        # Each try counts against us, so they grow rarer.
        now.wait_until = time + min(max(30, time - now.refused_at), 900)
        unowed = table.view is None or time - now.refused_at >= DAY  # a result is worth a day of tries
        now.abandoned = showing.unlinked or (not table.live and unowed)
        if showing.unlinked and table.view is None:
            table.showings.remove(now)  # what becomes of the lobby is no longer its business
        table.showings += [guest for guest in guests if table.showing_at(guest.place.address) is None]

    return mark


async def _part(desk: Desk, table: Table, showing: Showing) -> Mark:
    if showing.message:
        with suppress(Gone, Unreachable):
            await _put(
                desk, table, showing, pages.unlinked(table, desk.platform(showing.place.address).dm_link)
            )
    return await _refused(desk, table, showing, Unreachable("unlinked"))


async def move(desk: Desk, old: str, new: Place) -> None:
    """Follow a chat to its new address. Doing it twice does no harm."""
    async with desk.lock(new.address):
        for table_id in await desk.store.active_at(old):
            taken = await desk.store.live_at(new.address)
            async with desk.edit(table_id) as draft:
                if draft is None or (showing := draft.table.showing_at(old)) is None:
                    continue
                if taken and draft.table.live:  # another table got there first
                    game.finish(draft, "lapsed", desk.clock.now())
                showing.place = replace(new, title=new.title or showing.place.title)
                showing.message, showing.litter, showing.revision, showing.wait_until = None, (), -1, 0
                for seat in draft.table.seats + draft.table.queue:
                    seat.place = new.address if seat.place == old else seat.place
        await desk.store.move_chat(old, new.address)
