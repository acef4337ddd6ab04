"""Beating the crew in order, alone: the games that count, and the clues that a loss earns."""

from bot.coordinator.core.context import Context, Refused, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import AT_END, ON_RESULT, PASTIMES, SAMPLES, Sample
from bot.coordinator.core.requests import Answer, Opened
from bot.features.computers.hooks import BEFORE_HINT
from bot.features.computers.solo import play_alone
from bot.features.scores.achievements import earn_at
from bot.features.scores.hooks import EARNED_ALONE, ON_STATS
from bot.screens import Text, say
from bot.screens.screen import Remarks
from bot.store import Draft
from bot.table import House, Table
from bot.table.shown import Part

from . import screens
from .members import BY_NAME, CREW, Member, member_in
from .seating import seat_member
from .store import Ladder, Progress, count_game

# Each is earned by beating this many of the crew. The sixth completes the five games.
ACHIEVEMENTS = {"deckhand": 1, "old-salt": 6, "mutiny": len(CREW)}

feature = Feature()
feature.on(PASTIMES)(screens.crew_button)
feature.on(EARNED_ALONE)(lambda: [*ACHIEVEMENTS])


class CrewPart(Part):
    NAME = "crew"

    warned_at: float = 0  # The player was told what a hint would cost.
    losses: int = 0  # If this game was lost and counted, it made this many losses to its opponent.


def _opponent(table: Table) -> Member | None:
    """Give the member of the crew whom this game is against, if it is on their own terms."""
    member = member_in(table.seats[-1]) if table.solo and len(table.seats) == 2 else None
    return member if member and member.rules == table.rules else None


@feature.button("crew")
@feature.link("crew")
async def meet(ctx: Context) -> Answer:
    """Show the crew, or start a game against the one that is named."""
    asked = ctx.request.input
    name = asked.payload.partition("-")[2] if isinstance(asked, Opened) else ctx.value
    if ctx.person.shared:
        raise Refused(say("no.shared"))
    progress, member = await Ladder.of(ctx.core.store).progress(ctx.person.id), BY_NAME.get(name)
    if member is None or not progress.may_face(member):
        return Answer(screens.roster(progress), code="page")

    def arrange(table: Table, house: House) -> None:
        table.setup.rules = member.rules
        seat_member(table, member)

    return await play_alone(ctx, f"crew-{member.name}", arrange)


@feature.on(BEFORE_HINT)
def warn(ctx: Context, table: Table) -> Answer | None:
    if table.play.hinted or _opponent(table) is None:
        return None
    part = CrewPart.of(table)
    if 1 <= ctx.now - part.warned_at <= 60:  # A double tap confirms nothing.
        return None
    part.warned_at = ctx.now
    return tell(say("crew.hint-costs"))


@feature.on(AT_END)
async def count(core: Core, draft: Draft) -> None:
    table = draft.table
    member, winner = _opponent(table), draft.game.view.winner
    if member is None or winner is None or table.play.hinted or table.play.leavers:
        return
    person = table.seats[0].person
    progress = await Ladder.of(core.store).progress(person)
    if not progress.may_face(member):
        return
    draft.writes.append(count_game(person, member, won=winner == 0))
    if winner == 0:
        earned = {name for name, beaten in ACHIEVEMENTS.items() if beaten <= CREW.index(member) + 1}
        await earn_at(core.store, draft, 0, earned)
    else:
        CrewPart.of(table).losses = progress.losses.get(member.name, 0) + 1


@feature.on(ON_RESULT)
def lead_on(table: Table, viewer: int | None, remarks: Remarks) -> None:
    if (member := _opponent(table)) is None or table.view is None:
        return
    remarks.next_game = screens.play_button(member, say("button.rematch"))
    if table.play.hinted:
        remarks.under_the_places.append(say("crew.hinted"))
    elif losses := CrewPart.read(table).losses:
        remarks.under_the_places.append(screens.clue(member, losses))
    elif table.view.winner == 0 and member == CREW[-1]:
        remarks.under_the_places.append(say("crew.done"))
    elif table.view.winner == 0:
        remarks.next_game = screens.next_button(CREW[CREW.index(member) + 1])


@feature.on(ON_STATS)
async def show_progress(core: Core, person: str) -> list[Text]:
    progress = await Ladder.of(core.store).progress(person)
    return [screens.progress_line(progress)] if progress.losses else []


@feature.on(SAMPLES)
def samples(draft: Draft) -> list[Sample]:
    progress = Progress(len(CREW) - 2, dict.fromkeys(BY_NAME, 9))
    return [Sample("the crew", screens.roster(progress), private=True)]
