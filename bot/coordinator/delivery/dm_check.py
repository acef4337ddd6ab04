"""The DM that each player of a linked game must receive before it starts."""

from contextlib import suppress

from bot.screens import Name, Screen, say
from bot.store import Draft
from bot.table import Seat, Table

from ..core.core import Core
from ..core.platform import Gone, Later, Malformed, Moved, Unreachable, send_key
from .dms import dm_address
from .marks import Marks


async def check_next_dm(core: Core, marks: Marks, table: Table, seat: Seat) -> None:
    """Try a player's DM. Only a message that arrives shows that the game could go on there. Raises Later."""
    refusals = core.refused_dms[seat.person]
    if wait := refusals.wait():
        raise Later(wait)
    try:
        arrived = await _send(core, table, seat)
    except Malformed:
        await _call_off_start(core, marks, table)
        refusals.take()
        return
    if not arrived:
        refusals.take()

    def mark(now: Draft) -> None:
        if (number := now.table.seat_of(seat.person)) is not None:
            theirs = now.table.seats[number]
            theirs.had_access, theirs.unreached = arrived, not arrived

    await marks.make(table.id, table.id, mark)


async def _call_off_start(core: Core, marks: Marks, table: Table) -> None:
    """Tell the host's chat that the fault is ours, and let them try again. Raises Later."""
    showing = (table.host and table.showing_at(table.host.place)) or table.showings[0]
    address, screen = showing.place.address, Screen([say("no.bug")]).in_language(showing.language)
    with suppress(Unreachable, Gone, Moved):
        key = send_key(f"{table.id} {table.revision} not started")
        await core.connections.platform(address).send(address, screen, key, under=showing.place.under)

    def mark(now: Draft) -> None:
        now.table.lobby.starting = False
        now.table.redraw()
        if told := now.table.showing_at(address):  # The lobby's buttons go below the apology.
            told.repost()

    await marks.make(table.id, table.id, mark)


async def _send(core: Core, table: Table, seat: Seat) -> bool:
    """Raises Later, or Malformed if the fault is ours."""
    if (address := await dm_address(core, seat.person, asked=True)) is None:
        if core.health.was_our_fault(seat.person):
            raise Malformed
        return False
    place = (table.showing_at(seat.place) or table.showings[0]).place
    screen = Screen([say("link.dm-works", place=Name(place.title))]).in_language(seat.language)
    key = send_key(f"{table.id} {address} linked")
    try:
        await core.connections.platform(address).send(address, screen, key, urgent=False)
    except Malformed:
        raise
    except (Unreachable, Gone, Moved):
        await core.store.people.set_dm(seat.person, address, core.clock.now())
        return False
    return True
