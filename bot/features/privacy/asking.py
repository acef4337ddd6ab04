"""Forget me, and the expiry of old games."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import DAY
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import AT_END, MAY_SIT, ON_REQUEST, SAMPLES, Sample
from bot.coordinator.core.requests import Answer
from bot.screens import Command, say
from bot.store import Draft
from bot.store.forgotten import LIST_DAYS, ForgottenList
from bot.table.places import THREAD_TITLE, is_forgotten

from .forgetting import anonymise, forget, nobody
from .old_rows import update_old_rows
from .screens import forget_screen, privacy_screen

TRACE_DAYS = 30

feature = Feature()


@feature.on(MAY_SIT)
async def not_being_forgotten(core: Core, person: str) -> None:
    if (await core.store.people.profile(person)).forgetting:
        raise Refused(say("no.forgetting"))


@feature.command(Command("privacy", topic="settings", rank=250))
async def show_privacy(ctx: Context) -> Answer:
    screen = privacy_screen(ctx.core.settings.keep_days, TRACE_DAYS, LIST_DAYS, ctx.core.contact)
    return Answer(screen, secret=False)


@feature.button("forget")
async def forget_me(ctx: Context) -> Answer:
    """Ask for confirmation at the first tap, and erase the person at the second."""
    if ctx.value != "yes":
        return Answer(forget_screen("ask" if not ctx.value else "kept"), replaces=True)
    await ask_to_forget(ctx.core, ctx.person.id)
    await ctx.commit()  # Erasing can touch thousands of games, so each is committed separately.
    erased = await forget(ctx.core, ctx.person.id, ctx.person.handle)
    return Answer(forget_screen("done" if erased else "soon"), replaces=True)


async def ask_to_forget(core: Core, person: str) -> None:
    """Record the request. From then on a routine job erases the person as soon as it can."""
    await ForgottenList.of(core.store).add(person, core.clock.now())
    await core.store.people.ask_to_forget(person)


@feature.on(ON_REQUEST)
async def drop_thread_title(ctx: Context) -> None:
    """Discard a thread's title. It may name someone forgotten, whom a later game would then store again."""
    if ctx.place.parent:
        ctx.request = replace(ctx.request, place=structs.replace(ctx.place, title=THREAD_TITLE))


@feature.on(AT_END)
async def keep_nothing_of_the_forgotten(core: Core, draft: Draft) -> None:
    """Erase what scoring has just stored about forgotten players, whose stand-ins it treats like anyone."""
    for alias in [seat.person for seat in draft.table.seats if is_forgotten(seat.person)]:
        draft.writes.append(partial(core.store.people.erase_rows, person=alias))
        if not draft.table.arranged:  # A tournament still has to look up the players of its heat.
            anonymise(core, draft.table, alias, nobody())


@feature.every(60)
async def tidy_up(core: Core) -> None:
    now = core.clock.now()
    await update_old_rows(core)
    for person in await core.store.people.forgetting():
        await forget(core, person)
    await core.store.people.finish_erasing()
    await ForgottenList.of(core.store).expire(now)
    more = True
    while more and not (core.load.overloaded or core.tasks.closing):  # Moves are committed between batches.
        more = await core.store.expire(
            games=now - core.settings.keep_days * DAY,
            traces=now - TRACE_DAYS * DAY,
            requests=now - 2 * DAY,  # Telegram redelivers an update for a day at most.
        )


@feature.on(SAMPLES)
def samples(draft: Draft) -> list[Sample]:
    return [Sample("`privacy`", privacy_screen(36500, TRACE_DAYS, LIST_DAYS, "*" * 200), private=True)]
