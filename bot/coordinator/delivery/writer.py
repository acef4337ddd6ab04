"""Each place's one writer. It draws the table as it stands, so changes merge and nothing is reordered."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.screens import Button, Screen, say
from bot.screens.screen import act
from bot.screens.table import pages
from bot.screens.table.telling import calling, telling
from bot.store import Change, Draft, StoreError
from bot.table import Named, Showing, Shown, Table

from ..core.core import Core
from ..core.locks import Deadlock
from ..core.platform import Gone, Later, Moved, Unreachable, send_key
from .dice import whisper
from .marks import Mark, Marks
from .mentions import mentions
from .moving import follow_chat
from .presenter import Painter, presenter_of
from .refusals import hidden, lost, refused

log = logging.getLogger(__name__)


class Writer:
    def __init__(self, core: Core, marks: Marks) -> None:
        self._core, self._marks = core, marks
        # While a step must wait, its address keeps the record's picture, or the error that the place gave.
        self._kept: dict[str, tuple[str, Screen | Exception]] = {}

    async def write(self, address: str) -> bool:
        """Take the next step that a place is owed, and say whether to look again. Raises Later."""
        core, (kept_for, kept) = self._core, self._kept.pop(address, (None, None))
        if core.connections.is_down(address):
            return False
        for table_id in (active := await core.store.active_at(address)):
            change = await core.records.load(table_id)
            showing = change.record.showing_at(address) if change else None
            if change is None or showing is None or not change.record.behind(showing):
                continue
            if showing.wait_until > core.clock.now():
                if showing.refused_at is None and (not change.record.live or showing.last_page is not None):
                    return False  # A game's last reveal is standing, and what follows it must wait its turn.
                continue
            try:
                mark = await self._step(change, showing, kept if kept_for == table_id else None)
            except Moved as moved:
                with suppress(Deadlock):  # The platform will say so again.
                    await follow_chat(core, address, moved.place)
                return True
            await self._marks.make(address, table_id, partial(_apply, mark, address))
            return len(active) > 1  # For this table, the mark's commit asks for another look if need be.
        return False

    async def _step(self, change: Change[Shown], showing: Showing, kept: Screen | Exception | None) -> Mark:
        record, address = change.record, showing.place.address
        if not isinstance(kept, Exception):
            try:
                return await self._show(change, showing, kept)
            except (Later, Moved, StoreError):
                raise
            except Exception as error:
                kept = error
                # A bug in drawing is treated like a refusal, so that its table waits and in the end lapses.
                if not isinstance(error, Gone | Unreachable):
                    log.exception("Table %s could not be drawn", record.id)
                elif isinstance(error, Unreachable) and showing.refused_at is None and not showing.on_tokens:
                    log.warning("Cannot show table %s in %s: %s", record.id, address, error)
        try:
            if isinstance(kept, Gone):
                # The new copy is a separate step, since the failed edit may have used up the flood limit.
                return await lost(self._core, record, showing, kept)
            return await refused(self._core, record, showing, kept)
        except Later:
            # Asking the place again would count toward a ban, and use up the very sends that this waits for.
            self._kept[address] = record.id, kept.with_traceback(None)
            raise

    async def _show(self, change: Change[Shown], showing: Showing, picture: Screen | None) -> Mark:
        core, record = self._core, change.record
        if isinstance(record, Table) and showing.unlinked:
            return await _part(core, record, showing)
        if showing.last_page is not None and showing.page > showing.last_page:
            return await _dismiss(core, change, showing)
        if showing.reveal == "waiting" and record.live:
            return await _delete(core, record, showing)
        if showing.page < record.page:
            return await _close_page(core, change, showing)
        spared = (
            showing.pictured
            or showing.quiet
            or showing.message
            or core.load.is_overloaded(showing.place.address)
        )
        if not spared and (painter := presenter_of(core, record).picture(change)):
            return await self._show_picture(record, showing, painter, picture)
        if showing.revision < record.revision or showing.reposted < showing.reposts:
            return await _draw(core, change, showing)
        if showing.more_mentions or showing.subscribers:
            return await _mention_more(core, change, showing)
        return await _delete(core, record, showing)

    async def _show_picture(
        self, record: Shown, showing: Showing, painter: Painter, screen: Screen | None
    ) -> Mark:
        """Send the picture before the result, so that Rematch stays at the bottom."""
        core, address = self._core, showing.place.address
        if screen is None:
            drawn = core.connections.abilities(showing.place).pictures
            async with core.lock("pictures"):  # Each painting competes with taps, so they take turns.
                screen = await asyncio.to_thread(painter, drawn)
        try:
            await _put(core, record, showing, screen)
        except Later:
            self._kept[address] = record.id, screen
            raise

        def mark(change: Change[Shown], now: Showing) -> None:
            now.pictured, now.sent = True, now.sent + 1

        return mark


def _unrepeatable(showing: Showing) -> object:
    """Give what must be written at once if it changes, since a crash would otherwise repeat a post."""
    return showing.to_delete, showing.subscribers, showing.more_mentions, showing.refused_at


def _apply(mark: Mark, address: str, change: Change[Shown]) -> None:
    if showing := change.record.showing_at(address):
        message, page, before = showing.message, showing.page, _unrepeatable(showing)
        was_reachable = showing.refused_at is None
        mark(change, showing)
        redrawn = showing.message == message and showing.revision >= 0
        revealed = showing.page > page > 0  # The round's own message became its reveal.
        only_edited = was_reachable and bool(message) and before == _unrepeatable(showing)
        change.write_behind = change.record.live and only_edited and (redrawn or revealed)


async def _delete(core: Core, record: Shown, showing: Showing) -> Mark:
    address, amends = showing.place.address, None
    try:
        await core.connections.platform(address).delete(address, showing.to_delete[0])
    except Gone as gone:
        if gone.deleted and showing.posted_at > showing.shown_at:  # The message was a copy of this very turn.
            amends = await hidden(core, record, showing)
    except Unreachable:
        pass

    def mark(change: Change[Shown], now: Showing) -> None:
        now.to_delete = now.to_delete[1:]
        if amends:
            amends(change, now)

    return mark


async def _put(core: Core, record: Shown, showing: Showing, screen: Screen, *, fresh: bool = False) -> str:
    address = showing.place.address
    platform, screen = core.connections.platform(address), screen.in_language(showing.language)
    if showing.message and not fresh:
        try:
            await platform.edit(address, showing.message, screen)
        except Unreachable:  # Only a new post can tell whether the message or the place is at fault.
            raise Gone(deleted=False) from None
        return showing.message
    # The same content gets the same key, so that a send repeated after a crash can be recognised.
    key = f"{record.id} {address} {showing.page} {record.revision} {showing.sent}"
    return await platform.send(address, screen, send_key(key), under=showing.place.under)


def _is_buried(core: Core, showing: Showing) -> bool:
    address = showing.place.address
    return bool(showing.message and core.connections.platform(address).buried(address, showing.message))


async def _clear_dice(core: Core, record: Shown, showing: Showing) -> None:
    """Those who are at the place's other tables keep their dice."""
    address = showing.place.address
    others = [each for each in await core.store.active_at(address) if each != record.id]
    keeping = {
        seat.person
        async for draft in core.tables.live(others)
        if draft.table.was_played
        for seat in draft.table.humans_in
    }
    core.tasks.spawn(core.connections.platform(address).clear_dice(address, keeping))


async def _close_page(core: Core, change: Change[Shown], showing: Showing) -> Mark:
    record = change.record
    screen = await presenter_of(core, record).past(core, change, showing)
    alone = isinstance(record, Table) and record.solo
    if waits := isinstance(record, Table) and record.waits_at_reveal(showing):
        screen = pages.waiting(record, screen, showing.page)
    elif showing.on_tokens and showing.page:
        # The next post may have to wait for a tap, so there must be a button to tap.
        screen = replace(screen, rows=[[Button(say("button.my-dice"), act(record, "dice"))]])
    # Nobody has been watching a lobby for an arranged game, so its players are mentioned.
    if seating := isinstance(record, Table) and record.arranged is not None and showing.page == 0:
        screen = replace(screen, ping=mentions(core, change, showing).people, silent=False)
    await _clear_dice(core, record, showing)
    fresh = showing.page > 0 and not showing.reveal and _is_buried(core, showing)
    # Taking away a spent button is not worth delaying the next round for.
    if (
        showing.reveal == "read"
        and showing.message
        and not core.connections.abilities(showing.place).spare_edits
    ):
        message = showing.message
    else:
        message = await _put(core, record, showing, screen, fresh=fresh)
    # In quiet mode the reveal is then deleted, so this is the only chance to read it.
    hold = 0 if alone else core.settings.reveal_seconds * (2 if showing.quiet else 1)

    def mark(change: Change[Shown], now: Showing) -> None:
        now.to_delete += (now.message,) if fresh and now.message else ()
        if waits:
            now.message, now.reveal, now.sent = message, now.reveal or "waiting", now.sent + 1
            now.refused_at = None
            return
        now.page, now.message, now.revision, now.reveal = showing.page + 1, None, -1, ""
        now.wait_until, now.required_mentions = (
            core.clock.now() + hold,
            () if seating else now.required_mentions,
        )
        if now.quiet:
            now.to_delete += (message,)

    return mark


async def _draw(core: Core, change: Change[Shown], showing: Showing) -> Mark:
    drawn = change.record
    table = drawn if isinstance(drawn, Table) else None
    on_turn = table and table.on_turn
    if table and table.view and not table.live and showing.turn != table.turn:
        await _clear_dice(core, table, showing)  # A game that is called off has no last reveal.
    fresh = showing.message is None or showing.reposted < showing.reposts
    abilities = core.connections.abilities(showing.place)
    if showing.message and showing.nudge_mentions:
        overloaded = on_turn and core.load.is_overloaded(showing.place.address)
        fresh = fresh and abilities.spare_posts and not overloaded  # A nudge gives way to what is needed.
    named = mentions(core, change, showing)
    if showing.message and showing.nudge_mentions and not (table and table.view) and not named.people:
        fresh = False  # A new copy would disturb the place, and it has nobody to call.
    fresh = fresh or (drawn.live and not (table and table.checked) and _is_buried(core, showing))
    screen = presenter_of(core, drawn).current(core, change, showing)
    room = abilities.mentions
    if fresh and named.people:
        screen = replace(screen, ping=named.people[:room], silent=False)
    told = _subscribers_to_mention(core, showing, screen) if fresh else ()
    screen = telling(screen, told, named.role if fresh else None)
    message = await _put(core, drawn, showing, screen, fresh=fresh)
    core.pings.sent(named.rationed if fresh else (), showing.place.community)
    if fresh and isinstance(change, Draft):
        await _whisper_again(core, change, showing)
    if fresh and showing.message:
        core.replaced.append((drawn.id, showing.page, showing.place.address, showing.message))

    def mark(change: Change[Shown], now: Showing) -> None:
        if message != now.message:
            now.sent, now.posted_at, now.required_mentions = now.sent + 1, core.clock.now(), ()
            now.more_mentions = named.people[room:] or now.more_mentions
            now.subscribers, now.role = tuple(each for each in now.subscribers if each not in told), None
            now.to_delete += (now.message,) if fresh and now.message else ()
        if now.turn != drawn.turn:
            now.turn, now.shown_at = drawn.turn, core.clock.now()
        if now.reposts <= showing.reposts:
            now.nudge_mentions, now.reposts = (), showing.reposts
        now.message, now.revision, now.reposted = message, drawn.revision, showing.reposts
        now.asked_by = None
        if not now.unlinked:
            now.refused_at = None
        if isinstance(change, Draft):
            for seat in change.table.seats:
                seat.had_access |= seat.person == now.place.owner
                seat.excused &= change.table.showing_for(seat) is not now

    return mark


def _subscribers_to_mention(core: Core, showing: Showing, screen: Screen) -> tuple[Named, ...]:
    """Give as many of the subscribers as this message can notify."""
    if not showing.subscribers:
        return ()
    return showing.subscribers[
        : max(0, core.connections.abilities(showing.place).mentions - len(screen.ping))
    ]


async def _mention_more(core: Core, change: Change[Shown], showing: Showing) -> Mark:
    """Notify some of those for whom the record's own message had no room."""
    record, called = (
        change.record,
        showing.more_mentions[: core.connections.abilities(showing.place).mentions],
    )
    told = () if called else _subscribers_to_mention(core, showing, Screen())
    current = presenter_of(core, record).current(core, change, showing)
    screen = calling(current, called) if called else telling(Screen(), told)
    message = (await _put(core, record, showing, screen, fresh=True),) if screen.ping else ()

    def mark(change: Change[Shown], now: Showing) -> None:
        now.sent, now.subscribers = now.sent + 1, tuple(each for each in now.subscribers if each not in told)
        now.more_mentions = tuple(each for each in now.more_mentions if each not in called)
        if change.record.live:
            now.subscriber_messages += message
        elif told:
            now.to_delete += message

    return mark


async def _dismiss(core: Core, change: Change[Shown], showing: Showing) -> Mark:
    with suppress(Unreachable):
        await _put(
            core, change.record, showing, presenter_of(core, change.record).current(core, change, showing)
        )

    def mark(change: Change[Shown], now: Showing) -> None:
        now.abandoned = True

    return mark


async def _part(core: Core, table: Table, showing: Showing) -> Mark:
    if showing.message:
        with suppress(Gone, Unreachable):
            platform, home = core.connections.platform(showing.place.address), table.showings[0].place
            has_moved = home.parent == showing.place.address and table.kind == "chat"
            screen = (
                pages.moved(platform.link(home.address))
                if has_moved
                else pages.unlinked(table, platform.dm_link)
            )
            await _put(core, table, showing, screen)
    return await refused(core, table, showing, Unreachable("unlinked"))


async def _whisper_again(core: Core, draft: Draft, showing: Showing) -> None:
    """Whisper the dice again, since a repost leaves the last whisper above the table."""
    table, seat = draft.table, draft.table.on_turn
    if seat and seat.told == table.play.throw and showing is table.showing_for(seat):
        with suppress(Later):  # The table must not wait for a second copy.
            await whisper(core, draft, seat)
