"""Computer players and the coach. They are given what one seat has seen and nothing else.

In poker that includes `handed`: with two players, the dice that were in the cup at this round's latest
`accept`. Both saw them, but a `SeatView` forgets them, so the caller keeps them for `choose` and `hint`.
"""

from .coach import Decision, Hint, Review, hint, review
from .hard.loading import loaded
from .hard.notes import learn
from .player import LEVELS, choose, cut_in
