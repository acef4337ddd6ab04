"""A tournament's screens at their largest, for the self-test."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import SAMPLES, Sample
from bot.screens.screen import Viewer
from bot.store import Draft
from bot.table import Arrangement, Named

from . import board_screens, heat_screens
from .model import MOST, Entrant, Tournament

feature = Feature()


@feature.on(SAMPLES)
def samples(draft: Draft) -> Iterator[Sample]:
    table, viewer = draft.table, Viewer(draft.table.touched)
    name = table.seats[0].name
    tournament = Tournament(
        180,
        Named("sample:0", name),
        id=table.id,
        setup=table.setup,
        touched=table.touched,
        showings=table.showings[:1],
    )
    tournament.entrants = [Entrant(f"sample:{n}", name, points=999, staked=True) for n in range(MOST)]
    yield Sample("a tournament's board", board_screens.board(tournament, viewer))
    running = replace(tournament, stage="heats", bell=table.touched + 1800)
    yield Sample("a tournament's board", board_screens.board(running, viewer))
    table.arranged = Arrangement(table.id, table.showings[0].place, 999)
    yield Sample("a heat's result", heat_screens.result(table, viewer), private=True)
    prizes = table.rules.stake * MOST * (100 - table.setup.commission) // 100
    for place, entrant in enumerate(tournament.entrants[:4], 1):
        entrant.place, entrant.prize = place, prizes // 4
    tournament.end("won", table.touched)
    yield Sample("a podium", board_screens.podium_picture(tournament, drawn=True))
    yield Sample("a tournament's result", board_screens.board(tournament, viewer))
