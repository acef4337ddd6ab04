"""A round that is over."""

from collections.abc import Sequence

from bot.rules import Cup, Ending, Expel, Leave

from ..games import display_of
from ..language.text import Face, Name, Text, joined, say
from ..screen import Screen
from ..words import move_words


def ended(ending: Ending, names: Sequence[Name]) -> Screen:
    view, reveal = ending.view, ending.reveal
    call = view.calls[-1]
    title = say("round.title", n=view.round)
    if reveal is None:
        match call.move:
            case Expel():
                why = say("reveal.expelled", name=names[call.seat])
            case Leave():
                why = say("reveal.left", name=names[call.seat])
            case _:
                why = say("reveal.redeal")
        return Screen([why], title=title, tone="faded")

    display = display_of(view.rules)
    verdict, gist = display.verdict(view, reveal), [display.price(ending, names)]
    cups = [
        (_marked(display.counted(view, cup), cup), "  ", name)
        for name, cup in zip(names, reveal.cups, strict=True)
        if cup
    ]
    if cups:
        gist.insert(0, display.found(view, reveal))
    return Screen(
        [*display.dispute(view, names), "", *cups, *([""] if cups else []), *gist],
        gist=gist,
        title=(title, " · ", say(f"reveal.title.{verdict}")),
        tone="true" if verdict.startswith(("true", "exact")) else "lie" if cups else "plain",
    )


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


def _marked(counted: Sequence[int], cup: Cup) -> Text:
    """Show a cup with the dice that count highlighted and placed first."""
    others = [Face(die, "dim") for die in cup if die not in counted]
    return joined([*(Face(die, "counted") for die in counted), *others], " ")
