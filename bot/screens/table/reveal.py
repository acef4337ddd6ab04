"""A round that is over."""

from collections.abc import Sequence

from bot.rules import Cup, Ending, Expel, Leave
from bot.table.places import is_person

from ..games import display_of
from ..language.text import Face, Name, Text, joined, large, say, small
from ..screen import Screen
from ..words import move_words


def ended(ending: Ending, names: Sequence[Name]) -> Screen:
    view, reveal = ending.view, ending.reveal
    call = view.calls[-1]
    title = small(say("round.title", n=view.round))
    if reveal is None:
        match call.move:
            case Expel():  # A computer is put out for trailing, and a record does not say who was one.
                name = names[call.seat]
                why = say(
                    "reveal.expelled" if name.person and is_person(name.person) else "reveal.put-out",
                    name=name,
                )
            case Leave():
                why = say("reveal.left", name=names[call.seat])
            case _:
                why = say("reveal.redeal")
        return Screen([why], title=title, tone="faded")

    display = display_of(view.rules)
    lines, outcome = display.dispute(view, names), display.price(ending, names)
    if reveal.lifted:
        cups = zip(names, reveal.cups, strict=True)
        lines += [(marked(display.counted(view, cup), cup), "  ", name) for name, cup in cups if cup]
        lines += map(small, display.extras(view, reveal))
        outcome = (display.found(view, reveal), " ", outcome)
    was_true = display.verdict(view, reveal).startswith(("true", "exact"))
    return Screen([*lines, large(outcome)], title=title, tone="true" if was_true else "lie")


def recap(ending: Ending, names: Sequence[Name]) -> Text:
    """Sum up a reveal in one line, for anyone who missed it."""
    view, display = ending.view, display_of(ending.view.rules)
    said = view.rules.variant.at_issue(view)
    assert ending.reveal and said
    loser = ending.reveal.loser
    return say(
        f"recap.{display.verdict(view, ending.reveal)}.{display.loss}",
        bidder=names[said.seat],
        bid=move_words(said.move, display.name),
        name=names[view.calls[-1].seat if loser is None else loser],
    )


def marked(counted: Sequence[int], cup: Cup) -> Text:
    """Show a cup with the dice that count highlighted and placed first."""
    others = [Face(die, "dim") for die in cup if die not in counted]
    return joined([*(Face(die, "counted") for die in counted), *others], " ")
