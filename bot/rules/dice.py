"""The dice stream: every die of a game follows from one secret."""

import hashlib
import hmac
from collections.abc import Callable, Sequence

# A dice stream gives the nth die of a game, counting from 0.
Dice = Callable[[int], int]


def stream(secret: bytes) -> Dice:
    def die(number: int) -> int:
        attempt = 0
        while True:
            for byte in hmac.digest(secret, b"%d:%d" % (number, attempt), "sha256"):
                # 252 is the largest multiple of 6 that a byte holds; keeping higher bytes would favour 1-4.
                if byte < 252:
                    return byte % 6 + 1
            attempt += 1

    return die


def seal(secret: bytes) -> str:
    """Return the hash of the secret, which is shown before the first roll."""
    return hashlib.sha256(secret).hexdigest()


def throw(sizes: Sequence[int], dice: Dice, drawn: int) -> tuple[tuple[tuple[int, ...], ...], int]:
    """Throw sorted cups of the given sizes. Also return how many dice the stream has now given."""
    cups = []
    for size in sizes:
        cups.append(tuple(sorted(dice(number) for number in range(drawn, drawn + size))))
        drawn += size
    return tuple(cups), drawn
