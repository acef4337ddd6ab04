"""The people whom a new copy of a table notifies. Every mention that a table makes is chosen here."""

from typing import NamedTuple

from bot.store import Change, Draft
from bot.table import Role, Showing, Shown, Table

from ..core.core import Core
from ..core.feature import Feature
from ..core.hooks import AT_START
from .presenter import presenter_of

feature = Feature()


class Mentions(NamedTuple):
    people: tuple[str, ...]
    role: Role | None
    rationed: tuple[str, ...]  # These count against an allowance once the message is sent.


def mentions(core: Core, change: Change[Shown], showing: Showing) -> Mentions:
    """Choose whom to mention. A mention shows who someone is, so it is made only in their own place."""
    place, table, presenter = showing.place, change.record, presenter_of(core, change.record)
    seats = (
        table.lobby.last_players + table.lobby.asked_again + table.seats if isinstance(table, Table) else []
    )
    homes = {seat.person: seat.place for seat in seats}
    here = [
        person
        for person in dict.fromkeys(showing.required_mentions + showing.nudge_mentions)
        if person == place.owner or homes.get(person, place.address) == place.address
    ]
    unasked = [person for person in here if not presenter.expects_pings(change, person)]
    unasked += [showing.role.id] if showing.role else []
    spared = {whom for whom in unasked if not core.pings.allow(whom, place.community)}
    return Mentions(
        tuple(person for person in here if person not in spared),
        showing.role if showing.role and showing.role.id not in spared else None,
        tuple(whom for whom in unasked if whom not in spared),
    )


@feature.on(AT_START)
async def renew_allowances(core: Core, draft: Draft) -> None:
    """A game that starts shows that the pings for it were not idle."""
    table = draft.table
    for seat in table.humans_in:
        core.pings.answered(seat.person, table.house_of(seat))
    if table.arranged and (role := (await core.store.house(table.arranged.home.community)).role):
        core.pings.answered(role.id, table.arranged.home.community)
