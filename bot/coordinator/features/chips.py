"""Wallets and stakes."""

from bot.rules import payout
from bot.screens import say
from bot.screens.answers.reference import wallet
from bot.store import HOUSE, Draft, Transfer, pot_of

from ..core.context import Context, Refused
from ..core.core import Core
from ..core.requests import Answer

START = 1000
TOP_UP = 200


async def balance(core: Core, person: str) -> int:
    return await core.store.ledger.wallet(person, core.clock.now(), start=START, floor=TOP_UP)


async def must_afford(ctx: Context, stake: int) -> None:
    if stake and (chips := await balance(ctx.core, ctx.person.id)) < stake:
        raise Refused(say("no.short", n=chips, stake=stake, floor=TOP_UP))


def hold(draft: Draft) -> None:
    table = draft.table
    if stake := table.rules.stake:
        draft.transfers += [Transfer(seat.person, pot_of(table.id), stake, "stake") for seat in table.seats]


def settle(draft: Draft, winner: int | None) -> tuple[int, ...]:
    """Empty the pot, to the winner or back to everyone, and give each seat's net chips."""
    table = draft.table
    stake, pot = table.rules.stake, pot_of(table.id)
    if winner is None:
        nets = (0,) * len(table.seats)
        transfers = [Transfer(pot, seat.person, stake, "returned") for seat in table.seats]
    else:
        nets = payout(stake, len(table.seats), winner, table.commission)
        transfers = [
            Transfer(pot, table.seats[winner].person, stake + nets[winner], "won"),
            Transfer(pot, HOUSE, -sum(nets), "commission"),
        ]
    draft.transfers += [transfer for transfer in transfers if transfer.amount]
    return nets


async def show_chips(ctx: Context) -> Answer:
    if ctx.person.shared:
        raise Refused(say("no.shared"))
    ledger, person = ctx.core.store.ledger, ctx.person.id
    chips = await balance(ctx.core, person)
    return Answer(wallet(chips, await ledger.held(person), await ledger.recent(person, 8), TOP_UP))
