"""Who was put out after the last reveal, and why."""

from bot.table import Table

from ..language.text import Text, say
from ..words import name_of


def removals(table: Table) -> list[Text]:
    seats = [table.seats[number] for number in table.play.removed]
    return [say("round.banned" if seat.banned else "round.removed", name=name_of(seat)) for seat in seats]
