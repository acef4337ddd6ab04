"""The crew at any table: taking a seat, playing to their habits, and having their say."""

from random import Random

from bot.coordinator.core.context import Context, Refused, done
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import MORE_COMPUTERS, ON_RESULT, ON_REVEAL
from bot.coordinator.core.requests import Answer
from bot.features.computers.hooks import STYLE
from bot.features.computers.players import arranging, must_have_room
from bot.rules import Move, SeatView
from bot.screens import Screen, Text, label, plain, say
from bot.screens.screen import Remarks, Rows
from bot.store import Draft
from bot.table import Seat, Table

from .members import BY_NAME, Member, member_in
from .screens import crew_button, hiring_menu, saying, title_of_member

feature = Feature()


def seat_member(table: Table, member: Member) -> None:
    assert table.host
    name = plain(title_of_member(member), table.showings[0].language)
    name = label(name, [seat.name for seat in table.seats])
    table.seats.append(Seat(member.id, name, table.host.place, computer=member.level))


@feature.on(MORE_COMPUTERS)
def offer(table: Table) -> Rows:
    return [[crew_button()]] if table.solo else hiring_menu(table, opens=True)


@feature.at_table("hire")
async def hire(ctx: Context, draft: Draft) -> Answer:
    with arranging(ctx, draft) as table:
        if not ctx.value:
            return Answer(Screen([say("menu.crew")], rows=hiring_menu(table, opens=False)), code="page")
        member = BY_NAME.get(ctx.value)
        if member is None or table.solo or table.seat_of(member.id) is not None:
            raise Refused(say("no.stale"))
        must_have_room(table)
        seat_member(table, member)
    return done(say("done.rules"))


@feature.on(STYLE)
def play_to_habit(seat: Seat, me: SeatView, random: Random) -> tuple[str, list[Move]] | None:
    return member.style(me, random) if (member := member_in(seat)) else None


def _says(seats: list[Seat], line: str) -> list[Text]:
    """Only one of them speaks, so that a table with the whole crew stays short."""
    return [saying(seat, member, line) for seat in seats if (member := member_in(seat))][:1]


@feature.on(ON_REVEAL)
def say_hello(table: Table, page: int) -> list[Text]:
    return [] if page else _says(table.seats, "hello")


@feature.on(ON_RESULT)
def have_the_last_word(table: Table, viewer: int | None, remarks: Remarks) -> None:
    if table.view and (winner := table.view.winner) is not None:
        winning = table.seats[winner]
        remarks.under_the_places += _says([winning], "wins") or _says(table.seats, "loses")
