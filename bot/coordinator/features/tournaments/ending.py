"""The ways in which a tournament ends, and what each does with the pool."""

from collections.abc import Mapping
from functools import partial

from bot.screens.language.times import week_after
from bot.store import HOUSE, Draft, Transfer, pot_of
from bot.store.scores import TOURNAMENT, count_game, count_pool
from bot.table import Named, Reason, Tournament
from bot.table.places import is_forgotten

from ...core.context import Refused
from ...core.core import Core
from ...tables.new import new_table
from ...tables.setting_up import set_up

SHARES = {
    1: (100,),
    2: (70, 30),
    3: (55, 30, 15),
    4: (50, 25, 15, 10),
}  # per cent, by the number of finalists
MOST_FLOPS = 3  # weeks in a row with too few, after which a weekly one stops


def crown(board: Draft, places: Mapping[str, int], now: float) -> None:
    """Given each finalist's place, the best first. Equals split their shares."""
    table, tournament = board.table, board.table.tournament
    assert tournament
    pool, pot = table.rules.stake * sum(each.staked for each in tournament.entrants), pot_of(table.id)
    prizes = pool - pool * table.setup.commission // 100
    shares = dict(zip(places, SHARES[len(places)], strict=True))
    for entrant in tournament.entrants:
        if place := places.get(entrant.person):
            level = [shares[person] for person in places if places[person] == place]
            entrant.place, entrant.prize = place, prizes * sum(level) // (100 * len(level))
        if entrant.heats and not is_forgotten(entrant.person):
            board.writes.append(partial(count_game, person=entrant.person, game=TOURNAMENT, won=place == 1))
    podium = tournament.podium
    podium[0].prize += prizes - sum(each.prize for each in podium)
    board.transfers += [Transfer(pot, each.person, each.prize, "won") for each in podium if each.prize]
    if pool > prizes:
        board.transfers.append(Transfer(pot, HOUSE, pool - prizes, "commission"))
    if pool and (community := table.showings[0].place.community):
        won = {each.person: each.prize for each in tournament.entrants if each.staked}
        board.writes.append(lambda run: count_pool(run, community, table.rules.stake, won, table.id))
    board.end("won", now)
    table.next_page()


def call_off(board: Draft, reason: Reason, now: float, by: Named | None = None) -> None:
    table, tournament = board.table, board.table.tournament
    assert tournament
    for entrant in tournament.entrants:
        # A moderator could otherwise get their stake back by banning everyone else, or by hiding every heat.
        hid_it = entrant.moderates and entrant.sitting_out and not (entrant.benched or board.table.reachable)
        if reason == "empty" and entrant.staked and (hid_it or entrant.person in tournament.referees):
            board.transfers.append(Transfer(pot_of(table.id), HOUSE, table.rules.stake, "commission"))
            entrant.staked = False
    staked = (each.person for each in tournament.entrants if each.staked)
    board.transfers += [
        Transfer(pot_of(table.id), person, table.rules.stake, "returned") for person in staked
    ]
    board.end(reason, now, by)
    if tournament.entrants:  # they are waiting for news
        unstarted = reason in ("few", "lapsed")
        table.showings[0].repost(tuple(each.person for each in tournament.entrants) if unstarted else ())


async def next_week(core: Core, board: Draft) -> Draft | None:
    """The board that follows a weekly one that has just ended by itself, if the house still allows it."""
    table, last = board.table, board.table.tournament
    assert last
    flops = last.flops + 1 if table.result.reason in ("few", "lapsed") else 0
    if not (last.weekly and last.at and table.reachable) or flops >= MOST_FLOPS:
        return None
    place = table.showings[0].place
    house = await core.store.house(place.community)
    draft = new_table(core, place, house, table.showings[0].language, "tournament")
    at = week_after(last.at, core.clock.now(), last.zone)
    draft.table.tournament = Tournament(
        last.minutes, last.host, at, last.zone, True, flops, by_dm=last.by_dm, threads=last.threads
    )
    rules = {"game": table.rules.game, **table.rules.options, "turn": table.setup.turn_seconds}
    try:
        set_up(draft.table, rules, house)
    except Refused:
        return None
    if not house.lets_in(place):
        return None
    for announce in core.features.on_new:
        await announce(core, draft, False)
    return draft
