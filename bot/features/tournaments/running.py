"""The steps of a tournament. Each starts from what is stored, and is committed whole or not at all."""

import logging
from contextlib import AsyncExitStack, suppress
from math import inf

from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import DAY
from bot.coordinator.core.platform import Later, Unreachable
from bot.features.operator.draining import Draining
from bot.screens import plain, say
from bot.store import Draft
from bot.table import Place, Table

from .dms import Unopened
from .ending import call_off, crown
from .finding import TournamentChange, tournaments, under_way_at, with_heats
from .heats import bar_those_who_hid_it, bench, can_sit, deal, hold_stake, release
from .model import FEWEST, Entrant, Tournament
from .pairing import ALONE, FRESH_FACES, GATHER, tables_for
from .planning import REMIND, tell_news
from .series import call, call_is_due_at, next_week

log = logging.getLogger(__name__)

UNSTARTED = 3600  # A tournament with no start time waits this long for its host.
TOO_LATE = 900  # After an outage this long, a tournament is called off rather than started or resumed.
OVERTIME = 300  # Heats that are in play at the bell get this long to finish.
DESERTED = 300  # The bell rings early after this long with nobody to seat.
PULSE = 30  # A running tournament notes the time this often, so that an outage can be measured.
REDRAW = 15  # The board shows new standings at most this often.
_PATIENCE = 60  # Wait this long for a game that is in the final's way, or for the final's end to be shown.


async def advance(core: Core, tournament_id: str) -> None:
    """Do whatever is due. Raises Deadlock, Short, Taken or StoreError."""
    await _open_threads(core, tournament_id, await _step(core, tournament_id))


async def _step(core: Core, tournament_id: str) -> int:
    """Take one step, and return how many more threads the heats need."""
    async with core.work.unit(), AsyncExitStack() as locks:
        if (found := await with_heats(core, locks, tournament_id)) is None:
            return 0
        (change, drafts), now, short = found, core.clock.now(), 0
        tournament = change.record
        if tournament.stage == "sign-up":
            await _sign_up(core, change, tournament)
        elif core.connections.grace_ends(tournament) is None:
            return 0
        elif now > tournament.touched + TOO_LATE:  # Its players will have gone.
            for draft in drafts:
                if draft.table.live:
                    draft.end("unseen", now)
            call_off(change, "unseen", now)
        elif tournament.stage == "final":
            _keep_time(core, tournament, now)
            _settle(change, drafts[0].table if drafts else None, now)
        else:
            _keep_time(core, tournament, now)
            _score(core, tournament, drafts)
            if tournament.stage == "heats":
                short = await _seat(core, change, drafts)
            elif not tournament.playing:
                await _seat_final(core, change, drafts)
        if tournament.stale and (now >= tournament.drawn_at + REDRAW or tournament.stage == "sign-up"):
            tournament.stale, tournament.drawn_at = False, now
            tournament.redraw()
        if tournament.under_way:
            tournament.next_step_at = now if short else _next_moment(core, tournament, drafts, now)
        await core.save(change, *drafts)
        if not tournament.live:
            await next_week(core, tournament)
        return short


def _next_moment(core: Core, tournament: Tournament, heats: list[Draft], now: float) -> float:
    """Return the next time at which one of the waits in a step runs out."""
    if now >= tournament.bell and (tournament.stage == "heats" or not tournament.playing):
        return now + 1  # The final is waiting for an overload or another game, and neither reports its end.
    waiting = [each.waiting_since for each in tournament.entrants if not (each.table or each.sitting_out)]
    last = max((each.waiting_since for each in tournament.entrants), default=0)
    moments = [
        tournament.touched + PULSE,
        tournament.drawn_at + REDRAW if tournament.stale else 0,
        *(since + wait for since in waiting for wait in (GATHER, FRESH_FACES, ALONE) if len(waiting) > 1),
        *(tournament.bell, tournament.bell + OVERTIME, last + DESERTED),
        *(max(last, tournament.bell) + wait for wait in (GATHER, _PATIENCE) if tournament.stage == "bell"),
        *(heat.table.touched + _PATIENCE for heat in heats if not heat.table.live),
        *(
            core.connections.grace_ends(heat.table) or 0
            for heat in heats
            if now >= tournament.bell + OVERTIME
        ),
    ]
    return min(moment for moment in moments if moment > now)


def _keep_time(core: Core, tournament: Tournament, now: float) -> None:
    """Ring the bell when it is due. Time lost to an outage or an overload does not count toward it."""
    overloaded = core.load.is_overloaded(tournament.home.place.address)
    if (gap := now - tournament.touched) >= PULSE:
        tournament.touched = now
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
        tournament.redraw()


def start(tournament: Tournament, now: float) -> None:
    tournament.stage, tournament.bell, tournament.touched = "heats", now + 60 * tournament.minutes, now
    tournament.news = None
    for entrant in tournament.entrants:
        entrant.waiting_since = now - GATHER
    tournament.redraw()


def next_in_sign_up(tournament: Tournament) -> float:
    """Return when the next step is due for a tournament that has not begun."""
    start = (
        tournament.at - (0 if tournament.reminded else REMIND)
        if tournament.at
        else tournament.touched + UNSTARTED
    )
    return min(
        filter(None, [start, call_is_due_at(tournament), tournament.news.due if tournament.news else None])
    )


async def _sign_up(core: Core, change: TournamentChange, tournament: Tournament) -> None:
    now, showing = core.clock.now(), tournament.home
    if tournament.at is None:
        if now >= tournament.touched + UNSTARTED:
            call_off(change, "lapsed", now)
    elif now > max(tournament.at, tournament.touched) + TOO_LATE:
        call_off(change, "lapsed", now)
    elif not tournament.weekly and now > (showing.refused_at or now) + DAY:
        call_off(change, "unseen", now)
    elif now >= tournament.at:
        await _start_on_time(core, change, tournament)
    elif now >= (call_is_due_at(tournament) or inf):
        await call(core, tournament)
    elif now >= tournament.at - REMIND and not tournament.reminded:
        tournament.reminded = True
        showing.repost(tuple(entrant.person for entrant in tournament.entrants))
    if tournament.live and tournament.news and now >= (tournament.news.due or inf):
        tell_news(core, tournament)


async def _start_on_time(core: Core, change: TournamentChange, tournament: Tournament) -> None:
    now, showing = core.clock.now(), tournament.home
    if await Draining.of(core.store).is_on():  # It lapses, and is not held against its series.
        return
    if len(tournament.entrants) < FEWEST:
        call_off(change, "few" if tournament.reachable else "unseen", now)
    elif await under_way_at(core, showing.place.address):
        # Wait for the other tournament to end, without lapsing meanwhile.
        tournament.touched = now if now >= tournament.touched + PULSE else tournament.touched
    else:
        start(tournament, now)
        showing.repost()


def _score(core: Core, tournament: Tournament, heats: list[Draft]) -> None:
    now = core.clock.now()
    for heat in heats:
        grace = core.connections.grace_ends(heat.table)
        if heat.table.live and grace is not None and now >= max(tournament.bell + OVERTIME, grace):
            heat.end("bell", now)
        release(tournament, heat.table, now)
        # A thread that has been deleted or locked is not used again.
        lost = {showing.place.address for showing in heat.table.chats if showing.refused_at is not None}
        tournament.threads = [each for each in tournament.threads if each.address not in lost]


async def _ready(core: Core, tournament: Tournament, entrants: list[Entrant]) -> list[Entrant]:
    """Bench the entrants who cannot be seated, and return the rest."""
    for entrant in entrants:
        if not await can_sit(core, tournament, entrant):
            bench(tournament, entrant)
    return [entrant for entrant in entrants if not entrant.sitting_out]


async def _awaits_dm(core: Core, tournament: Tournament, entrant: Entrant) -> bool:
    """Say whether the entrant needs a DM that has yet to be opened, and see that it will be."""
    profile = await core.store.people.profile(entrant.person)
    if awaits := tournament.by_dm and profile.dm is None and profile.dm_refused_at is None:
        Unopened.of(core.store).open(core, tournament.id, entrant.person)
    return awaits


async def _seat(core: Core, change: TournamentChange, drafts: list[Draft]) -> int:
    tournament = change.record
    idle = [each for each in tournament.entrants if not (each.table or each.sitting_out)]
    waiting = await _ready(
        core, tournament, [each for each in idle if not await _awaits_dm(core, tournament, each)]
    )
    groups = tables_for(
        waiting, core.clock.now(), tournament.rules.variant.most_players, others=bool(tournament.playing)
    )
    if tournament.by_dm or not groups:
        drafts += [await deal(core, change, group, None, final=False) for group in groups]
        return 0
    free = [thread for thread in tournament.threads if not await core.store.live_at(thread.address)]
    drafts += [await deal(core, change, *each, final=False) for each in zip(groups, free, strict=False)]
    return max(0, len(groups) - len(free))


async def _open_thread(core: Core, tournament: Tournament) -> Place | None:
    """Open a thread for heats, or return None if the chat allows none. Raises Later."""
    home = tournament.home
    title = plain(say("tournament.thread", n=len(tournament.threads) + 1), home.language)
    with suppress(Unreachable):
        return await core.connections.platform(home.place.address).open_thread(home.place, title)
    return None


async def _open_threads(core: Core, tournament_id: str, count: int) -> None:
    for _ in range(min(count, 4)):  # Open a few at a time, so that seating need not wait for them all.
        if (change := await tournaments(core).load(tournament_id)) is None:
            return
        try:
            thread = await _open_thread(core, change.record)
        except Later:
            return
        async with tournaments(core).edit(tournament_id) as change:
            if change:
                tournament = change.record
                tournament.threads += [thread] if thread else []
                tournament.by_dm = thread is None
                # The chat announces each new thread, which buries the board.
                if thread and len(tournament.threads) % 4 == 0:
                    tournament.home.repost()
        if thread is None:
            log.warning("Tournament %s can open no more threads, so it goes on by DM", tournament_id)
            return


async def _seat_final(core: Core, change: TournamentChange, drafts: list[Draft]) -> None:
    tournament, now = change.record, core.clock.now()
    home = tournament.home.place
    last = max((entrant.waiting_since for entrant in tournament.entrants), default=0)
    taken = await core.store.live_at(home.address) is not None
    if now < max(last, tournament.bell) + (_PATIENCE if taken else GATHER):
        return
    finished = [entrant for entrant in tournament.standings if entrant.heats]
    seats = tournament.seats_in_final
    finalists = (await _ready(core, tournament, [each for each in finished if not each.sitting_out]))[:seats]
    contenders = [each for each in finished if each.benched or not each.sitting_out][:seats]
    if not tournament.reachable and len(contenders) > 1 and any(each.benched for each in contenders):
        # The benched cannot tap Join on a hidden board, and whoever hid it must not gain by that.
        crown(change, {each.person: 1 for each in contenders}, now)
        return
    if len(finalists) < 2:
        if finalists and len(finished) > 1:  # Otherwise the rest could undo their loss by leaving.
            hold_stake(change, finalists[0])  # A ban, since lifted, may have returned their stake.
            crown(change, {finalists[0].person: 1}, now)
        else:
            await bar_those_who_hid_it(core, tournament)
            call_off(change, "empty", now)
        return
    if taken and not tournament.by_dm:  # A game that began before the tournament is still using the place.
        free = [thread for thread in tournament.threads if not await core.store.live_at(thread.address)]
        drafts.append(await deal(core, change, finalists, next(iter(free), None), final=True))
    else:
        drafts.append(await deal(core, change, finalists, None if taken else home, final=True))
    tournament.stage = "final"
    tournament.redraw()


def _settle(change: TournamentChange, final: Table | None, now: float) -> None:
    if final and (
        final.live or (any(map(final.behind, final.reachable)) and now < final.touched + _PATIENCE)
    ):
        return
    if final and final.view:
        # If the final was cut short, those still in share first place. A refund would undo every loss.
        places = final.view.places | dict.fromkeys(final.view.still_in, 1)
        crown(change, {final.seats[seat].person: place for seat, place in places.items()}, now)
    else:
        call_off(change, "unseen", now)
