"""The tips of the practice game."""

from bot.rules import Bid, Cup, View

from ..language.text import Face, Text, say


def tip(view: View, seat: int, cup: Cup) -> list[Text]:
    if view.round > 1:
        return [say("guide.done")] if view.round == 2 and view.turn == seat else []
    if view.turn != seat:
        return []
    unseen = sum(view.left) - len(cup)
    if view.standing and isinstance(bid := view.standing.move, Bid):
        face, held = Face(bid.face), cup.count(bid.face)
        if held >= bid.quantity:
            return [say("guide.sure", n=held, face=face)]
        return [say("guide.doubt", n=bid.quantity - held, held=held, face=face, unseen=unseen)]
    best = max(cup, key=lambda die: (cup.count(die), die))
    return [say("guide.open", n=cup.count(best), face=Face(best), unseen=unseen)]
