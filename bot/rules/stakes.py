"""What a finished game pays."""

COMMISSION = 3  # per cent of the winnings, unless the operator sets another


def payout(stake: int, players: int, winner: int, commission: int = COMMISSION) -> tuple[int, ...]:
    """Each seat's net chips. What they fall short of zero by is the commission."""
    winnings = stake * (players - 1)
    winnings -= winnings * commission // 100
    return tuple(winnings if seat == winner else -stake for seat in range(players))
