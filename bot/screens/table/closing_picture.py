"""The picture at the end of a game, and its caption."""

from bot.rules import Bid, Moment
from bot.table import Table

from ..language.text import Face, Text, joined, say
from ..screen import Picture, Screen
from ..words import badge, move_words, name_of


def _moment(key: str, table: Table, moment: Moment | None) -> list[Text]:
    if moment is None:
        return []
    return [say(key, name=name_of(table.seats[moment.seat]), bid=move_words(moment.bid), n=moment.round)]


def closing_picture(table: Table, *, drawn: bool) -> Screen:
    """With `drawn`, this is slow; call it off the event loop."""
    assert table.view and table.facts and table.last
    ranking, game = table.view.ranking, table.rules.game
    moments = [
        *_moment("picture.bluff", table, table.facts.bluff),
        *_moment("picture.call", table, table.facts.call),
    ]
    words = [say("picture.rounds", n=len(table.facts.history) - 1), *moments]
    if not drawn:
        return Screen(words)

    from . import pictures  # Pillow is slow to import

    if game == "duel":
        view, reveal = table.last.view, table.last.reveal
        assert reveal and view.standing and isinstance(view.standing.move, Bid)
        face = view.standing.move.face
        cups = [reveal.cups[seat] for seat in ranking]
        png = pictures.cups(
            [[Face(d, "counted" if view.counts(d, face) else "plain") for d in cup] for cup in cups]
        )
    else:
        png = pictures.rounds([[left[seat] for left in table.facts.history[:-1]] for seat in ranking])
    key = {"duel": "picture.cups", "poker": "picture.chips"}.get(game, "picture.dice")
    order = joined(
        ((badge(place), " ", name_of(table.seats[seat])) for place, seat in enumerate(ranking, 1)), "  "
    )
    return Screen([say(key), order, *moments], picture=Picture(png, (say(key), " ", order), words))
