"""When a tournament takes a step: at its next deadline, and after it or one of its heats has changed."""

from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import ON_COMMIT, RECORD_DEADLINE, Deadline
from bot.coordinator.core.locks import Deadlock
from bot.features.moderation.house_bans import HouseBans
from bot.store import Change, Short, Store, StoreError, Taken
from bot.store.owned import Repository
from bot.table import Shown, Table

from .finding import TournamentChange, tournaments
from .model import Tournament
from .running import advance, next_in_sign_up

feature = Feature()


class Steps(Repository):
    """Track which tournaments are owed a step. After a restart, every one that is under way takes one."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.owed: set[str] = set()
        self.running: set[str] = set()
        self.resumed = False


@feature.on(RECORD_DEADLINE)
def next_step(record: Shown) -> Deadline | None:
    if not isinstance(record, Tournament):
        return None
    if record.under_way:
        return Deadline(record.next_step_at, _meet)
    if record.stale:
        return Deadline(record.touched, _meet)
    return Deadline(next_in_sign_up(record), _meet, needs_catch_up=record.at is None)


async def _meet(core: Core, change: TournamentChange) -> float:
    """Only ask for a step, since taking it may wait for the platform and would hold up the sweeper."""
    Steps.of(core.store).owed.add(change.record.id)
    return core.clock.now() + 1


@feature.on(ON_COMMIT)
def report(core: Core, change: Change[Shown]) -> None:
    """Ask for a step when someone may be out of a heat, or when a running tournament has changed."""
    record, steps = change.record, Steps.of(core.store)
    if isinstance(record, Table) and record.arranged:
        if (
            not record.live
            or record.view is None
            or record.view.out
            or len(record.reachable) < len(record.showings)
        ):
            steps.owed.add(record.arranged.by)
    elif isinstance(record, Tournament) and record.under_way and change.differs(change.encoded()):
        steps.owed.add(record.id)


@feature.every(0)
async def take_steps(core: Core) -> None:
    steps = Steps.of(core.store)
    if not HouseBans.of(core.store).enforced:  # Nobody who is banned may be dealt in.
        return
    if not steps.resumed:
        # One in sign-up is left to the sweeper, which first lets people's taps catch up.
        async for change in tournaments(core).live(await core.store.live_of(Tournament.TYPE)):
            if change.record.under_way:
                steps.owed.add(change.record.id)
        steps.resumed = True
    for tournament_id in sorted(steps.owed - steps.running):
        steps.owed.remove(tournament_id)
        steps.running.add(tournament_id)
        core.tasks.spawn(_take(core, steps, tournament_id))


async def _take(core: Core, steps: Steps, tournament_id: str) -> None:
    try:
        await advance(core, tournament_id)
    except (Short, Taken, Deadlock):  # Chips were spent, or a place was taken, during the step.
        steps.owed.add(tournament_id)
    except StoreError as error:
        core.store_failed(error)
        steps.owed.add(tournament_id)
    finally:
        steps.running.discard(tournament_id)
