"""The DM that each player of a linked game must receive before it starts."""

import hashlib

from bot.screens import Name, Screen, say
from bot.store import Draft
from bot.table import Seat, Table

from ..core.core import Core
from ..core.platform import Gone, Later, Moved, Unreachable
from .dms import dm_address
from .marks import Marks


async def check_next_dm(core: Core, marks: Marks, table: Table, seat: Seat) -> None:
    """Try a player's DM. Only a message that arrives shows that the game could go on there. Raises Later."""
    refusals = core.refused_dms[seat.person]
    if wait := refusals.wait():
        raise Later(wait)
    if not (arrived := await _send(core, table, seat)):
        refusals.take()

    def mark(now: Draft) -> None:
        if (number := now.table.seat_of(seat.person)) is not None:
            theirs = now.table.seats[number]
            theirs.had_access, theirs.unreached = arrived, not arrived

    await marks.make(table.id, table.id, mark)


async def _send(core: Core, table: Table, seat: Seat) -> bool:
    if (address := await dm_address(core, seat.person, asked=True)) is None:
        return False
    place = (table.showing_at(seat.place) or table.showings[0]).place
    screen = Screen([say("link.dm-works", place=Name(place.title))]).in_language(seat.language)
    key = hashlib.sha256(f"{table.id} {address} linked".encode()).hexdigest()[:24]
    try:
        await core.connections.platform(address).send(address, screen, key, urgent=False)
    except (Unreachable, Gone, Moved):
        await core.store.people.set_dm(seat.person, address, core.clock.now())
        return False
    return True
