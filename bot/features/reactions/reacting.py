"""A reaction is a line on the round's message. It notifies nobody, and is gone by the next round."""

from msgspec.structs import replace

from bot.coordinator.core.context import Context, Refused, done
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import ON_OWN_ROUND
from bot.coordinator.core.requests import Answer
from bot.screens import Button, Screen, joined, say
from bot.screens.screen import act
from bot.screens.words import name_of
from bot.store import Draft
from bot.table import Table
from bot.table.shown import Part

REACTIONS = ("👍", "😏", "🤔", "😱")
A_ROUND = 2  # Each player may react this often in a round.

feature = Feature()


class ReactionsPart(Part):
    NAME = "reactions"

    page: int = 0
    made: dict[int, list[int]] = {}  # Each seat has made these of `REACTIONS` on that page.


def _made(table: Table) -> dict[int, list[int]]:
    part = ReactionsPart.read(table)
    return part.made if part.page == table.page else {}


def _has_reactions(table: Table) -> bool:
    return not table.solo and all(showing.place.owner for showing in table.chats)


@feature.on(ON_OWN_ROUND)
def add_to_the_round(table: Table, seat: int, screen: Screen) -> Screen:
    """Only those who are waiting get the buttons, so that none is near a move."""
    if not _has_reactions(table):
        return screen
    made = _made(table)
    line = joined(
        ((name_of(table.seats[number]), " ", REACTIONS[each[-1]]) for number, each in made.items()), " · "
    )
    is_waiting = table.seats[seat] is not table.on_turn and len(made.get(seat, ())) < A_ROUND
    row = [Button(emoji, act(table, "react", number)) for number, emoji in enumerate(REACTIONS)]
    return replace(
        screen, lines=[*screen.lines, *filter(None, [line])], rows=[*screen.rows, *[row] * is_waiting]
    )


@feature.at_table("react")
async def react(ctx: Context, draft: Draft) -> Answer:
    table, seat = draft.table, draft.table.seat_of(ctx.person.id)
    if (
        seat is None
        or not (_has_reactions(table) and table.view)
        or ctx.value not in map(str, range(len(REACTIONS)))
    ):
        raise Refused(say("no.stale"))
    made = _made(table)
    if len(made.setdefault(seat, [])) >= A_ROUND:
        raise Refused(say("no.reactions"))
    made[seat].append(int(ctx.value))
    part = ReactionsPart.of(table)
    part.page, part.made = table.page, made
    table.redraw()
    return done("")
