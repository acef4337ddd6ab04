"""What moderators can do to a tournament. A ban benches the player, and gains the moderator nothing."""

from bot.coordinator.core.context import Context, Refused, done
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.interrupting import force
from bot.features.moderation.bans import goes_by
from bot.features.moderation.ending import end_table
from bot.features.moderation.hooks import KNOWN_AS, OBEY_BAN, ON_BAN, ON_END
from bot.features.moderation.house_bans import HouseBans
from bot.screens import say
from bot.store import Change, Transfer, pot_of
from bot.table import Person, Shown, Table

from .authority import must_be_impartial
from .board_screens import which_to_end
from .finding import live_at, must_be_live, tournaments
from .hosting import stop
from .model import Tournament

feature = Feature()


@feature.on(KNOWN_AS)
async def entrants_called(ctx: Context, typed: str) -> list[Person]:
    entrants = [
        each for tournament in await live_at(ctx.core, ctx.place.address) for each in tournament.entrants
    ]
    return [
        Person(each.person, each.name, each.handle)
        for each in entrants
        if goes_by(typed, each.name, each.handle)
    ]


@feature.on(ON_BAN)
async def step_in(ctx: Context, person: str) -> list[str]:
    """Make a moderator who bans a player give up their own place in the tournament.

    An anonymous moderator could be any of the rivals and has no place to give up, so the player is spared
    until a named moderator repeats the ban.
    """
    core, community, notes = ctx.core, ctx.place.community, []
    again = bool(await HouseBans.of(core.store).among(community, [person]))
    for record_id in await core.store.naming_live(person):
        async with tournaments(core).edit(record_id) as change:
            if change is None or (tournament := change.record).home.place.community != community:
                continue
            entrant = (
                tournament.entrant(person)
                if tournament.live and tournament.stage in ("heats", "bell")
                else None
            )
            if entrant is None or (again and not entrant.spared):
                continue
            entrant.spared = ctx.person.shared
            if entrant.spared:
                notes.append("ban.tournament")
                continue
            notes += ["ban.benched", *(["ban.own-place"] if tournament.entrant(ctx.person.id) else [])]
            tournament.bar_moderator(ctx.person.id)
            tournament.stale = True
    return notes


def _unlist(tournament: Tournament, person: str) -> None:
    """Take a banned person's words and name off the board, and call them to no more weeks."""
    before = tournament.name, len(tournament.regulars), len(tournament.champions)
    if tournament.named_by == person:
        tournament.name, tournament.named_by = "", None
    tournament.regulars = [each for each in tournament.regulars if each.person != person]
    tournament.champions = [each for each in tournament.champions if each.id != person]
    if entrant := tournament.entrant(person):
        entrant.banned = True
    if before != (tournament.name, len(tournament.regulars), len(tournament.champions)):
        tournament.redraw()


@feature.on(OBEY_BAN)
def obey_ban(change: Change[Shown], person: str, community: str | None) -> str | None:
    record = change.record
    if isinstance(record, Table) and record.arranged and record.live:
        seated = any(
            seat.person == person and record.house_of(seat) == community for seat in record.humans_in
        )
        return "ban.after-heat" if seated else None
    if not (
        isinstance(record, Tournament) and record.live and community in (None, record.home.place.community)
    ):
        return None
    # The tournament goes on without its host, and so do the weeks that follow.
    if record.host and record.host.id == person:
        record.host = None
        record.redraw()
    _unlist(record, person)
    entrant = record.entrant(person)
    if entrant is None or (community and (entrant.spared or record.stage == "final")):
        return None
    if (community and entrant.staked) or entrant.benched or not entrant.sitting_out:
        record.withdraw(entrant)
        record.stale = True
    had_lost = record.stage == "bell" and entrant not in record.standings[: record.seats_in_final]
    if community is None or not entrant.staked or had_lost:
        return None
    # If the stake stayed in the pool, a moderator could ban everyone else and hand their chips to a friend.
    entrant.staked = False
    change.transfers.append(Transfer(pot_of(record.id), person, record.rules.stake, "returned"))
    return "ban.stake-returned"


@feature.on(ON_END)
async def end(ctx: Context) -> Answer | None:
    """End a game or tournament, or ask which one.

    The choices are offered as commands, since Discord's role permissions do not cover buttons.
    """
    core, what, number = ctx.core, ctx.arguments.get("what"), ctx.arguments.get("number")
    boards = await live_at(core, ctx.place.address)
    if what == "table" or not boards:
        draft = await core.tables.load(await ctx.table_here(own=False))
        table = draft.table if draft else None
    else:
        table = next(iter(await core.tables.at(ctx.place.address)), None)
    if table and (heat := table.arranged) and number is None:
        whole = heat.final or what == "tournament"
        return await stop(ctx, heat.by) if whole else await _end_heat(ctx, heat.by, table.id)
    tables = [table] if table and what != "tournament" and number is None else []
    chosen = [] if what == "table" else boards[number - 1 : number] if isinstance(number, int) else boards
    if len(tables) + len(chosen) == 1:
        return await end_table(ctx, tables[0].id) if tables else await stop(ctx, chosen[0].id)
    return Answer(which_to_end(table, boards, ctx.now)) if table or boards else None


async def _end_heat(ctx: Context, tournament_id: str, heat_id: str) -> Answer:
    async with tournaments(ctx.core).edit(tournament_id) as change, ctx.core.tables.edit(heat_id) as draft:
        await must_be_impartial(ctx, tournament := must_be_live(change))
        if draft is None or not draft.table.live:
            raise Refused(say("no.over"))
        force(ctx, draft)
        tournament.bar_moderator(ctx.person.id)
    return done(say("done.stopped"))
