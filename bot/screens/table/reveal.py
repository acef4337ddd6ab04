"""A round that is over."""

from collections.abc import Sequence

from bot.rules import HANDS, Bid, Claim, Cup, Ending, Exact, Leave, Reveal, Sum, View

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

    bidder, bid = _challenged(view)
    caller = "exact" if isinstance(call.move, Exact) else "timeout" if call.timed_out else "liar"
    verdict = _verdict(ending)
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
                (_marked(view, bid, cup), "  ", name)
                for name, cup in zip(names, reveal.cups, strict=True)
                if cup
            ),
            "",
            _found(view, bid, reveal),
            _price(ending, reveal, names),
        ],
        title=(title, " · ", say(f"reveal.title.{verdict}")),
        tone="true" if verdict in ("true", "exact") else "lie",
    )


def recap(ending: Ending, names: Sequence[Name]) -> Text:
    """A reveal in one line, for whoever missed it."""
    assert ending.reveal
    bidder, bid = _challenged(ending.view)
    loser = ending.reveal.loser
    unit = {"poker": "chip", "duel": "duel"}.get(ending.view.rules.game, "die")
    return say(
        f"recap.{_verdict(ending)}.{unit}",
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


def _marked(view: View, bid: Bid | Sum | Claim, cup: Cup) -> Text:
    """A cup with the dice that count picked out, and put first."""
    counted = list(cup)
    if isinstance(bid, Bid):
        counted = sorted((die for die in cup if view.counts(die, bid.face)), reverse=True)
    elif isinstance(bid, Claim) and len(set(cup)) < len(cup):
        counted = [die for die in cup if cup.count(die) > 1]
    faces = [Face(die, "counted") for die in counted] + [
        Face(die, "dim") for die in cup if die not in counted
    ]
    return joined(faces, " ")


def _found(view: View, bid: Bid | Sum | Claim, reveal: Reveal) -> Text:
    if isinstance(bid, Claim):
        return say("reveal.found.hand", hand=move_words(Claim(HANDS[reveal.found])))
    if isinstance(bid, Sum):
        return say("reveal.found.sum", n=reveal.found, bid=bid.total)
    ones = sum(cup.count(1) for cup in reveal.cups) if view.ones_wild and bid.face != 1 else 0
    face = Face(bid.face, "counted")
    found = say("reveal.found", n=reveal.found, face=face, bid=bid.quantity)
    return (found, " ", say("reveal.found.wild", n=ones)) if ones else found


def _price(ending: Ending, reveal: Reveal, names: Sequence[Name]) -> Text:
    view = ending.view
    if reveal.loser is None:
        caller = view.calls[-1].seat
        gained = ending.left[caller] > view.left[caller]
        return say("reveal.gains" if gained else "reveal.full", name=names[caller], n=ending.left[caller])
    name, left = names[reveal.loser], ending.left[reveal.loser]
    if view.rules.game == "duel":
        return say("reveal.loses.duel", name=name)
    unit = "chip" if view.rules.game == "poker" else "die"
    return say(f"reveal.loses.{unit}", name=name, n=left) if left else say(f"reveal.out.{unit}", name=name)
