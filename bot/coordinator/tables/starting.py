"""Starting a game. One that spans chats first waits for a DM to reach each player."""

from bot.store import Draft
from bot.table import Table

from ..core.core import Core, Settings
from ..core.feature import Feature
from ..core.hooks import DEADLINE, Deadline
from . import playing

feature = Feature()


def start_game(draft: Draft, now: float) -> None:
    """Start now, or have the DMs tried. `delivery/dm_check.py` sends them."""
    table = draft.table
    if not table.unproven:
        playing.begin(draft, now)
    elif not table.lobby.starting:
        table.lobby.starting, table.panel = True, None
        for seat in table.seats:
            seat.unreached = False
        table.keep_open(now)


@feature.on(DEADLINE)
def when_all_are_tried(table: Table, settings: Settings) -> Deadline | None:
    return Deadline(0, _start) if table.lobby.starting and not table.owed_dice else None


async def _start(core: Core, draft: Draft) -> None:
    """Start the game, unless a DM was refused.

    In that case the host must start it again, since the others may be away when that DM opens.
    """
    table, stake = draft.table, draft.table.rules.stake
    table.lobby.starting = False
    table.redraw()
    if unreached := tuple(seat.person for seat in table.unproven):
        for showing in table.chats:
            showing.repost(unreached)
        return
    # If someone is short of chips, the host's next tap on Start is told who.
    balances = [await core.store.ledger.balance(seat.person) for seat in table.seats if stake]
    if len(table.seats) > 1 and table.humans_in and min(balances, default=0) >= stake:
        playing.begin(draft, core.clock.now())
