"""Rematch: a new lobby on the last game's terms."""

from msgspec.structs import replace

from bot.rules import payout
from bot.screens import say
from bot.screens.language.names import label
from bot.store import Draft
from bot.table import Invitation, Score, Seat, Table, platform_of

from ..core.context import Context, Refused, done
from ..core.core import Core
from ..core.deadlines import LOBBY
from ..core.feature import Feature
from ..core.requests import Answer
from ..tables import playing
from ..tables.new import show_in
from ..tables.opening import own_table
from ..tables.seating import add_computer, join, may_play, may_sit
from ..tables.setting_up import set_up
from . import linking, matching

feature = Feature()


@feature.button("again")
async def rematch(ctx: Context) -> Answer:
    assert ctx.tap
    core, address = ctx.core, ctx.place.address
    async with core.tables.lock(address):
        async with core.tables.lock(ctx.tap.table):
            old = await core.tables.load(ctx.tap.table)
            showing = old.table.showing_at(address) if old and not old.table.live else None
            if old is None or showing is None or showing.unlinked:
                raise Refused(say("no.over"))
            if showing.guest:
                raise Refused(say("no.rematch-there"))
            if old.table.kind == "strangers":
                return await matching.rematch(ctx, old)
            if (live := await core.store.live_at(address)) is None:
                return await _open(ctx, old)
        if live != old.table.night.rematch:
            raise Refused(say("no.busy-other"))
        async with core.tables.edit(live) as draft:  # someone else tapped first
            if draft is None or draft.table.phase != "lobby":
                raise Refused(say("no.busy-playing"))
            # The terms are those of the last game only while the lobby is on its first turn.
            ctx.tap = ctx.tap._replace(turn=0)
            return await join(ctx, draft)


async def _open(ctx: Context, old: Draft) -> Answer:
    last = old.table
    if last.night.rematch:
        raise Refused(say("no.over"))
    if last.phase == "over" and all(seat.person != ctx.person.id for seat in last.seats + last.night.next_up):
        raise Refused(say("no.rematch-stranger"))
    draft, house = await own_table(ctx)
    table = draft.table
    table.setup.rules, table.setup.turn_seconds, table.night.tally = (
        last.rules,
        last.setup.turn_seconds,
        last.night.tally,
    )
    table.setup.forfeit = last.setup.forfeit if table.setup.forfeits_allowed else ""
    for seat in last.seats:
        if seat.computer and len(table.seats) < table.most_players:
            add_computer(table, seat.computer)
    set_up(table, {}, house)
    await may_play(ctx.core, ctx.person.id, table)
    if last.phase == "over":
        if house.links:
            await _keep_links(ctx, last, table)
        await _call_back(ctx, last, table)
    if table.starts_itself:
        playing.begin(draft, ctx.now)
    last.night.rematch = table.id
    await ctx.core.tables.commit(old, draft)
    return done(say("done.opened"))


async def _keep_links(ctx: Context, last: Table, table: Table) -> None:
    core = ctx.core
    for place in (showing.place for showing in last.chats if showing.refused_at is None):
        house = await core.store.house(place.community)
        near = core.settings.links_across or platform_of(place.address) == platform_of(ctx.place.address)
        allowed = core.settings.links and near and linking.welcome(table, house)
        allowed = allowed and house.lets_in(place) and not house.admins_start
        if allowed and place.address != ctx.place.address and not await core.store.live_at(place.address):
            show_in(table, place, house)


async def _call_back(ctx: Context, last: Table, table: Table) -> None:
    """Seat those who tapped Play next, and ping them and the last players once."""

    def here(seats: list[Seat]) -> list[Seat]:
        return [seat for seat in seats if table.showing_at(seat.place) and table.seat_of(seat.person) is None]

    # Nobody is held to a stake by a tap that they made long ago.
    lately = not table.rules.stake or ctx.now - last.touched < LOBBY
    table.lobby.last_players = [seat for seat in here(last.seats) if not seat.computer and not seat.gone]
    if table.rules.variant.binding and table.lobby.last_players:
        table.lobby.invitation = Invitation(
            table.lobby.last_players[0].name, table.lobby.last_players[0].person
        )
    for seat in here(last.night.next_up):
        if all(seat.person != other.person for other in table.lobby.last_players):
            table.lobby.last_players.append(seat)
        if lately and len(table.seats) < table.most_players and await _can_play(ctx, seat, table):
            table.seats.append(replace(seat, name=label(seat.name, [other.name for other in table.seats])))
    for showing in table.showings:
        showing.call = tuple(seat.person for seat in table.lobby.last_players)


async def _can_play(ctx: Context, seat: Seat, table: Table) -> bool:
    try:
        await may_sit(ctx.core, seat.person)
        await may_play(ctx.core, seat.person, table)
    except Refused:
        return False
    return True


@feature.at_end
async def keep_tally(core: Core, draft: Draft) -> None:
    table, winner = draft.table, draft.game.view.winner
    if winner is None:
        return
    nets = payout(table.rules.stake, len(table.seats), winner, table.setup.commission)
    for number, seat in enumerate(table.seats):
        score = table.night.tally.setdefault(seat.person, Score(seat.name))
        score.wins += number == winner
        score.chips += nets[number]
