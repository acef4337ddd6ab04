"""Forget me, and the expiry of old games."""

import secrets

from bot.screens import Command, plain, say
from bot.screens.answers.reference import forget_screen, privacy_screen
from bot.store.forgotten import LIST_DAYS
from bot.table import Named, Place, Table

from ..core.context import Context, Refused
from ..core.core import Core
from ..core.deadlines import DAY
from ..core.feature import Feature
from ..core.requests import Answer

TRACE_DAYS = 30

feature = Feature()


@feature.may_sit
async def not_being_forgotten(core: Core, person: str) -> None:
    if (await core.store.people.profile(person)).forgetting:
        raise Refused(say("no.forgetting"))


@feature.command(Command("privacy", topic="settings"))
async def show_privacy(ctx: Context) -> Answer:
    settings = ctx.core.settings
    return Answer(privacy_screen(settings.keep_days, TRACE_DAYS, LIST_DAYS, settings.contact))


@feature.button("forget")
async def forget_me(ctx: Context) -> Answer:
    """The first tap asks whether they are sure."""
    if ctx.value != "yes":
        return Answer(forget_screen("ask" if not ctx.value else "kept"), replaces=True)
    return Answer(
        forget_screen("done" if await ask_to_forget(ctx.core, ctx.person.id) else "soon"), replaces=True
    )


async def ask_to_forget(core: Core, person: str, *, at_once: bool = False) -> bool:
    """The one road, whoever asks. If they cannot be erased yet, they will be as soon as they can."""
    await core.store.forgotten.add(person, core.clock.now())
    await core.store.people.ask_to_forget(person)
    return await forget(core, person, at_once=at_once)


async def forget(core: Core, person: str, *, at_once: bool = False) -> bool:
    """Erase a person, unless a table that names them is live or, if not `at_once`, still being shown."""
    for table_id in await core.store.naming(person, active=True):
        async with core.tables.edit(table_id) as draft:
            if draft is None:
                continue
            if draft.table.seat_of(person) is None:  # or others' rematches would keep them
                _drop_mentions(draft.table, person)
                draft.table.show_out(person, core.clock.now())
            elif draft.table.live and (draft.table.solo or draft.table.seeking):  # nobody else minds
                draft.end("stopped", core.clock.now())
    if await (core.store.naming_live(person) if at_once else core.store.naming(person, active=True)):
        return False
    for table_id in await core.store.naming(person):
        async with core.tables.edit(table_id) as draft:
            if draft:
                _anonymise(draft.table, person)
    return await core.store.people.erase(person, core.clock.now())


def _anonymise(table: Table, person: str) -> None:
    """The other players keep their record of the game."""
    nobody, name = f"forgotten:{secrets.token_hex(8)}", plain(say("name.forgotten"))
    for seat in table.seats:
        if seat.person == person:
            seat.person, seat.name, seat.handle, seat.gone = nobody, name, None, True
            table.result.ratings.pop(table.seats.index(seat), None)
            table.result.earned.pop(table.seats.index(seat), None)
            table.setup.forfeit = ""  # free text, which may be by them or about them
    for showing in table.showings:
        showing.ping = showing.call = ()
        if showing.place.owner == person:
            for seat in table.seats:
                seat.place = nobody if seat.place == showing.place.address else seat.place
            showing.abandoned |= table.behind(showing)
            showing.place, showing.message = Place(nobody, owner=nobody), None
    table.night.offer = None
    if table.tournament:
        table.tournament.forget(person, Named(nobody, name))
    _drop_mentions(table, person)


def _drop_mentions(table: Table, person: str) -> None:
    for seats in (table.night.next_up, table.lobby.last_players, table.lobby.asked_again):
        seats[:] = [seat for seat in seats if seat.person != person]
    table.night.tally.pop(person, None)
    if table.result.podium:
        table.result.podium.forget(person)
    if table.runner and table.runner.person == person:
        table.runner = None
        if table.live:
            table.redraw()
    if table.tournament and table.live:
        table.tournament.forget(person)
        table.tournament.stale = True
    if table.result.by and table.result.by.id == person:
        table.result.by = None
    table.setup.drop_forfeit_by(person)
    for showing in table.showings:
        showing.spare(person)
        showing.asked_by = None if showing.asked_by == person else showing.asked_by


@feature.every(60)
async def tidy_up(core: Core) -> None:
    now = core.clock.now()
    for person in await core.store.people.forgetting():
        await forget(core, person)
    await core.store.people.finish_erasing()
    more = True
    while more and not (core.load.overloaded or core.tasks.closing):  # moves are committed in between
        more = await core.store.expire(
            games=now - core.settings.keep_days * DAY,
            traces=now - TRACE_DAYS * DAY,
            requests=now - 2 * DAY,  # Telegram redelivers for a day at most
        )
