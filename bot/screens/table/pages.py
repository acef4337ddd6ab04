"""Which screen a table shows. Its pages are the lobby, each deal, and the result."""

from msgspec.structs import replace

from bot.rules import Ending
from bot.table import Shown, Table

from ..language.text import say
from ..screen import Button, Screen, Viewer, act
from ..words import name_of
from .lobby import closed, lobby, started
from .result import result
from .reveal import ended
from .round import playing


def current(table: Table, viewer: Viewer) -> Screen:
    if table.phase == "lobby":
        return lobby(table, viewer)
    if table.phase == "playing":
        return playing(table, viewer)
    return result(table, viewer) if table.phase == "over" else closed(table)


def past(table: Table, ending: Ending | None, viewer: Viewer) -> Screen:
    """Show the final form of an earlier page. The page with no ending is the lobby."""
    if ending:
        return ended(ending, [name_of(seat) for seat in table.seats])
    return started(table, viewer)


def waiting(record: Shown, reveal: Screen, page: int) -> Screen:
    button = Button(say("button.next-round"), act(record, "onward", page), style="primary", key="n")
    return replace(reveal, rows=[[button]])


def unlinked(table: Table, dm_link: str | None) -> Screen:
    if table.kind == "friends":
        return Screen([say("link.parted-friends")], tone="faded")
    rows = [[Button(say("button.open-dm"), url=dm_link)]] if dm_link and table.view else []
    return Screen([say("link.parted-playing" if table.view else "link.parted")], rows=rows, tone="faded")


def moved(link: str | None) -> Screen:
    return Screen(
        [say("link.moved")], rows=[[Button(say("button.to-table"), url=link)]] if link else [], tone="faded"
    )
