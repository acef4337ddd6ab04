"""What happens when a player can no longer see the table where they joined it.

They go on by DM, so that muting the bot undoes no loss. tables/unseen.py deals with those who have no DM.
"""

from collections.abc import Iterable
from contextlib import suppress

from bot.screens.table.lobby import unposted
from bot.store import Change, Draft
from bot.table import Place, Seat, Showing, Shown, Table, platform_of

from ..core.context import Context
from ..core.core import Core
from ..core.deadlines import DAY
from ..core.feature import Feature
from ..core.hooks import ON_REQUEST
from ..core.platform import Gone, Malformed, Moved, Unreachable
from ..core.requests import Joined, Left, Tap
from .dms import dm_address
from .marks import Mark

feature = Feature()


async def stand_ins(core: Core, seats: Iterable[Seat], page: int, *, afresh: bool = True) -> list[Showing]:
    """Give showings in these players' DMs, even if they have turned dice by DM off. Raises Later.

    With `afresh`, a DM that refused us lately is tried too.
    """
    return [
        Showing(Place(address, owner=seat.person), guest=True, language=seat.language, page=max(1, page))
        for seat in seats
        if not (seat.gone or seat.computer) and (address := await dm_address(core, seat.person, asked=afresh))
    ]


def admit(table: Table, guests: Iterable[Showing]) -> None:
    owners = {showing.place.owner for showing in table.showings}
    table.showings += [guest for guest in guests if guest.place.owner not in owners]


def goes_on(table: Table, without: Showing | None) -> bool:
    """Say whether the game goes on without a place.

    A casual game in one chat just waits for the place, as does any game that needs only the next tap.
    """
    elsewhere = table.kind == "linked" or any(showing is not without for showing in table.reachable)
    return table.view is not None and (table.at_stake or elsewhere) and not table.on_tokens


def _is_our_fault(error: Exception) -> bool:
    return isinstance(error, Malformed) or not isinstance(error, Unreachable)


async def refused(core: Core, record: Shown, showing: Showing, error: Exception) -> Mark:
    """Say what to record of a place that will not show something. Raises Later."""
    if _is_our_fault(error):
        why = str(error) if isinstance(error, Malformed) else "it could not be drawn, and the log says why"
        core.health.malformed(showing.place.address, why)
    if isinstance(record, Table):
        return await _table_refused(core, record, showing, error)

    def mark(change: Change[Shown], now: Showing) -> None:
        if change.record.live and not (showing.sent or record.outlasts_refusal):  # Nobody has seen it.
            change.record.end("unseen", core.clock.now())
        _try_later(change.record, now, core.clock.now())

    return mark


def _try_later(record: Shown, showing: Showing, now: float) -> None:
    """Schedule a retry. Each counts against us, so they grow rarer. A result is worth a day of them."""
    if showing.refused_at is None:
        showing.refused_at = now
    showing.turn = showing.revision = -1
    showing.wait_until = now + min(max(30, now - showing.refused_at), 900)
    showing.abandoned = not record.live and (not record.was_played or now - showing.refused_at >= DAY)


async def _table_refused(core: Core, table: Table, showing: Showing, error: Exception) -> Mark:
    place, first = showing.place, showing.refused_at is None
    here = [seat for seat in table.seats if seat.place == place.address]
    by_dm = place.owner is None and goes_on(table, showing)
    guests = await stand_ins(core, here, showing.page, afresh=first or showing.unlinked) if by_dm else []
    ours = _is_our_fault(error)
    ours |= platform_of(place.address) not in core.connections.platforms
    only = not any(each is not showing for each in table.reachable)
    dropped = (
        table.phase == "lobby"
        and not table.seeking
        and not showing.unlinked
        and (only or not showing.sent or table.kind == "friends")
    )
    dropped &= not (showing.on_tokens and showing.sent)
    if dropped and place.owner is None:
        await _tell(core, showing.asked_by or (table.host.person if table.host else None), table, showing)

    def mark(draft: Draft, now: Showing) -> None:
        table, time = draft.table, core.clock.now()
        if showing.unlinked and not now.unlinked:  # The chat has been linked again in the meantime.
            return
        _try_later(table, now, time)
        if dropped and table.live and table.view is None:
            if not only:
                table.unlink(now, time)
            if only or table.host is None:
                draft.end("unseen" if only else "empty", time)
        now.abandoned |= showing.unlinked or not (table.live or table.was_played)
        if now.unlinked and table.view is None and (showing.unlinked or dropped):
            table.showings.remove(now)  # The place has no further part in the lobby.
        for seat in table.seats:
            seat.excused |= ours and now in table.showings_of(seat)
            if seat.person == place.owner and getattr(error, "blameless", False):
                seat.had_access = False
        admit(table, guests)

    return mark


async def lost(core: Core, table: Shown, showing: Showing, gone: Gone) -> Mark:
    """Say what to record of a message that was deleted, or can no longer be edited. Raises Later."""
    checking = isinstance(table, Table) and table.checked and showing.revision < 0
    amends = await hidden(core, table, showing) if checking and gone.deleted else None

    def mark(draft: Change[Shown], now: Showing) -> None:
        now.to_delete += (now.message,) if now.message and not amends else ()
        now.message = None
        if amends:
            amends(draft, now)

    return mark


async def hidden(core: Core, table: Shown, showing: Showing) -> Mark | None:
    """Make up for a turn whose message was deleted for an unknown part of its time. Raises Later."""
    if not isinstance(table, Table) or (seat := table.on_turn) is None or showing is not table.timed_at:
        return None
    by_dm = [seat] if table.at_stake and not (showing.place.owner or showing.on_tokens) else []
    guests = await stand_ins(core, by_dm, showing.page, afresh=False)

    def mark(draft: Draft, now: Showing) -> None:
        if draft.table.turn != table.turn:
            return
        if now.lost_on != table.turn:
            draft.table.restart_turn(now)
            now.lost_on, now.nudge_mentions = table.turn, () if now.message else (seat.person,)
            admit(draft.table, guests)
        elif table.at_stake and not table.may_time_out_unseen(seat):
            draft.table.play.deleted_twice = True

    return mark


async def _tell(core: Core, person: str | None, table: Table, showing: Showing) -> None:
    if person and (address := await dm_address(core, person, asked=True)):
        seat = table.seat_of(person)
        language = showing.language if seat is None else table.seats[seat].language
        with suppress(Unreachable, Gone, Moved):
            screen = unposted(showing.place, our_fault=core.health.was_our_fault(showing.place.address))
            await core.connections.platform(address).send(
                address, screen.in_language(language), f"unposted {table.id}"[:25]
            )


@feature.on(ON_REQUEST)
async def try_again(ctx: Context) -> None:
    """Retry a place that has sent a request, since it may take us back, or someone may be back in it."""
    core, address = ctx.core, ctx.place.address
    if isinstance(ctx.request.input, Left):
        return
    for table_id in await core.store.active_at(address):
        # The record is first read without the lock, since there is seldom anything to do.
        if (change := await core.records.load(table_id)) is None:
            continue
        can_hide = isinstance(change, Draft) and await _can_hide(ctx, change.table)
        if _mend(ctx, change.record, can_hide):
            async with core.records.edit(table_id) as change:
                if change:
                    _mend(ctx, change.record, can_hide)


async def _can_hide(ctx: Context, table: Table) -> bool:
    """Say whether the sender could hide the table. Asking the platform is too slow to do for every tap."""
    worth_asking = table.live and table.at_stake and table.seat_of(ctx.person.id) is not None
    worth_asking &= bool(ctx.place.community) and not isinstance(ctx.request.input, Tap | Joined)
    return ctx.request.can_hide or (worth_asking and await ctx.request.is_admin())


def note_moderator(ctx: Context, table: Table) -> bool:
    """Record that a player could hide the table in this house, and say whether that is news.

    They may have been promoted since they sat down, or have joined from another of its chats.
    """
    house, number = ctx.place.community, table.seat_of(ctx.person.id)
    if not (house and table.live) or number is None:
        return False
    seat = table.seats[number]
    if house in seat.also_moderates or (seat.moderates and table.house_of(seat) == house):
        return False
    seat.also_moderates += (house,)
    return True


def _mend(ctx: Context, record: Shown, can_hide: bool) -> bool:
    """Update a record with what a request shows of its place and sender, and say whether that changed it."""
    showing, sender = record.showing_at(ctx.place.address), (ctx.person.id, ctx.place.address)
    if changed := showing is not None and showing.refused_at is not None and not showing.unlinked:
        assert showing
        showing.wait_until = 0
    if isinstance(record, Table):
        for seat in (
            each for each in record.seats if each.outside_since and (each.person, each.place) == sender
        ):
            seat.outside_since, changed = 0, True
        changed |= can_hide and note_moderator(ctx, record)
    return changed


@feature.on(ON_REQUEST)
async def come_in(ctx: Context) -> None:
    """Show someone who writes to us by DM any game that has gone on without them."""
    if not ctx.place.owner or isinstance(ctx.request.input, Tap):
        return
    for table_id in await ctx.core.store.live_with(ctx.person.id):
        async with ctx.core.tables.edit(table_id) as draft:
            if draft and (number := draft.table.seat_of(ctx.person.id)) is not None:
                table, seat = draft.table, draft.table.seats[number]
                if table.live and not table.showing_for(seat) and goes_on(table, None):
                    admit(table, await stand_ins(ctx.core, [seat], table.page))
