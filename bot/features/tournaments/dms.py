"""Making sure of each entrant's DM, where heats are played there."""

from functools import partial

from bot.coordinator.core.context import Refused
from bot.coordinator.core.core import Core
from bot.coordinator.core.platform import Gone, Later, Malformed, Moved, Unreachable
from bot.coordinator.core.tasks import Workers
from bot.coordinator.delivery.dms import dm_address
from bot.screens import Name, Screen, say
from bot.store import Store, StoreError
from bot.store.drafts import digest
from bot.store.owned import Repository

from .finding import tournaments
from .model import Tournament


async def prove_dm(core: Core, tournament: Tournament, person: str, language: str, key: str) -> bool:
    """Send a test DM, since only one that arrives shows that a heat will.

    Raises Later if the DM cannot be opened yet, and Refused if it fails through a fault of ours.
    """
    if (address := await dm_address(core, person, asked=True)) is None:
        if core.health.was_our_fault(person):
            raise Refused(say("no.bug"))
        return False
    screen = Screen([say("tournament.here", place=Name(tournament.home.place.title))])
    try:
        await core.connections.platform(person).send(address, screen.in_language(language), key[-24:])
    except Later:
        pass  # If the platform is busy, the first heat tests the DM instead.
    except Malformed:
        raise Refused(say("no.bug")) from None
    except (Unreachable, Gone, Moved):
        await core.store.people.set_dm(person, None, core.clock.now())
        return False
    return True


class Unopened(Repository):
    """These entrants' DMs are opened in turn, since a platform may punish a bot for opening many at once.

    Memory is enough, because a step asks again for any entrant who still has no DM.
    """

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._workers: Workers | None = None

    def open(self, core: Core, tournament_id: str, person: str) -> None:
        self._workers = self._workers or Workers(core.tasks, core.clock, partial(_open, core))
        self._workers.wake(f"{tournament_id} {person}")


async def _open(core: Core, key: str) -> bool:
    tournament_id, person = key.split(" ", 1)
    try:
        change = await tournaments(core).load(tournament_id)
        if change and change.record.live and (entrant := change.record.entrant(person)):
            try:
                await prove_dm(core, change.record, person, entrant.language, digest(key))
            except Refused:
                if (await core.store.people.profile(person)).dm is None:  # A step would ask again at once.
                    raise Later from None
            async with tournaments(core).edit(tournament_id) as change:
                if change and change.record.under_way:  # Its next step seats or benches them.
                    change.record.next_step_at = core.clock.now()
    except StoreError as error:
        core.store_failed(error)
        raise Later from None
    return False
