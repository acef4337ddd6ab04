"""The picture at the end of a game, and its caption."""

from bot.rules import Moment
from bot.table import Table

from ..games import display_of
from ..language.text import Text, joined, say
from ..screen import Picture, Screen
from ..words import ROW_MARKS, move_words, name_of


def _moment(key: str, table: Table, moment: Moment | None) -> list[Text]:
    if moment is None:
        return []
    return [say(key, name=name_of(table.seats[moment.seat]), bid=move_words(moment.bid), n=moment.round)]


def has_picture(table: Table) -> bool:
    return bool(table.result.facts and table.play.last)


def closing_picture(table: Table, drawn: bool) -> Screen:
    """Show the game's highlights. With `drawn`, this draws a picture, so call it off the event loop."""
    assert table.view and table.result.facts and table.play.last
    ranking = table.view.places
    moments = [
        *_moment("picture.bluff", table, table.result.facts.bluff),
        *_moment("picture.call", table, table.result.facts.call),
    ]
    words = [say("picture.rounds", n=len(table.result.facts.history) - 1), *moments]
    if not drawn:
        return Screen(words)

    caption, png = display_of(table.rules).picture(table.result.facts, table.play.last, ranking)
    rows: list[Text] = [
        (ROW_MARKS[row], " ", ranking[seat], " ", name_of(table.seats[seat]))
        for row, seat in enumerate(ranking)
    ]
    key = rows if len(rows) <= 4 else [joined(rows, "  ")]
    return Screen([*moments, caption, *key], picture=Picture(png, (caption, " ", joined(rows)), words))
