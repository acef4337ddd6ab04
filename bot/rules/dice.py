"""The dice stream: every die of a game follows from one secret."""

import hashlib
import hmac
from collections.abc import Callable
from itertools import count

# Gives the nth die of a game, counting from 0.
Dice = Callable[[int], int]


def stream(secret: bytes) -> Dice:
    def die(number: int) -> int:
        blocks = (hmac.digest(secret, f"{number}:{attempt}".encode(), "sha256") for attempt in count())
        # 252 is the largest multiple of 6 that a byte holds; keeping higher bytes would favour 1-4.
        return next(byte for block in blocks for byte in block if byte < 252) % 6 + 1

    return die


def seal(secret: bytes) -> str:
    """The hash that is shown before the first roll."""
    return hashlib.sha256(secret).hexdigest()
