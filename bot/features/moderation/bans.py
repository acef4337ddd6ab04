"""`ban` and `unban`."""

from bot.coordinator.core.context import Context, Refused, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import NIGHT
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import MAY_PLAY
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.interrupting import named
from bot.features.scores.seasons import forgo_podium, this_season
from bot.features.tournaments.banning import step_in
from bot.screens import Argument, Name, Text, label, say
from bot.screens.answers.moderation import bans_screen
from bot.screens.language.names import fold, tidy
from bot.store.moderation import Ban
from bot.table import Person, Table

from .authority import for_moderators, moderated
from .enforcing import enforcing, obey_house
from .enforcing import feature as enforcement
from .hooks import ON_BAN

_PLAYER = Argument("player", "person", bare=True, about="person")
# What a ban has done is told in this order, with what it costs the moderator last.
_NOTES = (
    *("ban.after-reveal", "ban.after-game", "ban.after-heat", "ban.tournament", "ban.benched"),
    *("ban.stake-returned", "ban.own-place", "season.banned-rival"),
)

feature = Feature(enforcement)


@feature.on(MAY_PLAY)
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


@feature.command(for_moderators("ban", _PLAYER._replace(required=True), rank=260))
async def ban(ctx: Context) -> Answer:
    core, community = ctx.core, moderated(ctx)
    person = await _whom(ctx, community)
    if person.shared or person.id == ctx.person.id:
        raise Refused(say("no.ban-shared" if person.shared else "no.ban-self"))
    async with enforcing(core):
        # A stored ban does not say who made it, so the moderator's part is saved first.
        notes = await step_in(ctx, person.id, community)
        if await forgo_podium(core, community, ctx.person, person.id):
            notes.append("season.banned-rival")
        await core.store.house_bans.add(community, named(person), person.handle, ctx.now)
        for step in core.features[ON_BAN]:
            await step(ctx, person.id)
        for table_id in await core.store.naming(person.id, since=ctx.now - NIGHT):
            async with core.tables.edit(table_id) as draft:
                if draft and (note := obey_house(draft, person.id, community, ctx.now)):
                    notes.append(note)
    lines: list[Text] = [
        say("ban.done", name=Name(label(person.name))),
        *(say(note) for note in _NOTES if note in notes),
    ]
    return tell(*lines)


async def _ban_on(ctx: Context, community: str, who: object) -> Ban:
    bans = ctx.core.store.house_bans
    if isinstance(who, Person):
        found = [*(await bans.among(community, [who.id])).values()]
    else:
        found = [each for each in await bans.of(community) if _goes_by(who, each.name, each.handle)]
    if len(found) != 1:
        raise Refused(say("no.ban-whom" if found else "no.not-banned"))
    return found[0]


@feature.command(for_moderators("unban", _PLAYER, rank=270))
async def unban(ctx: Context) -> Answer:
    """With nobody named, it lists the banned."""
    core, community = ctx.core, moderated(ctx)
    if (who := ctx.arguments.get("player")) is None:
        return Answer(bans_screen([each.name for each in await core.store.house_bans.of(community)]))
    lifted = await _ban_on(ctx, community, who)
    await _let_stay(ctx, community, lifted)
    await this_season(core, community)  # A month that ended during the ban is closed without them.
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
