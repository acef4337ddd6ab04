"""`daily`: one person's one try at the day's puzzle, and sharing how it went."""

from functools import partial

from msgspec.structs import replace

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import PASTIMES, SAMPLES, Sample
from bot.coordinator.core.requests import Answer
from bot.coordinator.core.sharing import ration
from bot.coordinator.tables.new import must_be_welcome
from bot.features.scores.hooks import EARNED_ALONE, ON_STATS
from bot.features.scores.recording import award
from bot.features.scores.store import Scores
from bot.rules import Bid, Liar
from bot.screens import Argument, Command, Text, label, say
from bot.store import Draft
from bot.store.drafts import digest
from bot.store.unit import write
from bot.table import Named

from . import screens
from .model import POSITIONS, Position, Solver
from .posting import switch
from .puzzles import puzzle_of, today
from .screens import Reader
from .store import Daily

feature = Feature()
feature.on(PASTIMES)(screens.daily_button)
feature.on(EARNED_ALONE)(lambda: ["full-marks", "week"])


async def _reader(ctx: Context) -> Reader:
    if ctx.person.shared:
        raise Refused(say("no.shared"))
    await must_be_welcome(ctx)
    return Reader(label(ctx.person.name, language=ctx.language), ctx.language)


async def _day_for(ctx: Context) -> int:
    """Give today, unless the asker has yet to finish a try that they began yesterday."""
    solver, day = await Daily.of(ctx.core.store).solver(ctx.person.id), today(ctx.core)
    return solver.day if solver.day == day - 1 and not solver.is_done else day


async def _try_on(ctx: Context, day: int) -> Solver:
    """Give the asker's try at a day's puzzle. One begun yesterday may be finished, but not begun today."""
    daily = Daily.of(ctx.core.store)
    solver, now = await daily.solver(ctx.person.id), today(ctx.core)
    if solver.day == day and day >= now - 1:
        return solver
    if day != now:
        raise Refused(say("no.daily-over"), screens.daily_button())
    if await daily.tried_and_was_forgotten(ctx.person.id, day):
        raise Refused(say("no.daily-tried"))
    return replace(solver, day=day, picks=(), shared=())


@feature.command(Command("daily", [Argument("post", "flag")], authority=True, topic="start", rank=35))
@feature.button("daily")
@feature.link("daily")
async def daily(ctx: Context) -> Answer:
    """Show the position that the asker has got to, or their result. Next names the day that it is part of."""
    if "post" in ctx.arguments:
        return await switch(ctx, is_on=bool(ctx.arguments["post"]))
    reader = await _reader(ctx)
    async with ctx.core.lock(f"daily {ctx.person.id}"):
        day = int(ctx.value) if ctx.value.isdecimal() else await _day_for(ctx)
        solver = await _try_on(ctx, day)
        puzzle = await puzzle_of(ctx.core, day)
        if ctx.place.community and not ctx.value:
            await Daily.of(ctx.core.store).enter(ctx.place.community, day, Named(ctx.person.id, reader.name))
            if solver.is_done:
                await Daily.of(ctx.core.store).score(ctx.person.id, day, sum(solver.marks(puzzle)))
    if solver.is_done:
        screen = screens.result(reader, solver, puzzle, ctx.now)
    else:
        screen = screens.question(reader, day, len(solver.picks), puzzle[len(solver.picks)])
    return Answer(screen, replaces=bool(ctx.value), code="page")


@feature.button("solve")
async def solve(ctx: Context) -> Answer:
    """Take the first answer to a position. Any later one is shown the same verdict."""
    if len(words := ctx.value.split()) != 3 or not all(word.isdecimal() for word in words):
        raise Refused(say("no.stale"))
    reader, (day, number, pick) = await _reader(ctx), map(int, words)
    earned: list[str] = []
    async with ctx.core.lock(f"daily {ctx.person.id}"):
        solver = await _try_on(ctx, day)
        puzzle = await puzzle_of(ctx.core, day)
        if number > min(len(solver.picks), POSITIONS - 1) or pick >= len(puzzle[number].moves):
            raise Refused(say("no.stale"), screens.daily_button())
        if number == len(solver.picks):
            solver = solver.picking(pick, puzzle)
            await Daily.of(ctx.core.store).keep_solver(ctx.person.id, solver)
            earned = await _finish(ctx, solver, sum(solver.marks(puzzle))) if solver.is_done else []
    screen = screens.verdict(reader, day, number, puzzle[number], solver.picks[number], earned)
    return Answer(screen, replaces=True, code="page")


async def _finish(ctx: Context, solver: Solver, score: int) -> list[str]:
    """Record a finished try, and give the achievements that are new."""
    store, person = ctx.core.store, ctx.person.id
    await Daily.of(store).score(person, solver.day, score)
    done, had = (
        {"full-marks": score == POSITIONS, "week": solver.streak.days >= 7},
        await Scores.of(store).achievements(person),
    )
    new = [name for name, did in done.items() if did and name not in had]
    await write(store.database, *(partial(award, person=person, achievement=name) for name in new))
    return new


@feature.button("brag")
async def share(ctx: Context) -> Answer:
    reader = await _reader(ctx)
    async with ctx.core.lock(f"daily {ctx.person.id}"):
        solver, here = (
            await _try_on(ctx, int(ctx.value) if ctx.value.isdecimal() else 0),
            digest(ctx.place.address),
        )
        if not solver.is_done:
            raise Refused(say("no.stale"), screens.daily_button())
        if here in solver.shared:
            raise Refused(say("no.daily-shared"))
        ration(ctx)
        if not ctx.place.owner:
            await Daily.of(ctx.core.store).keep_solver(
                ctx.person.id, replace(solver, shared=(*solver.shared, here))
            )
    # A link still works when the message has been forwarded, and a button does not.
    link = ctx.core.connections.platform(ctx.person.id).invite_link("daily")
    puzzle = await puzzle_of(ctx.core, solver.day)
    return Answer(screens.card(reader, solver, puzzle, private=bool(ctx.place.owner), link=link), public=True)


@feature.on(ON_STATS)
async def show_streak(core: Core, person: str) -> list[Text]:
    solver = await Daily.of(core.store).solver(person)
    return screens.stats_lines(solver, today(core)) if solver.puzzles else []


@feature.on(SAMPLES)
def samples(draft: Draft) -> list[Sample]:
    bids = (Bid(3, 2), Bid(3, 3), Bid(4, 3), Bid(5, 3))
    moves = (Bid(5, 6), Bid(6, 2), Bid(6, 3), Liar())
    position = Position(True, ((1, 2, 3, 3),) * 3, bids, moves, (10, 20, 70, 30), "read")
    reader = Reader(draft.table.seats[0].name, draft.table.seats[0].language)
    return [
        Sample("the daily puzzle", screens.question(reader, 99_999, 4, position), private=True),
        Sample(
            "its answer",
            screens.verdict(reader, 99_999, 4, position, 3, ["full-marks", "week"]),
            private=True,
        ),
    ]
