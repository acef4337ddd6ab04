"""A round that is over."""

from collections.abc import Sequence

from bot.rules import Bid, Claim, Cup, Ending, Exact, Leave, Sum, View

from ..games import display_of
from ..language.text import Face, Name, Text, joined, say
from ..screen import Screen
from ..words import move_words


def ended(ending: Ending, names: Sequence[Name]) -> Screen:
    view, reveal = ending.view, ending.reveal
    call = view.calls[-1]
    title = say("round.title", n=view.round)
    if reveal is None:
        why = (
            say("reveal.left", name=names[call.seat])
            if isinstance(call.move, Leave)
            else say("reveal.redeal")
        )
        return Screen([why], title=title, tone="faded")

    display, (bidder, bid) = display_of(view.rules), _challenged(view)
    caller = "exact" if isinstance(call.move, Exact) else "timeout" if call.timed_out else "liar"
    verdict, gist = _verdict(ending), [display.found(view, reveal), display.price(ending, names)]
    return Screen(
        [
            say(
                "reveal.claimed" if isinstance(bid, Claim) else "reveal.bid",
                name=names[bidder],
                bid=move_words(bid),
            ),
            say(f"reveal.caller.{caller}", name=names[call.seat]),
            "",
            *(
                (_marked(display.counted(view, cup), cup), "  ", name)
                for name, cup in zip(names, reveal.cups, strict=True)
                if cup
            ),
            "",
            *gist,
        ],
        gist=gist,
        title=(title, " · ", say(f"reveal.title.{verdict}")),
        tone="true" if verdict in ("true", "exact") else "lie",
    )


def recap(ending: Ending, names: Sequence[Name]) -> Text:
    """A reveal in one line, for whoever missed it."""
    assert ending.reveal
    bidder, bid = _challenged(ending.view)
    loser = ending.reveal.loser
    return say(
        f"recap.{_verdict(ending)}.{display_of(ending.view.rules).loss}",
        bidder=names[bidder],
        bid=move_words(bid),
        name=names[ending.view.calls[-1].seat if loser is None else loser],
    )


def _challenged(view: View) -> tuple[int, Bid | Sum | Claim]:
    assert view.standing and isinstance(view.standing.move, Bid | Sum | Claim)
    return view.standing.seat, view.standing.move


def _verdict(ending: Ending) -> str:
    assert ending.reveal
    call = ending.view.calls[-1]
    if isinstance(call.move, Exact):
        return "exact" if ending.reveal.loser is None else "inexact"
    return "true" if ending.reveal.loser == call.seat else "lie"


def _marked(counted: Sequence[int], cup: Cup) -> Text:
    """A cup with the dice that count picked out, and put first."""
    others = [Face(die, "dim") for die in cup if die not in counted]
    return joined([*(Face(die, "counted") for die in counted), *others], " ")
