"""The picture at the end of a game, and its caption."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bot.table import Table

from ..games import display_of
from ..language.text import Name, Text, joined, say
from ..screen import Picture, Screen
from ..words import badge, move_words, name_of

if TYPE_CHECKING:
    from ..pictures import Player


def _highlight(table: Table) -> list[Text]:
    assert table.result.facts
    facts = table.result.facts
    if (moment := facts.bluff or facts.call) is None:
        return []
    name, bid = name_of(table.seats[moment.seat]), move_words(moment.bid, table.rules.game)
    return [say("picture.bluff" if facts.bluff else "picture.call", name=name, bid=bid, n=moment.round)]


def has_picture(table: Table) -> bool:
    return bool(table.result.facts and table.play.last)


def listed(players: Iterable["Player"]) -> Text:
    return joined(((badge(player.place), " ", Name(player.name)) for player in players), "  ")


def closing_picture(table: Table, drawn: bool) -> Screen:
    """Show the game's highlight. With `drawn`, this draws a picture, so call it off the event loop."""
    assert table.view and table.result.facts and table.play.last
    words = _highlight(table) or [say("picture.rounds", n=len(table.result.facts.history) - 1)]
    if not drawn:
        return Screen(words)
    from ..pictures import Player, can_draw  # Pillow is slow to import.

    display = display_of(table.rules)
    players = {seat: Player(place, table.seats[seat].name) for seat, place in table.view.places.items()}
    png, about = display.picture(table.result.facts, table.play.last, players), say(f"picture.{display.loss}")
    unnamed = listed(player for player in players.values() if not can_draw(player.name))
    lines = [*_highlight(table), *filter(None, [unnamed])]
    return Screen(lines, footer=about, picture=Picture(png, (about, " · ", listed(players.values())), words))
