"""The ways in which a tournament ends, and what each does with the pool."""

from collections.abc import Mapping
from functools import partial

from bot.coordinator.core.context import Refused
from bot.coordinator.core.core import Core
from bot.coordinator.tables.opening import put_up
from bot.coordinator.tables.setting_up import set_up
from bot.features.scores.recording import TOURNAMENT, count_game, count_pool
from bot.screens.language.times import week_after
from bot.store import HOUSE, Transfer, pot_of
from bot.table import Named, Reason
from bot.table.places import is_forgotten

from .finding import TournamentChange, new_tournament
from .model import Tournament

# The finalists get these percentages of the pool, depending on how many of them there are.
SHARES = {
    1: (100,),
    2: (70, 30),
    3: (55, 30, 15),
    4: (50, 25, 15, 10),
}
MOST_CANCELLED_WEEKS = 3  # A weekly tournament stops after failing to start this many weeks in a row.


def crown(change: TournamentChange, places: Mapping[str, int], now: float) -> None:
    """Pay the prizes and end the tournament. `places` lists the best first, and ties split their shares."""
    tournament = change.record
    pool, pot = (
        tournament.rules.stake * sum(each.staked for each in tournament.entrants),
        pot_of(tournament.id),
    )
    prizes = pool - pool * tournament.setup.commission // 100
    shares = dict(zip(places, SHARES[len(places)], strict=True))
    for entrant in tournament.entrants:
        if place := places.get(entrant.person):
            level = [shares[person] for person in places if places[person] == place]
            entrant.place, entrant.prize = place, prizes * sum(level) // (100 * len(level))
        if entrant.heats and not is_forgotten(entrant.person):
            change.writes.append(partial(count_game, person=entrant.person, game=TOURNAMENT, won=place == 1))
    podium = tournament.podium
    podium[0].prize += prizes - sum(each.prize for each in podium)
    change.transfers += [Transfer(pot, each.person, each.prize, "won") for each in podium if each.prize]
    if pool > prizes:
        change.transfers.append(Transfer(pot, HOUSE, pool - prizes, "commission"))
    if pool and (community := tournament.home.place.community):
        won = {each.person: each.prize for each in tournament.entrants if each.staked}
        change.writes.append(
            lambda run: count_pool(run, community, tournament.rules.stake, won, tournament.id)
        )
    tournament.end("won", now)
    tournament.page += 1


def call_off(change: TournamentChange, reason: Reason, now: float, by: Named | None = None) -> None:
    tournament = change.record
    for entrant in tournament.entrants:
        # A moderator could otherwise get their stake back by banning everyone else, or by hiding every heat.
        hid_it = entrant.moderates and entrant.sitting_out and not (entrant.benched or tournament.reachable)
        if (
            reason == "empty"
            and entrant.staked
            and (hid_it or entrant.person in tournament.barred_moderators)
        ):
            change.transfers.append(
                Transfer(pot_of(tournament.id), HOUSE, tournament.rules.stake, "commission")
            )
            entrant.staked = False
    staked = (each.person for each in tournament.entrants if each.staked)
    change.transfers += [
        Transfer(pot_of(tournament.id), person, tournament.rules.stake, "returned") for person in staked
    ]
    tournament.end(reason, now, by)
    if tournament.entrants:  # The entrants are waiting for news.
        unstarted = reason in ("few", "lapsed")
        tournament.home.repost(tuple(each.person for each in tournament.entrants) if unstarted else ())


async def next_week(core: Core, last: Tournament) -> None:
    """Open next week's tournament after a weekly one has ended, if the house still allows it."""
    cancelled = last.cancelled_weeks + 1 if last.reason in ("few", "lapsed") else 0
    if not (last.weekly and last.at and last.reachable) or cancelled >= MOST_CANCELLED_WEEKS:
        return
    place = last.home.place
    house = await core.store.house(place.community)
    tournament = (change := new_tournament(core, place, house, last.home.language)).record
    tournament.minutes, tournament.host, tournament.zone = last.minutes, last.host, last.zone
    tournament.at, tournament.weekly = week_after(last.at, core.clock.now(), last.zone), True
    tournament.cancelled_weeks, tournament.by_dm, tournament.threads = cancelled, last.by_dm, last.threads
    try:
        set_up(
            tournament,
            {"game": last.rules.game, **last.rules.options, "turn": last.setup.turn_seconds},
            house,
        )
    except Refused:
        return
    if house.lets_in(place):
        await put_up(core, change)
