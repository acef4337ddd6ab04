"""What a game is worth in a tournament."""

from collections.abc import Collection

from .state import View


def beaten(view: View, seat: int, leavers: Collection[int], *, bell: bool = False) -> int:
    """Count the opponents that a seat has beaten by play.

    At the `bell`, the seats that are still in are ranked as they stand.
    """
    places, lead = view.places, view.rules.variant.lead
    if seat in view.out:
        return sum(places[other] > places[seat] for other in view.out if other not in leavers)
    behind = sum(lead(view, other) < lead(view, seat) for other in view.still_in) if bell else 0
    return behind + sum(other not in leavers for other in view.out)


def has_won(view: View, seat: int, leavers: Collection[int], *, bell: bool = False) -> bool:
    """Tell whether a seat won by play, and not because its last opponent left.

    At the `bell`, a sole leader counts as the winner.
    """
    if view.winner is not None:
        return seat == view.winner and view.out[-1] not in leavers
    lead = view.rules.variant.lead
    others = (other for other in view.still_in if other != seat)
    return bell and seat in view.still_in and all(lead(view, other) < lead(view, seat) for other in others)
