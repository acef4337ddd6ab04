"""`ban` and `unban`."""

from bot.screens import Argument, Name, Text, label, say
from bot.screens.answers.moderation import bans_screen
from bot.screens.language.names import fold, tidy
from bot.store.moderation import Ban
from bot.table import Person, Seat, Table

from ...core.context import Context, Refused, tell
from ...core.core import Core
from ...core.deadlines import NIGHT
from ...core.feature import Feature
from ...core.requests import Answer
from ...tables.interrupting import named
from ..departures import turn_away
from .authority import for_moderators, moderated

_PLAYER = Argument("player", "person", bare=True, about="person")

feature = Feature()


@feature.may_play
async def not_banned(core: Core, person: str, table: Table) -> None:
    """Any of a linked table's houses can keep someone from a seat, but only their own can take it away."""
    if table.tournament and (entrant := table.tournament.entrant(person)) and entrant.spared:
        return
    seat = table.seat_of(person)
    houses = {s.place.community for s in table.chats} if seat is None else {table.house_of(table.seats[seat])}
    for community in houses:
        if await core.store.house_bans.among(community, [person]):
            raise Refused(say("no.banned" if len(houses) == 1 else "no.banned-linked"))


def _goes_by(typed: object, name: str | None, handle: str | None) -> bool:
    """In full, and @ means a username: a near miss must not fall on somebody else."""
    said = fold(tidy(str(typed), 64))
    if said.startswith("@"):
        return handle is not None and said[1:] == fold(handle)
    return name is not None and said == fold(name)


async def _whom(ctx: Context, community: str) -> Person:
    """By a mention or a reply, or else by the name of someone who is playing here or has played."""
    who, store = ctx.arguments["player"], ctx.core.store
    if isinstance(who, Person):
        return who
    handle = str(who)[1:] if str(who).startswith("@") else None
    found = {
        id: Person(id, name, handle) for id, name in await store.scores.listed(community, fold(str(who)))
    }
    for table_id in await store.active_at(ctx.place.address):
        if draft := await ctx.core.tables.load(table_id):
            table = draft.table
            seats = [seat for seat in table.seated_or_hosting + table.night.next_up if not seat.computer]
            for each in table.tournament.entrants if table.tournament else seats:
                if _goes_by(who, each.name, each.handle):
                    found[each.person] = Person(each.person, each.name, each.handle)
    if len(found) != 1:
        raise Refused(say("no.ban-whom"))
    return next(iter(found.values()))


@feature.command(for_moderators("ban", _PLAYER._replace(required=True)))
async def ban(ctx: Context) -> Answer:
    """Every step can be taken again, so saying it twice finishes one that a crash cut short."""
    core, community = ctx.core, moderated(ctx)
    person = await _whom(ctx, community)
    if person.shared or person.id == ctx.person.id:
        raise Refused(say("no.ban-shared" if person.shared else "no.ban-self"))
    await core.store.house_bans.add(community, named(person), person.handle, ctx.now)
    for step in core.features.on_ban:
        await step(ctx, person.id)
    notes = set[str]()
    for table_id in await core.store.naming(person.id, since=ctx.now - NIGHT):
        async with core.tables.edit(table_id) as draft:
            if draft and draft.table.tournament:
                notes |= {"ban.tournament"} if _still_entered(draft.table, person.id, community) else set()
            elif draft and draft.table.heat:
                notes |= {"ban.after-heat"} if _in_heat(draft.table, person.id, community) else set()
            elif draft and (seat := turn_away(draft, person, community, ctx.now)):
                notes.add(_take_out(draft.table, seat))
    lines: list[Text] = [say("ban.done", name=Name(label(person.name))), *map(say, sorted(notes))]
    return tell(*lines)


def _still_entered(board: Table, person: str, community: str) -> bool:
    entrant = board.tournament.entrant(person) if board.tournament and board.live else None
    return entrant is not None and not entrant.sitting_out and board.showings[0].place.community == community


def _in_heat(heat: Table, person: str, community: str) -> bool:
    return heat.live and any(s.person == person and heat.house_of(s) == community for s in heat.humans_in)


def _take_out(table: Table, seat: Seat) -> str:
    """Say when they will go."""
    if table.at_stake or table.rules.variant.runs_to_the_end:
        return "ban.after-game"
    # Before the first reveal no rating rides on it yet. None may come to, or they would go out with a loss.
    seat.banned, table.play.rated = True, False
    table.redraw()
    return "ban.after-reveal"


async def _ban_on(ctx: Context, community: str, who: object) -> Ban:
    bans = ctx.core.store.house_bans
    if isinstance(who, Person):
        found = [*(await bans.among(community, [who.id])).values()]
    else:
        found = [each for each in await bans.of(community) if _goes_by(who, each.name, each.handle)]
    if len(found) != 1:
        raise Refused(say("no.ban-whom" if found else "no.not-banned"))
    return found[0]


@feature.command(for_moderators("unban", _PLAYER))
async def unban(ctx: Context) -> Answer:
    """With nobody named, it lists the banned."""
    core, community = ctx.core, moderated(ctx)
    if (who := ctx.arguments.get("player")) is None:
        return Answer(bans_screen([each.name for each in await core.store.house_bans.of(community)]))
    lifted = await _ban_on(ctx, community, who)
    await _let_stay(ctx, community, lifted)
    await core.store.house_bans.remove(community, lifted, ctx.now)
    name = label(who.name) if isinstance(who, Person) else lifted.name
    return tell(say("ban.lifted", name=Name(name or "")))


async def _let_stay(ctx: Context, community: str, lifted: Ban) -> None:
    """At the table here, if they have yet to be taken out."""
    async with ctx.core.tables.edit_at(ctx.place.address) as draft:
        if draft:
            going = {seat.person: seat for seat in draft.table.humans_in if seat.banned}
            for person, theirs in (await ctx.core.store.house_bans.among(community, going)).items():
                if theirs == lifted:
                    going[person].banned = False
                    draft.table.redraw()
