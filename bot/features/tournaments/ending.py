"""The ways in which a tournament ends, and what each does with the pool."""

from collections.abc import Mapping
from functools import partial

from bot.features.scores.recording import TOURNAMENT, count_game, count_pool
from bot.store import HOUSE, Transfer, pot_of
from bot.table import Named, Reason
from bot.table.places import is_forgotten

from . import champions
from .finding import TournamentChange

# The finalists get these percentages of the pool, depending on how many of them there are.
SHARES = {
    1: (100,),
    2: (70, 30),
    3: (55, 30, 15),
    4: (50, 25, 15, 10),
}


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
    if house := tournament.home.place.community:
        winners = [each.person for each in podium if each.place == 1]
        winners = ["forgotten:" if is_forgotten(person) else person for person in winners]
        change.writes.append(partial(champions.record, community=house, people=winners, now=now))
    tournament.end("won", now)
    tournament.page += 1


def call_off(
    change: TournamentChange, reason: Reason, now: float, by: Named | None = None, but: str = ""
) -> None:
    """Return the stakes and end the tournament. If it had not begun, ping the entrants, `but` for one."""
    tournament = change.record
    for entrant in tournament.entrants:
        # A moderator could otherwise get their stake back by banning everyone else, or by hiding every heat.
        if reason == "empty" and entrant.staked and entrant.person in tournament.barred_moderators:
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
        waiting = tournament.entrants if tournament.stage == "sign-up" else []
        tournament.home.repost(tuple(each.person for each in waiting if each.person != but))
