"""What a finished game pays."""

COMMISSION = 3  # The house takes this percentage of the winnings, unless the operator sets another.


def payout(stake: int, players: int, winner: int, commission: int = COMMISSION) -> tuple[int, ...]:
    """Return each seat's net chips. They add up to minus the commission."""
    winnings = stake * (players - 1)
    winnings -= winnings * commission // 100
    return tuple(winnings if seat == winner else -stake for seat in range(players))
