"""Which screens a tournament and its heats show."""

from functools import partial
from typing import Any

from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.delivery.presenter import PRESENTER, Painter, Presenter, TablePresenter, viewer_of
from bot.screens import Screen, Text
from bot.screens.screen import Viewer
from bot.screens.table import pages
from bot.store import Draft
from bot.table import Showing, Shown, Table

from . import board_screens, heat_screens
from .finding import TournamentChange
from .model import Tournament

feature = Feature()


class BoardPresenter(Presenter[TournamentChange]):
    def current(self, core: Core, change: TournamentChange, showing: Showing) -> Screen:
        platform, tournament = core.connections.platform(showing.place.address), change.record
        links = {
            heat: link for heat, address in tournament.threads_of.items() if (link := platform.link(address))
        }
        return board_screens.board(tournament, Viewer(core.clock.now()), links)

    async def past(self, core: Core, change: TournamentChange, showing: Showing) -> Screen:
        return board_screens.heats_over(change.record)

    def picture(self, change: TournamentChange) -> Painter | None:
        tournament = change.record
        return (
            partial(board_screens.podium_picture, tournament)
            if tournament.podium and not tournament.live
            else None
        )

    def expects_pings(self, change: TournamentChange, person: str) -> bool:
        return (entrant := change.record.entrant(person)) is not None and not entrant.benched


class HeatPresenter(TablePresenter):
    def current(self, core: Core, change: Draft, showing: Showing) -> Screen:
        table = change.table
        if showing.last_page is not None and (seat := table.seat_of(showing.place.owner)) is not None:
            return heat_screens.dismissed(table, seat)
        viewer = viewer_of(core, change, showing)
        return pages.current(table, viewer) if table.live else heat_screens.result(table, viewer)

    async def past(self, core: Core, change: Draft, showing: Showing) -> Screen:
        if showing.page:
            return await super().past(core, change, showing)
        return heat_screens.seating(change.table, viewer_of(core, change, showing))

    def game_title(self, table: Table) -> Text:
        return heat_screens.title(table)

    def picture(self, change: Draft) -> None:
        """Show no picture after a heat, since its players are wanted elsewhere."""


@feature.on(PRESENTER)
def presenter(record: Shown) -> Presenter[Any] | None:
    if isinstance(record, Tournament):
        return BoardPresenter()
    return HeatPresenter() if isinstance(record, Table) and record.arranged else None
