"""Finding tournaments, and locking one together with its heats."""

from contextlib import AsyncExitStack

from bot.coordinator.core.context import Refused
from bot.coordinator.core.core import Core
from bot.coordinator.core.records import Records
from bot.coordinator.tables.new import new_id, show_in, usual_setup
from bot.screens import say
from bot.store import Change, Draft
from bot.table import House, Place

from .model import Tournament

MINUTES = 30

TournamentChange = Change[Tournament]


def tournaments(core: Core) -> Records[TournamentChange]:
    return Records(core, Tournament)


def must_be_live(change: TournamentChange | None) -> Tournament:
    if change is None or not change.record.live:
        raise Refused(say("no.tournament-over"))
    return change.record


async def live_at(core: Core, address: str) -> list[Tournament]:
    """List a place's live tournaments. One that is under way comes first, and then the soonest to start."""
    found = [change.record async for change in tournaments(core).live(await core.store.active_at(address))]
    return sorted(found, key=lambda each: (not each.under_way, each.at or 0))


async def under_way_at(core: Core, address: str) -> bool:
    return any(each.under_way for each in await live_at(core, address))


async def with_heats(
    core: Core, locks: AsyncExitStack, tournament_id: str
) -> tuple[TournamentChange, list[Draft]] | None:
    """Lock and load a live tournament, and then the tables that it has in play."""
    change = await locks.enter_async_context(tournaments(core).locked(tournament_id))
    if change is None or not change.record.live:
        return None
    tournament, heats = change.record, list[Draft]()
    for table_id in [*tournament.playing]:
        if draft := await locks.enter_async_context(core.tables.locked(table_id)):
            heats.append(draft)
        else:  # The heat could not be read, and has been set aside.
            tournament.playing.remove(table_id)
            for entrant in tournament.entrants:
                entrant.table = None if entrant.table == table_id else entrant.table
    return change, heats


def new_tournament(core: Core, place: Place, house: House, language: str) -> TournamentChange:
    tournament = Tournament(MINUTES, id=new_id(), setup=usual_setup(core, house), touched=core.clock.now())
    show_in(tournament, place, house, language)
    return Change(tournament)
