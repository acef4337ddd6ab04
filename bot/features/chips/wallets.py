"""Wallets and stakes."""

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import DAY
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import AT_END, AT_START, MAY_PLAY
from bot.coordinator.core.requests import Answer
from bot.rules import payout
from bot.screens import Command, say
from bot.store import HOUSE, Draft, Transfer, pot_of
from bot.table import Shown

from .screens import wallet

feature = Feature()


async def balance(core: Core, person: str) -> int:
    start, floor = core.settings.start_chips, core.settings.floor
    return await core.store.ledger.wallet(person, core.clock.now(), start=start, floor=floor)


@feature.on(MAY_PLAY)
async def must_afford(core: Core, person: str, table: Shown) -> None:
    if (stake := table.rules.stake) and (chips := await balance(core, person)) < stake:
        floor = core.settings.floor
        raise Refused(say("no.short" if floor else "no.short-for-good", n=chips, stake=stake, floor=floor))


@feature.on(AT_START)
async def hold(core: Core, draft: Draft) -> None:
    table = draft.table
    for seat in [] if table.solo else table.humans_in:
        await balance(core, seat.person)  # This opens their wallet, or collects a top-up that is due.
    if stake := table.rules.stake:
        draft.transfers += [Transfer(seat.person, pot_of(table.id), stake, "stake") for seat in table.seats]


@feature.on(AT_END)
async def settle(core: Core, draft: Draft) -> None:
    """Pay the pot out to whoever won, or return the stakes if nobody did."""
    table = draft.table
    stake, pot = table.rules.stake, pot_of(table.id)
    if not stake:
        return
    if table.result.reason == "hidden":
        nets = tuple(table.nets_if_hidden)
        paid = [(seat.person, stake + net) for seat, net in zip(table.seats, nets, strict=True)]
        draft.transfers += [Transfer(pot, person, amount, "won") for person, amount in paid if amount]
        if commission := -sum(nets):
            draft.transfers.append(Transfer(pot, HOUSE, commission, "commission"))
        return
    if (winner := draft.game.view.winner) is None:
        draft.transfers += [Transfer(pot, seat.person, stake, "returned") for seat in table.seats]
        return
    nets = payout(stake, len(table.seats), winner, table.setup.commission)
    draft.transfers.append(Transfer(pot, table.seats[winner].person, stake + nets[winner], "won"))
    if commission := -sum(nets):
        draft.transfers.append(Transfer(pot, HOUSE, commission, "commission"))
    table.result.balances = [
        await core.store.ledger.balance(seat.person) + stake + net
        for seat, net in zip(table.seats, nets, strict=True)
    ]


@feature.command(Command("chips", topic="scores", rank=160))
async def show_chips(ctx: Context) -> Answer:
    if ctx.person.shared:
        raise Refused(say("no.shared"))
    ledger, person = ctx.core.store.ledger, ctx.person.id
    chips = await balance(ctx.core, person)
    await ctx.commit()  # The list must show a welcome gift or top-up that was just paid.
    held, recent = await ledger.held(person), await ledger.recent(person, 8)
    return Answer(wallet(chips, held, recent, ctx.core.settings.floor))


@feature.every(60)
async def fold_old_entries(core: Core) -> None:
    await core.store.ledger.fold(core.clock.now() - core.settings.keep_days * DAY)
