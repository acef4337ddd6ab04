"""A player who cannot see the table anywhere, through no doing of their own, must not lose by that."""

from bot.rules import Leave
from bot.store import Draft
from bot.table import Seat, Table

from ..core.core import Core, Settings
from ..core.feature import Deadline, Feature
from ..delivery.refusals import goes_on
from . import playing

UNSEEN = 60  # for the place to take us back, or the player to open their DM

feature = Feature()


def _unseen(table: Table) -> list[Seat]:
    return [seat for seat in table.humans_in if not seat.accountable and not table.showing_for(seat)]


def _just_seated(table: Table) -> bool:
    """At a heat that has yet to cost anyone anything."""
    return table.heat is not None and not table.heat.final and table.play.last is None


@feature.deadline
def call_off(table: Table, settings: Settings) -> Deadline | None:
    if all(showing.refused_at is None for showing in table.showings) and not any(
        seat.outside_since for seat in table.seats
    ):
        return None
    if not (unseen := _unseen(table)) or not goes_on(table, None):
        return None

    def since(seat: Seat) -> float:
        theirs = (s for s in table.showings if s.place.address == seat.place or s.place.owner == seat.person)
        return max([seat.outside_since, *(showing.refused_at or 0 for showing in theirs)])

    return Deadline(
        min(map(since, unseen)) + UNSEEN / (4 if _just_seated(table) else 1), _call_off, costly=True
    )


async def _call_off(core: Core, draft: Draft) -> None:
    """With nothing at stake, two others can play on without them, unrated."""
    table, now = draft.table, core.clock.now()
    unseen = _unseen(table)
    if (table.at_stake and not _just_seated(table)) or len(table.humans_in) - len(unseen) < 2:
        draft.end("unseen", now)
    else:
        table.play.rated = False
        for seat in unseen:
            playing.play(draft, Leave(table.seats.index(seat)), now)
