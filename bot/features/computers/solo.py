"""A game against the computer, or a practice game, at one tap from anywhere. It is played in the DM."""

from collections.abc import Callable
from dataclasses import replace

from bot.coordinator.core.context import Context, Refused, done
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.platform import Gone, Later, Moved, Unreachable
from bot.coordinator.core.requests import Answer
from bot.coordinator.delivery.dms import dm_address
from bot.coordinator.tables import playing
from bot.coordinator.tables.opening import open_table
from bot.coordinator.tables.seating import add_computer
from bot.coordinator.tables.setting_up import set_up
from bot.screens import Button, Screen, say
from bot.screens.language.typed import Arguments
from bot.table import House, Place, Table

Arrange = Callable[[Table, House], None]  # This seats the opponents and sets the rules.

# The tips are written for these rules, whatever the operator's usual game is.
_PRACTICE: Arguments = {"game": "classic", "dice": 3}

feature = Feature()


@feature.button("solo")
@feature.link("solo")
async def play_computer(ctx: Context) -> Answer:
    def arrange(table: Table, house: House) -> None:
        add_computer(table, "normal")
        set_up(table, {}, house, fresh=True)
        table.make_solo()

    return await play_alone(ctx, "solo", arrange)


@feature.button("learn")
@feature.link("learn")
async def practise(ctx: Context) -> Answer:
    def arrange(table: Table, house: House) -> None:
        add_computer(table, "easy")
        set_up(table, _PRACTICE, house, fresh=True)
        table.make_solo(practice=True)

    return await play_alone(ctx, "learn", arrange)


async def play_alone(ctx: Context, payload: str, arrange: Arrange) -> Answer:
    """Start a game in the asker's DM. A link with this `payload` must lead to the same game."""
    if ctx.place.owner:
        await _begin(ctx, arrange)
        return done(say("done.started"))
    platform = ctx.core.connections.platform(ctx.person.id)
    if link := platform.invite_link(payload):  # It takes them there too, which a DM from us would not.
        return Answer(_in_dm(link), code="opens-link")
    address = await _open_dm(ctx)
    by_dm = replace(ctx.request, place=Place(address, owner=ctx.person.id), lacks="")
    await _begin(replace(ctx, request=by_dm), arrange)
    return Answer(_in_dm(platform.link(address)))


async def _open_dm(ctx: Context) -> str:
    """Greet the asker by DM, since only a message that arrives shows that the game will. Raises Refused."""
    core, person = ctx.core, ctx.person.id
    try:
        if address := await dm_address(core, person, asked=True):
            if await core.store.live_at(address) is None:
                hello = Screen([say("greeting.group")]).in_language(ctx.language)
                await core.connections.platform(person).send(address, hello, ctx.request.id[-24:])
            return address
    except Later:
        raise Refused(say("no.overloaded")) from None
    except (Unreachable, Gone, Moved):
        pass
    raise Refused(say("no.bug" if core.health.was_our_fault(person) else "no.dm"))


def _in_dm(link: str | None) -> Screen:
    return Screen([say("done.in-dm")], rows=[[Button(say("button.to-dm"), url=link)]])


async def _begin(ctx: Context, arrange: Arrange) -> None:
    async with ctx.core.lock(ctx.place.address):
        async with ctx.core.tables.edit(await ctx.core.store.live_at(ctx.place.address)) as lobby:
            if lobby and lobby.table.occupies(ctx.place.address):
                if not (lobby.table.solo and lobby.table.phase == "lobby"):
                    raise Refused(say("no.dm-busy"))
                lobby.end("stopped", ctx.now)
        async with open_table(ctx) as (draft, house):
            arrange(draft.table, house)
            playing.begin(draft, ctx.now)
