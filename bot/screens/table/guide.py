"""The tips of the practice game."""

from bot.rules import Bid, Cup, View

from ..language.text import Text, say
from ..words import move_words

_TAUGHT = 2  # One round can be over after a single move, so this many have tips.


def tip(view: View, seat: int, cup: Cup) -> list[Text]:
    if view.turn != seat or view.round > _TAUGHT + 1:
        return []
    if view.round > _TAUGHT:
        return [say("guide.done")]
    if view.standing and isinstance(bid := view.standing.move, Bid):
        if (held := cup.count(bid.face)) >= bid.quantity:
            return [say("guide.sure", held=move_words(Bid(held, bid.face)))]
        return [say("guide.doubt", needed=move_words(Bid(bid.quantity - held, bid.face)))]
    best = max(cup, key=lambda die: (cup.count(die), die))
    return [say("guide.open", held=move_words(Bid(cup.count(best), best)), unseen=sum(view.left) - len(cup))]
