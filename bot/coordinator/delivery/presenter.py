"""The choice of screens for a record. A feature can present its own records, or some kinds of table."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from bot.screens import Screen, Text
from bot.screens.screen import Remarks, Viewer
from bot.screens.table import pages
from bot.screens.table.closing_picture import closing_picture, has_picture
from bot.store import Change, Draft
from bot.table import ComputersPanel, Showing, Shown, Table

from ..core.core import Core
from ..core.deadlines import time_is_up
from ..core.hooks import MORE_COMPUTERS, ON_OWN_ROUND, ON_RESULT, ON_REVEAL, Hook

INVITE = "table"  # This begins the payload of the link to a table among friends.

C = TypeVar("C", bound=Change[Any])
Painter = Callable[[bool], Screen]  # A painter is told whether the place takes pictures. If so, it is slow.


class Presenter(ABC, Generic[C]):
    @abstractmethod
    def current(self, core: Core, change: C, showing: Showing) -> Screen: ...

    @abstractmethod
    async def past(self, core: Core, change: C, showing: Showing) -> Screen:
        """Give the last form of the earlier page that the place has got to."""

    @abstractmethod
    def picture(self, change: C) -> Painter | None:
        """Give the picture that comes before the record's result, if it has one."""

    @abstractmethod
    def expects_pings(self, change: C, person: str) -> bool:
        """Say whether the person needs every ping. Other people's pings are rationed."""

    def game_title(self, table: Table) -> Text:
        """Give what a round's title ends with, if anything."""
        return ""


class TablePresenter(Presenter[Draft]):
    def current(self, core: Core, change: Draft, showing: Showing) -> Screen:
        table, viewer = change.table, viewer_of(core, change, showing)
        screen = pages.current(table, viewer)
        if viewer.seat is not None and table.on_turn:
            for listener in core.features[ON_OWN_ROUND]:
                screen = listener(table, viewer.seat, screen)
        return screen

    async def past(self, core: Core, change: Draft, showing: Showing) -> Screen:
        ending = await core.store.ending(change.table.id, showing.page)
        screen = pages.past(change.table, ending, viewer_of(core, change, showing))
        more = [
            line for listener in core.features[ON_REVEAL] for line in listener(change.table, showing.page)
        ]
        return replace(screen, lines=[*screen.lines, *more])

    def picture(self, change: Draft) -> Painter | None:
        return partial(closing_picture, change.table) if has_picture(change.table) else None

    def expects_pings(self, change: Draft, person: str) -> bool:
        return change.table.view is not None


# The first listener that gives a presenter for a record takes the place of the usual one.
PRESENTER = Hook[Callable[[Shown], Presenter[Any] | None]]()
_USUAL = TablePresenter()


def presenter_of(core: Core, record: Shown) -> Presenter[Any]:
    return next(filter(None, (listener(record) for listener in core.features[PRESENTER])), _USUAL)


def _remarks(core: Core, table: Table, seat: int | None) -> Remarks:
    remarks = Remarks()
    for listener in core.features[ON_RESULT] if table.phase == "over" else ():
        listener(table, seat, remarks)
    return remarks


def viewer_of(core: Core, draft: Draft, showing: Showing) -> Viewer:
    table, now, place = draft.table, core.clock.now(), showing.place
    platform, deadline = core.connections.platform(place.address), None
    if not table.solo and table.live:
        deadline = max(time_is_up(table, now), core.connections.grace_ends(table) or 0)
    seat = table.seat_of(place.owner) if place.owner else None
    remarks, title = _remarks(core, table, seat), presenter_of(core, table).game_title(table)
    viewer = Viewer(now, deadline, language=showing.language, remarks=remarks, game_title=title)
    if table.solo and (table.phase == "over" or not platform.abilities(place).greets):
        viewer = viewer._replace(pastimes=core.pastimes)
    if table.panel == ComputersPanel():
        rows = [row for listener in core.features[MORE_COMPUTERS] for row in listener(table)]
        viewer = viewer._replace(more_computers=rows)
    if place.owner is None:
        house = place.community is not None
        return viewer._replace(
            dm_link=platform.dm_link,
            replies=platform.abilities(place).replies,
            quiet=showing.quiet,
            queue=core.settings.queue,
            house=house,
        )
    if table.kind == "friends" and table.phase == "lobby":
        return viewer._replace(invite=platform.invite_link(f"{INVITE}-{draft.secrets.code}"))
    if seat is None or table.view is None:
        return viewer
    picked = draft.secrets.picked if seat == table.view.turn else ()
    return viewer._replace(cup=draft.seen_by(seat).cup, picked=picked, seat=seat)
