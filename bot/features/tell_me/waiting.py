"""Tell me: one mention when the next game opens in a place."""

from functools import partial

from msgspec.structs import replace

from bot.coordinator.core.context import Context, Refused, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import DAY
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import ON_OPEN, ON_REQUEST, Opening
from bot.coordinator.core.requests import Answer, Left
from bot.coordinator.tables.new import must_be_welcome, must_let_in
from bot.features.moderation.hooks import BEFORE_RULING, ON_BAN
from bot.features.moderation.house_bans import HouseBans
from bot.features.moderation.operator_bans import OperatorBans
from bot.screens import Command, label, say
from bot.table import Named, Table
from bot.table.mentions import people_in

from .screens import will_tell
from .store import TellMe, use_up

MOST = 20  # At most this many people can wait in one place.
DAYS = 30

feature = Feature()


@feature.command(Command("tellme", group_only=True, topic="start", rank=60))
@feature.button("tellme")
async def tell_me(ctx: Context) -> Answer:
    store, place, person = ctx.core.store, ctx.place, ctx.person
    if ctx.value == "off":  # A DM belongs to no house, so cancelling there applies to all of them.
        await TellMe.of(store).cancel(person.id, place.community)
        return Answer(tell(say("done.tell-me-off")).screen, replaces=True)
    if place.community is None or not ctx.core.connections.abilities(place).channel_routes:
        raise Refused(say("no.house-only"))
    if person.shared:
        raise Refused(say("no.shared"))
    await must_be_welcome(ctx)
    must_let_in(house := await store.house(place.community), place)
    if house.threads and place.parent:  # The next game will have a thread of its own.
        place = replace(place, address=place.parent)
    async with ctx.core.lock(place.address):
        if sum(other.id != person.id for other in await TellMe.of(store).waiting(place.address)) >= MOST:
            raise Refused(say("no.tell-me-full", n=MOST))
        await TellMe.of(store).add(
            place, Named(person.id, label(person.name, language=ctx.language)), ctx.now
        )
    return Answer(will_tell(DAYS))


@feature.on(ON_OPEN)
async def call_waiting(core: Core, opening: Opening) -> None:
    """Make those who are waiting subscribers of the new game. One transaction does it, so each hears once."""
    draft, table = opening.change, opening.change.record
    if isinstance(table, Table) and table.arranged:  # Nobody can join an arranged game.
        return
    there = (
        {seat.person for seat in table.seated_or_hosting} if isinstance(table, Table) else people_in(table)
    )
    for showing in table.chats:
        place = opening.asked_at if opening.asked_at and showing is table.chats[0] else showing.place
        address, community = place.address, place.community
        if community and (waiting := await TellMe.of(core.store).waiting(address)):
            banned = await HouseBans.of(core.store).among(community, [each.id for each in waiting])
            blocked = [each.id for each in waiting if await OperatorBans.of(core.store).is_banned(each.id)]
            spared = {*there, *banned, *blocked, *showing.required_mentions}
            showing.subscribers = tuple(each for each in waiting if each.id not in spared)
            draft.writes.append(partial(use_up, address=address, people=waiting))


@feature.on(ON_REQUEST)
async def departed(ctx: Context) -> None:
    if isinstance(ctx.request.input, Left) and ctx.place.community:
        await TellMe.of(ctx.core.store).cancel(ctx.person.id, ctx.place.community)


@feature.on(ON_BAN)
async def banned(ctx: Context, person: str) -> list[str]:
    await TellMe.of(ctx.core.store).cancel(person, ctx.place.community)
    return []


@feature.on(BEFORE_RULING)
async def on_operators_ruling(core: Core, community: str | None, person: str | None) -> None:
    if person:
        await TellMe.of(core.store).cancel(person, None)


@feature.every(60)
async def lapse(core: Core) -> None:
    await TellMe.of(core.store).expire(core.clock.now() - DAYS * DAY)
