"""A tournament's tables: seating people at them, and scoring those who are done."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.coordinator.core.context import Refused
from bot.coordinator.core.core import Core
from bot.coordinator.core.hooks import MAY_SIT
from bot.coordinator.tables import playing
from bot.coordinator.tables.new import new_table
from bot.coordinator.tables.opening import put_up
from bot.features.chips.wallets import balance
from bot.store import Draft, Transfer, pot_of
from bot.table import Arrangement, Named, Place, Seat, Showing, Table

from .champions import crown_seat
from .finding import TournamentChange
from .model import Entrant, HeatWon, Tournament

RESULTS = 3  # The board shows this many of the latest results.


def release(tournament: Tournament, heat: Table, now: float) -> None:
    """Score whoever is out of a heat, or everyone if it is over, and free them for the next."""
    view = heat.view
    assert view
    for number, seat in enumerate(heat.seats):
        entrant = tournament.entrant(seat.person)
        if entrant is None or entrant.table != heat.id or (heat.live and number not in view.out):
            continue
        points, won = heat.score_of(number)
        left = number in heat.play.leavers
        entrant.points += points
        entrant.wins += won
        cut_short = heat.result.reason in ("bell", "hidden")
        entrant.heats += not left and bool(points or number in view.out or cut_short)
        entrant.table, entrant.waiting_since, entrant.missed = None, now, seat.missed
        entrant.met = tuple(other.person for other in heat.seats if other is not seat)
        cut_off = seat.outside_since or (tournament.by_dm and not heat.showing_for(seat))
        if cut_off and not entrant.sitting_out:
            bench(tournament, entrant)
        if seat.missed >= 2 - left and not entrant.sitting_out:  # The clock put them out.
            entrant.sitting_out = entrant.absent = True
            _call_back(tournament, entrant)
        entrant.sitting_out |= left
        if won:
            result = HeatWon(tournament.games.index(heat.id) + 1, Named(entrant.person, entrant.name))
            tournament.results = [result, *tournament.results][:RESULTS]
        if entrant.moderates and number in heat.play.blamed:  # They could hide the final too.
            tournament.bar_moderator(entrant.person)
        tournament.stale = True
        if heat.live:
            heat.dismiss(seat.person)
    if not heat.live:
        tournament.playing.remove(heat.id)
        tournament.threads_of.pop(heat.id, None)


async def bar_those_who_hid_it(core: Core, tournament: Tournament) -> None:
    """Bar the moderators who walked out of a tournament whose board or heats were hidden."""
    gone = [each for each in tournament.entrants if each.moderates and each.sitting_out and not each.benched]
    if gone and (not tournament.reachable or await _a_heat_was_hidden(core, tournament)):
        for entrant in gone:
            tournament.bar_moderator(entrant.person)


async def _a_heat_was_hidden(core: Core, tournament: Tournament) -> bool:
    for table_id in tournament.games:
        heat = (draft := await core.tables.load(table_id)) and draft.table
        if heat and heat.reason == "unseen" and heat.chats and not any(seat.excused for seat in heat.seats):
            return True
    return False


def bench(tournament: Tournament, entrant: Entrant) -> None:
    """Sit out an entrant who cannot be seated. The board mentions them, and Join then tells them why."""
    entrant.sitting_out = entrant.benched = True
    _call_back(tournament, entrant)


def _call_back(tournament: Tournament, entrant: Entrant) -> None:
    tournament.redraw()
    tournament.home.repost((*tournament.home.nudge_mentions, entrant.person))


async def can_sit(core: Core, tournament: Tournament, entrant: Entrant) -> bool:
    profile = await core.store.people.profile(entrant.person)
    if tournament.by_dm and (profile.dm is None or profile.dm_refused_at is not None):
        return False
    try:
        for check in core.features[MAY_SIT]:
            await check(core, entrant.person)
    except Refused:
        return False
    stake = 0 if entrant.staked else tournament.rules.stake
    return not stake or await balance(core, entrant.person) >= stake


def hold_stake(change: TournamentChange, entrant: Entrant) -> None:
    """Put an entrant's stake into the pool, unless it is there already."""
    tournament = change.record
    if (stake := tournament.rules.stake) and not entrant.staked:
        change.transfers.append(Transfer(entrant.person, pot_of(tournament.id), stake, "stake"))
        entrant.staked = tournament.stale = True


async def deal(
    core: Core, change: TournamentChange, group: Sequence[Entrant], place: Place | None, *, final: bool
) -> Draft:
    """Start a game in `place`, or in each player's DM if that is None. Commit it with the tournament."""
    tournament, home = change.record, change.record.home
    draft = new_table(
        core, place or home.place, await core.store.house(home.place.community), kind="arranged"
    )
    table, people = draft.table, tuple(entrant.person for entrant in group)
    table.setup = replace(tournament.setup, rules=replace(tournament.rules, stake=0))
    table.arranged = Arrangement(tournament.id, home.place, len(tournament.games) + 1, final)
    table.showings[0].required_mentions, table.showings[0].language = people, home.language
    if place is None:
        table.showings = []
    for entrant in group:
        by_dm = place is None or entrant.outside
        dm = (await core.store.people.profile(entrant.person)).dm if by_dm else None
        address = place.address if place else dm or home.place.address
        seat = Seat(entrant.person, entrant.name, address, entrant.handle, language=entrant.language)
        seat.missed = entrant.missed
        await crown_seat(core, seat, home.place.community or "")
        if place and entrant.outside:
            seat.outside_since = core.clock.now()
        # These keep anyone from gaining by hiding the table.
        seat.moderates = entrant.moderates and not entrant.outside
        seat.had_access = place is not None and tournament.by_dm
        table.seats.append(seat)
        if dm:
            table.showings.append(Showing(Place(dm, owner=seat.person), guest=True, language=seat.language))
        hold_stake(change, entrant)
        entrant.table = table.id
    tournament.games.append(table.id)
    tournament.playing.append(table.id)
    tournament.stale = True
    if place and place != home.place:
        tournament.threads_of[table.id] = place.address
    playing.begin(draft, core.clock.now())
    await put_up(core, draft)
    return draft
