"""Whom a new copy of a table notifies. Every mention that a table makes is chosen here."""

from typing import NamedTuple

from bot.store import Draft
from bot.table import Role, Showing, Table

from ..core.core import Core
from ..core.feature import Feature
from ..core.hooks import AT_START

feature = Feature()


class Mentions(NamedTuple):
    people: tuple[str, ...]
    role: Role | None
    rationed: tuple[str, ...]  # These count against an allowance once the message is sent.


def mentions(core: Core, table: Table, showing: Showing) -> Mentions:
    """A mention shows who someone is, so it is made only in their own place."""
    place, seats = showing.place, table.lobby.last_players + table.lobby.asked_again + table.seats
    homes = {seat.person: seat.place for seat in seats}
    here = [
        person
        for person in dict.fromkeys(showing.call + showing.ping)
        if person == place.owner or homes.get(person, place.address) == place.address
    ]
    unasked = [person for person in here if not _asked_for(table, person)]
    unasked += [showing.role.id] if showing.role else []
    spared = {whom for whom in unasked if not core.pings.allow(whom, place.community)}
    return Mentions(
        tuple(person for person in here if person not in spared),
        showing.role if showing.role and showing.role.id not in spared else None,
        tuple(whom for whom in unasked if whom not in spared),
    )


def _asked_for(table: Table, person: str) -> bool:
    """People who are playing, or have signed up, need every ping. Nobody else can repeat those at will."""
    if table.tournament:
        entrant = table.tournament.entrant(person)
        return entrant is not None and not entrant.benched
    return table.view is not None


@feature.on(AT_START)
async def renew_allowances(core: Core, draft: Draft) -> None:
    """A game that starts shows that the pings for it were not idle."""
    table = draft.table
    for seat in table.humans_in:
        core.pings.answered(seat.person, table.house_of(seat))
    if table.heat and (role := (await core.store.house(table.heat.home.community)).role):
        core.pings.answered(role.id, table.heat.home.community)
