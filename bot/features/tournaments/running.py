"""What moves a tournament on. Each step starts from what is stored, and is committed whole or not at all."""

import logging
from contextlib import AsyncExitStack, suppress
from weakref import WeakKeyDictionary

from bot.coordinator.core.core import Core, Settings
from bot.coordinator.core.deadlines import DAY
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import DEADLINE, Deadline
from bot.coordinator.core.platform import Later, Unreachable
from bot.screens import plain, say
from bot.store import Draft, Short, StoreError, Taken
from bot.table import Entrant, Place, Table, Tournament
from bot.table.tournament import FEWEST

from .ending import call_off, crown, next_week
from .heats import bench, can_sit, deal, hold_stake, release
from .pairing import GATHER, tables_for

log = logging.getLogger(__name__)

REMIND = 600  # before it starts
UNSTARTED = 3600  # for which one that has no start time waits for its host
TOO_LATE = 900  # to start one, or go on with one, after we have been away
OVERTIME = 300  # for the heats in play at the bell
DESERTED = 300  # with nobody to seat, after which the bell rings early
PULSE = 30  # between notes that it is running, by which an outage is measured
REDRAW = 15  # between new standings on the board
_PATIENCE = 60  # with a game that is in the final's way, or a place that is slow to show the final's end

feature = Feature()
_stepping = WeakKeyDictionary[Core, set[str]]()


@feature.on(DEADLINE)
def next_step(table: Table, settings: Settings) -> Deadline | None:
    if (tournament := table.tournament) is None:
        return None
    if tournament.stage != "sign-up" or tournament.stale:
        return Deadline(table.touched, _wake)
    if tournament.at is None:
        return Deadline(table.touched + UNSTARTED, _wake, costly=True)
    return Deadline(tournament.at - (0 if table.reminded else REMIND), _wake)


async def _wake(core: Core, draft: Draft) -> float:
    """A step may have to wait for the platform, so the sweeper only sets it off."""
    stepping, board_id = _stepping.setdefault(core, set()), draft.table.id
    if board_id not in stepping and core.store.house_bans.enforced:  # Nobody who is banned may be dealt in.
        stepping.add(board_id)
        core.tasks.spawn(_advance(core, board_id)).add_done_callback(lambda _: stepping.discard(board_id))
    return core.clock.now() + 1


async def _advance(core: Core, board_id: str) -> None:
    try:
        with suppress(Short, Taken):  # chips were spent, or a place taken, in this very moment
            await _open_threads(core, board_id, await _step(core, board_id))
    except StoreError as error:
        core.store_failed(error)


async def with_tables(core: Core, locks: AsyncExitStack, board_id: str) -> tuple[Draft, list[Draft]] | None:
    """Lock and load a live board, and then the tables that it has in play."""
    board = await locks.enter_async_context(core.tables.locked(board_id))
    if board is None or board.table.tournament is None or not board.table.live:
        return None
    tournament, tables = board.table.tournament, list[Draft]()
    for table_id in [*tournament.playing]:
        if draft := await locks.enter_async_context(core.tables.locked(table_id)):
            tables.append(draft)
        else:  # it could not be read, and has been set aside
            tournament.playing.remove(table_id)
            for entrant in tournament.entrants:
                entrant.table = None if entrant.table == table_id else entrant.table
    return board, tables


async def _step(core: Core, board_id: str) -> int:
    """Give the number of threads that it was short of."""
    async with AsyncExitStack() as locks:
        if (found := await with_tables(core, locks, board_id)) is None:
            return 0
        (board, drafts), now, short = found, core.clock.now(), 0
        table, tournament = board.table, board.table.tournament
        assert tournament
        if tournament.stage == "sign-up":
            await _sign_up(core, board, tournament)
        elif core.connections.grace_ends(table) is None:
            return 0
        elif now > table.touched + TOO_LATE:  # its players will have gone
            for draft in drafts:
                if draft.table.live:
                    draft.end("unseen", now)
            call_off(board, "unseen", now)
        elif tournament.stage == "final":
            _keep_time(core, table, tournament, now)
            _settle(board, drafts[0].table if drafts else None, now)
        else:
            _keep_time(core, table, tournament, now)
            _score(core, table, drafts)
            if tournament.stage == "heats":
                short = await _seat(core, board, drafts)
            elif not tournament.playing:
                await _seat_final(core, board, drafts)
        if tournament.stale and (now >= tournament.drawn_at + REDRAW or tournament.stage == "sign-up"):
            tournament.stale, tournament.drawn_at = False, now
            table.redraw()
        if not table.live and (following := await next_week(core, board)):
            drafts.append(following)
        await core.tables.commit(board, *drafts)
        return short


def _keep_time(core: Core, table: Table, tournament: Tournament, now: float) -> None:
    """Time in which nobody could play, or in which clocks wait, does not count towards the bell."""
    overloaded = core.load.is_over(table.showings[0].place.address)
    if (gap := now - table.touched) >= PULSE:
        table.touched = now
        if (overloaded or gap >= 2 * PULSE) and tournament.stage == "heats":
            tournament.bell, tournament.stale = tournament.bell + gap, True
            for entrant in tournament.entrants:
                entrant.waiting_since += gap
    if overloaded or tournament.stage != "heats":
        return
    deserted = not tournament.playing and sum(not each.sitting_out for each in tournament.entrants) < 2
    last = max((entrant.waiting_since for entrant in tournament.entrants), default=0)
    if now >= tournament.bell or (deserted and now >= last + DESERTED):
        tournament.stage, tournament.bell = "bell", min(tournament.bell, now)
        table.redraw()


def start(table: Table, now: float) -> None:
    tournament = table.tournament
    assert tournament
    tournament.stage, tournament.bell, table.touched = "heats", now + 60 * tournament.minutes, now
    for entrant in tournament.entrants:
        entrant.waiting_since = now - GATHER
    table.redraw()


async def under_way_at(core: Core, address: str) -> bool:
    for table_id in await core.store.active_at(address):
        draft = await core.tables.load(table_id)
        if (
            draft
            and draft.table.live
            and draft.table.tournament
            and draft.table.tournament.stage != "sign-up"
        ):
            return True
    return False


async def _sign_up(core: Core, board: Draft, tournament: Tournament) -> None:
    table, now = board.table, core.clock.now()
    showing = table.showings[0]
    if tournament.at is None:
        if now >= table.touched + UNSTARTED:
            call_off(board, "lapsed", now)
    elif now > max(tournament.at, table.touched) + TOO_LATE or now > (showing.refused_at or now) + DAY:
        call_off(board, "lapsed", now)
    elif now >= tournament.at:
        if len(tournament.entrants) < FEWEST:
            call_off(board, "few", now)
        elif await under_way_at(core, showing.place.address):
            table.touched = now if now >= table.touched + PULSE else table.touched  # it waits its turn
        elif not await core.store.access.draining():
            start(table, now)
            showing.repost()
    elif now >= tournament.at - REMIND and not table.reminded:
        table.reminded = True
        showing.repost(tuple(entrant.person for entrant in tournament.entrants))


def _score(core: Core, board: Table, heats: list[Draft]) -> None:
    assert board.tournament
    now = core.clock.now()
    for heat in heats:
        grace = core.connections.grace_ends(heat.table)
        if heat.table.live and grace is not None and now >= max(board.tournament.bell + OVERTIME, grace):
            heat.end("bell", now)
        release(board, heat.table, now)
        # A thread that has been deleted or locked is not used again.
        lost = {showing.place.address for showing in heat.table.chats if showing.refused_at is not None}
        board.tournament.threads = [each for each in board.tournament.threads if each.address not in lost]


async def _ready(core: Core, board: Table, entrants: list[Entrant]) -> list[Entrant]:
    """Those who can take a seat."""
    for entrant in entrants:
        if not await can_sit(core, board, entrant):
            bench(board, entrant)
    return [entrant for entrant in entrants if not entrant.sitting_out]


async def _seat(core: Core, board: Draft, drafts: list[Draft]) -> int:
    table, tournament = board.table, board.table.tournament
    assert tournament
    waiting = await _ready(core, table, [e for e in tournament.entrants if not (e.table or e.sitting_out)])
    groups = tables_for(waiting, core.clock.now(), table.most_players, others=bool(tournament.playing))
    if tournament.by_dm or not groups:
        drafts += [await deal(core, board, group, None, final=False) for group in groups]
        return 0
    free = [thread for thread in tournament.threads if not await core.store.live_at(thread.address)]
    drafts += [await deal(core, board, *each, final=False) for each in zip(groups, free, strict=False)]
    return max(0, len(groups) - len(free))


async def _open_thread(core: Core, board: Table) -> Place | None:
    """None where there can be none. Raises Later."""
    assert board.tournament
    home = board.showings[0]
    title = plain(say("tournament.thread", n=len(board.tournament.threads) + 1), home.language)
    with suppress(Unreachable):
        return await core.connections.platform(home.place.address).open_thread(home.place, title)
    return None


async def _open_threads(core: Core, board_id: str, count: int) -> None:
    for _ in range(min(count, 4)):  # and then those who have one are seated
        if (board := await core.tables.load(board_id)) is None:
            return
        try:
            thread = await _open_thread(core, board.table)
        except Later:
            return
        async with core.tables.edit(board_id) as board:
            if board and (tournament := board.table.tournament):
                tournament.threads += [thread] if thread else []
                tournament.by_dm = thread is None
                if thread and len(tournament.threads) % 4 == 0:  # each is announced, which buries the board
                    board.table.showings[0].repost()
        if thread is None:
            log.warning("Tournament %s can open no more threads, so it goes on by DM", board_id)
            return


async def _seat_final(core: Core, board: Draft, drafts: list[Draft]) -> None:
    table, tournament, now = board.table, board.table.tournament, core.clock.now()
    assert tournament
    home = table.showings[0].place
    last = max((entrant.waiting_since for entrant in tournament.entrants), default=0)
    taken = await core.store.live_at(home.address) is not None
    if now < max(last, tournament.bell) + (_PATIENCE if taken else GATHER):
        return
    finished = [entrant for entrant in tournament.standings if entrant.heats]
    seats = tournament.seats_in_final(table.most_players)
    finalists = (await _ready(core, table, [each for each in finished if not each.sitting_out]))[:seats]
    contenders = [each for each in finished if each.benched or not each.sitting_out][:seats]
    if not table.reachable and len(contenders) > 1 and any(each.benched for each in contenders):
        # The benched cannot tap Join on a hidden board, and whoever hid it must not gain by that.
        crown(board, {each.person: 1 for each in contenders}, now)
        return
    if len(finalists) < 2:
        if finalists and len(finished) > 1:  # or the others could undo their loss by leaving
            hold_stake(board, finalists[0])  # A ban that has since been lifted gave it back.
            crown(board, {finalists[0].person: 1}, now)
        else:
            call_off(board, "empty", now)
        return
    if taken and not tournament.by_dm:  # by a game that began before the tournament did
        free = [thread for thread in tournament.threads if not await core.store.live_at(thread.address)]
        drafts.append(await deal(core, board, finalists, next(iter(free), None), final=True))
    else:
        drafts.append(await deal(core, board, finalists, None if taken else home, final=True))
    tournament.stage = "final"
    table.redraw()


def _settle(board: Draft, final: Table | None, now: float) -> None:
    if final and (
        final.live or (any(map(final.behind, final.reachable)) and now < final.touched + _PATIENCE)
    ):
        return
    if final and final.view:
        # If it was cut short, those still in share first place. Returning the pool would undo every loss.
        places = final.view.places | dict.fromkeys(final.view.still_in, 1)
        crown(board, {final.seats[seat].person: place for seat, place in places.items()}, now)
    else:
        call_off(board, "unseen", now)
