"""`ban` and `unban`."""

from bot.coordinator.core.context import Context, Refused, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import SERIES_GAP
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import MAY_PLAY, MAY_VISIT
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.interrupting import named
from bot.screens import Argument, Name, Text, label, say
from bot.screens.language.names import fold, tidy
from bot.table import Person, Shown, Table

from .authority import for_moderators, moderated
from .enforcing import feature as enforcement
from .enforcing import obey_house
from .hooks import BEFORE_RULING, KNOWN_AS, ON_BAN
from .house_bans import Ban, HouseBans
from .screens import bans_screen

_PLAYER = Argument("player", "person", bare=True, about="person")
# The effects of a ban are reported in this order, which ends with what it costs the moderator.
_NOTES = (
    *("ban.after-reveal", "ban.after-game", "ban.after-heat", "ban.tournament", "ban.benched"),
    *("ban.stake-returned", "ban.own-place", "season.banned-rival"),
)

feature = Feature(enforcement)


@feature.on(MAY_VISIT)
async def not_banned_here(ctx: Context) -> None:
    if await HouseBans.of(ctx.core.store).among(ctx.place.community, [ctx.person.id]):
        raise Refused(say("no.banned"))


@feature.on(MAY_PLAY)
async def not_banned(core: Core, person: str, record: Shown) -> None:
    """Any house at a linked table can deny someone a seat, but only their own house can unseat them."""
    houses = {showing.place.community for showing in record.chats}
    if isinstance(record, Table) and (seat := record.seat_of(person)) is not None:
        houses = {record.house_of(record.seats[seat])}
    for community in houses:
        if await HouseBans.of(core.store).among(community, [person]):
            raise Refused(say("no.banned" if len(houses) == 1 else "no.banned-linked"))


def goes_by(typed: object, name: str | None, handle: str | None) -> bool:
    """Match a whole name, or a username after @. A near miss must not ban the wrong person."""
    said = fold(tidy(str(typed), 64))
    if said.startswith("@"):
        return handle is not None and said[1:] == fold(handle)
    return name is not None and said == fold(name)


async def _whom(ctx: Context) -> Person:
    """Find the person meant by a mention, a reply, or the name of a present or past player here."""
    who, store = ctx.arguments["player"], ctx.core.store
    if isinstance(who, Person):
        return who
    people = [each for listener in ctx.core.features[KNOWN_AS] for each in await listener(ctx, str(who))]
    for table_id in await store.active_at(ctx.place.address):
        if draft := await ctx.core.tables.load(table_id):
            seats = [
                seat
                for seat in draft.table.seated_or_hosting + draft.table.series.next_up
                if not seat.computer
            ]
            people += [Person(s.person, s.name, s.handle) for s in seats if goes_by(who, s.name, s.handle)]
    found = {person.id: person for person in people}
    if len(found) != 1:
        raise Refused(say("no.ban-whom"))
    return next(iter(found.values()))


@feature.command(for_moderators("ban", _PLAYER._replace(required=True), rank=260))
async def ban(ctx: Context) -> Answer:
    core, community = ctx.core, moderated(ctx)
    person = await _whom(ctx)
    if person.shared or person.id == ctx.person.id:
        raise Refused(say("no.ban-shared" if person.shared else "no.ban-self"))
    notes = [note for listener in core.features[ON_BAN] for note in await listener(ctx, person.id)]
    await HouseBans.of(core.store).add(community, named(person), person.handle, ctx.now)
    for record_id in await core.store.naming(person.id, since=ctx.now - SERIES_GAP):
        async with core.records.edit(record_id) as change:
            notes += obey_house(core, change, person.id, community) if change else []
    await ctx.commit()
    HouseBans.of(core.store).enforced = False  # They may have taken another seat before that commit.
    lines: list[Text] = [
        say("ban.done", name=Name(label(person.name))),
        *(say(note) for note in _NOTES if note in notes),
    ]
    return tell(*lines)


async def _ban_on(ctx: Context, community: str, who: object) -> Ban:
    bans = HouseBans.of(ctx.core.store)
    if isinstance(who, Person):
        found = [*(await bans.among(community, [who.id])).values()]
    else:
        found = [each for each in await bans.in_house(community) if goes_by(who, each.name, each.handle)]
    if len(found) != 1:
        raise Refused(say("no.ban-whom" if found else "no.not-banned"))
    return found[0]


@feature.command(for_moderators("unban", _PLAYER, rank=270))
async def unban(ctx: Context) -> Answer:
    """Lift a ban, or list the banned if nobody is named."""
    core, community = ctx.core, moderated(ctx)
    if (who := ctx.arguments.get("player")) is None:
        return Answer(bans_screen([each.name for each in await HouseBans.of(core.store).in_house(community)]))
    lifted = await _ban_on(ctx, community, who)
    await _let_stay(ctx, community, lifted)
    for listener in core.features[BEFORE_RULING]:
        await listener(core, community, None)
    await HouseBans.of(core.store).remove(community, lifted, ctx.now)
    name = label(who.name) if isinstance(who, Person) else lifted.name
    return tell(say("ban.lifted", name=Name(name or "")))


async def _let_stay(ctx: Context, community: str, lifted: Ban) -> None:
    """Let an unbanned player stay at their table here, if they have not been removed yet."""
    for table_id in await ctx.core.store.tables_at(ctx.place.address):
        async with ctx.core.tables.edit(table_id) as draft:
            going = {seat.person: seat for seat in draft.table.humans_in if seat.banned} if draft else {}
            for person, theirs in (await HouseBans.of(ctx.core.store).among(community, going)).items():
                if draft and theirs == lifted:
                    going[person].banned = False
                    draft.table.redraw()
