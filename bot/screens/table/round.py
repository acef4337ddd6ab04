"""A round in play."""

from bot.rules import HANDS, Bid, Claim, Liar, Sum, View, legal_moves
from bot.table import Table

from ..language.text import Text, bold, joined, say
from ..screen import Button, Screen, Viewer
from ..words import call_words, countdown, dice, game_name, move_words, name_of, names_of, reminder
from .controls import controls
from .guide import tip
from .reveal import recap

_EXAMPLES = ("13456", "33541", "22114", "22241", "12345", "23456", "44422", "33331", "55555")
_SHOWN_CALLS = 4


def ladder(lowest: int = 0) -> list[Text]:
    """The poker hands from `lowest` up, with an example of each."""
    return [
        (dice(map(int, example)), "  ", move_words(Claim(hand)))
        for hand, example in zip(HANDS[lowest:], _EXAMPLES[lowest:], strict=True)
    ]


def playing(table: Table, viewer: Viewer) -> Screen:
    view = table.view
    assert view
    names = [name_of(seat) for seat in table.seats]
    moves = legal_moves(view)
    claims = [HANDS.index(move.hand) for move in moves if isinstance(move, Claim)]
    mine = viewer.seat == view.turn

    blocks: list[list[Text]] = [_news(table, view), _seats(table, view, viewer)]
    if view.standing:
        recent = view.calls[-_SHOWN_CALLS:]
        history = [joined((call_words(call, names) for call in recent), " → ")]
        bid = view.standing.move
        assert isinstance(bid, Bid | Sum | Claim)
        bid = Bid(bid.quantity, bid.face) if isinstance(bid, Bid) else bid  # the calls above say "sole"
        key = f"round.standing.{type(bid).__name__.lower()}"
        standing = say(key, name=names[view.standing.seat], bid=move_words(bid))
        blocks.append(
            [*(history if len(recent) > 1 or recent[0].timed_out or view.sole_called else []), standing]
        )
    elif view.round == 1 and not claims and not view.sum_finish and not table.guided:
        blocks.append([say("round.first-bid-own" if viewer.cup else "round.first-bid", n=sum(view.left))])
    if claims and table.panel != "reroll" and (mine or viewer.seat is None):
        blocks.append([say("round.claims"), *ladder(claims[0])])
    if viewer.cup:
        blocks.append([say("dice.yours", dice=dice(viewer.cup))])
    if table.guided and viewer.cup and viewer.seat is not None:
        blocks.append(tip(view, viewer.seat, viewer.cup))
    blocks.append(_notices(table, viewer))

    rows = controls(table, view, viewer)
    if viewer.dm_link and any(seat.unreached for seat in table.humans_in):
        rows.append([Button(say("button.open-dm"), url=viewer.dm_link)])
    title: list[Text] = [say("round.title", n=view.round), game_name(view.rules.game)]
    if view.rules.game != "poker":
        title.append(say("count.dice", n=sum(view.left)))
    footer = [reminder(view), *([say("short.stake", n=view.rules.stake)] if view.rules.stake else [])]
    return Screen(
        [line for block in blocks if block for line in ("", *block)][1:],
        title=joined(title, " · "),
        prompt=_prompt(table, view, viewer),
        footer=joined(footer, " · "),
        rows=rows,
    )


def _prompt(table: Table, view: View, viewer: Viewer) -> Text:
    assert table.on_turn
    name = name_of(table.on_turn)
    if table.on_turn.computer:
        return say("prompt.thinking", name=name)
    moves = legal_moves(view)
    if table.panel == "reroll":
        task = "pick"
    elif moves[0] == Liar():
        task = "must-call"
    elif view.rules.game == "poker":
        task = "answer" if Liar() in moves else "reroll" if view.may_reroll else "claim"
    elif isinstance(moves[0], Bid) and moves[0].sole:
        task = "sole-or-call"
    else:
        task = "raise" if view.standing else "open"
    prompt = say(f"prompt.{task}", name=name)
    if viewer.deadline is None:
        return prompt
    return (prompt, " ", say("prompt.clock", when=countdown(viewer.deadline, viewer.now)))


def _news(table: Table, view: View) -> list[Text]:
    names = [name_of(seat) for seat in table.seats]
    lines = [recap(table.last, names)] if table.last else []
    lines += [say("round.removed", name=names[seat]) for seat in table.removed]
    if view.palifico:
        lines.append(say("round.palifico", name=names[view.opener]))
    if view.sum_finish:
        lines.append(say("round.sum-finish"))
    return lines


def _seats(table: Table, view: View, viewer: Viewer) -> list[Text]:
    poker = view.rules.game == "poker"
    lines: list[Text] = []
    for number in view.still_in:
        name: Text = name_of(table.seats[number])
        if table.strangers and number == viewer.seat:
            name = say("round.you", name=name)
        left = view.left[number]
        holding = _pile(left) if poker else "●" * left + "○" * (view.rules.dice - left)
        lines.append((holding, "  ", (bold(name), " 👈") if number == view.turn else name))
    if poker:
        lines.insert(1, say("round.centre", pile=_pile(2 * view.rules.chips - sum(view.left))))
    return lines


def _pile(chips: int) -> Text:
    return "🪙" * chips if 0 < chips <= 5 else ("🪙 ", say("bid.count", n=chips))


def _notices(table: Table, viewer: Viewer) -> list[Text]:
    lines: list[Text] = []
    if table.paused_until > viewer.now:
        lines.append(say("round.paused", when=countdown(table.paused_until, viewer.now)))
    for kind, voters in table.votes.items():
        waiting = [seat for seat in table.humans_in if seat.person not in voters]
        lines.append(say(f"round.vote-{kind}", names=names_of(waiting)))
    if leaving := [seat for seat in table.humans_in if seat.leaving]:
        lines.append(say("round.leaving", names=names_of(leaving)))
    if table.queue:
        lines.append(say("round.queue", names=names_of(table.queue)))
    return lines
