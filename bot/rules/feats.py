"""The achievements that a game's record can show by itself."""

from .facts import Facts, is_contested
from .moves import Bid, Exact
from .record import Replay


def feats(replay: Replay, facts: Facts, seat: int, *, won: bool) -> set[str]:
    habits, bluff = facts.habits[seat], facts.bluff
    endings = [step.ending for step in replay.steps if step.ending]
    reveals = [(ending, ending.reveal) for ending in endings if ending.reveal]
    # In poker the players share one cup, and what they lose is chips.
    own_dice = not replay.start.view.rules.variant.one_cup
    done = {
        "comeback": won and own_dice and any(end.left[seat] == 1 < max(end.left) for end, _ in reveals),
        "flawless": won
        and sum(map(is_contested, endings)) >= 5
        and all(reveal.loser != seat for _, reveal in reveals),
        "honest": won and habits.bids >= 5 and not habits.false_bids,
        "bluff": bluff and bluff.seat == seat and isinstance(bluff.bid, Bid) and bluff.short >= 3,
        "detector": habits.calls == habits.right_calls >= 5,
        "exact": any(
            (end.view.calls[-1].seat, end.view.calls[-1].move, reveal.loser) == (seat, Exact(), None)
            for end, reveal in reveals
        ),
        "five": any(
            len(reveal.cups[seat]) == 5 and len(set(reveal.cups[seat])) == 1 for _, reveal in reveals
        ),
    }
    return {name for name, did in done.items() if did}
