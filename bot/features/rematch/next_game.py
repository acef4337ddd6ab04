"""From one game to the next: Rematch, those who tapped Play next, and the series' tally."""

from msgspec.structs import replace

from bot.coordinator.core.context import Context, Refused, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import LOBBY, SERIES_GAP
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import AT_END, ON_OPEN, Opening
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.new import show_in
from bot.coordinator.tables.opening import open_table
from bot.coordinator.tables.room import has_room, is_busy_at
from bot.coordinator.tables.seating import can_be_seated, join
from bot.coordinator.tables.setting_up import set_up
from bot.coordinator.tables.start_command import busy
from bot.features.duels.rematch import rematch as strangers_rematch
from bot.features.moderation.house_bans import HouseBans
from bot.features.moderation.operator_bans import OperatorBans
from bot.features.sharing import linking
from bot.rules import payout
from bot.screens import Screen, say
from bot.screens.language.names import label
from bot.store import Draft
from bot.table import House, Invitation, Score, Seat, Table, platform_of

feature = Feature()


@feature.button("again", needs_admin=True)
async def rematch(ctx: Context) -> Answer:
    assert ctx.tap
    core, address = ctx.core, ctx.place.address
    async with core.lock(address):
        async with core.lock(ctx.tap.table):
            old = await core.tables.load(ctx.tap.table)
            showing = old.table.showing_at(address) if old and not old.table.live else None
            if old is None or showing is None or showing.unlinked or old.table.arranged:
                raise Refused(say("no.over"))
            if showing.guest:
                raise Refused(say("no.rematch-there"))
            if old.table.kind == "strangers":
                return await strangers_rematch(ctx, old)
            if (live := old.table.series.rematch) not in await core.store.tables_at(address):
                if old.table.solo and await core.store.live_at(address):
                    raise Refused(say("no.busy-other"))
                return await _open(ctx, old)
        async with ctx.core.tables.edit(live) as draft:  # Someone else tapped Rematch first.
            if draft is None or draft.table.phase != "lobby":
                raise Refused(busy(draft.table, ctx.person.id) if draft else say("no.over"))
            if not _same_terms(draft.table, old.table):
                raise Refused(say("no.terms-changed"))
            ctx.tap = ctx.tap._replace(turn=draft.table.turn)
            return await join(ctx, draft)


async def _open(ctx: Context, old: Draft) -> Answer:
    last = old.table
    if last.series.rematch:
        raise Refused(say("no.over"))
    players = last.seated_or_hosting + last.series.next_up
    if last.phase == "over" and all(seat.person != ctx.person.id for seat in players):
        raise Refused(say("no.rematch-stranger"))
    async with open_table(ctx, "friends" if last.kind == "friends" else "chat", rematch_of=old) as (
        draft,
        house,
    ):
        await _copy_terms(ctx, draft.table, last, house)
        if last.phase == "over":
            await _call_back(ctx, draft.table, last, house)
    if draft.table.seat_of(ctx.person.id) is None:
        return tell(say("done.winner-stays"))
    return Answer(Screen([say("done.opened")]), receipt=True, opened=draft.table.id)


async def _copy_terms(ctx: Context, table: Table, last: Table, house: House) -> None:
    core, setup = ctx.core, table.setup
    setup.rules, setup.turn_seconds = last.rules, last.setup.turn_seconds
    if last.non_playing_host and last.non_playing_host.person == ctx.person.id:
        table.step_aside()
    if setup.forfeits_allowed and not await _author_is_banned(core, last):
        setup.forfeit, setup.forfeit_by = last.setup.forfeit, last.setup.forfeit_by
    for seat in last.seats:
        if seat.gone:
            setup.drop_forfeit_by(seat.person)
        if seat.computer and len(table.seats) < table.most_players:
            name = label(seat.name, [other.name for other in table.seats])
            table.seats.append(Seat(seat.person, name, ctx.place.address, computer=seat.computer))
    set_up(table, {}, house)


async def _call_back(ctx: Context, table: Table, last: Table, house: House) -> None:
    """Show the new lobby where the last game was shown, and ask its players to join."""
    if table.kind == "friends":
        _keep_friends(ctx, last, table)
    elif house.links:
        await _keep_links(ctx, last, table)
    bans = HouseBans.of(ctx.core.store)
    table.lobby.last_players = [
        seat
        for seat in _here(table, last.seats)
        if not (seat.computer or seat.gone or await bans.among(last.house_of(seat), [seat.person]))
    ]
    if table.rules.variant.runs_to_the_end and (others := table.lobby.last_players):
        table.lobby.invitation = Invitation(others[0].name, others[0].person)


async def _author_is_banned(core: Core, last: Table) -> bool:
    """Say whether the forfeit's author is banned. If so, the forfeit is not carried into the next game."""
    if (author := last.setup.forfeit_by) is None:
        return False
    for showing in last.chats:
        if await HouseBans.of(core.store).among(showing.place.community, [author]):
            return True
    return await OperatorBans.of(core.store).is_banned(author)


async def _keep_links(ctx: Context, last: Table, table: Table) -> None:
    core = ctx.core
    for place in (showing.place for showing in last.chats if showing.refused_at is None):
        house = await core.store.house(place.community)
        near = core.settings.links_across or platform_of(place.address) == platform_of(ctx.place.address)
        allowed = core.settings.links and near and not await linking.objection(core, table, place, house)
        allowed = allowed and house.lets_in(place) and not house.admins_start
        allowed = allowed and not await OperatorBans.of(core.store).is_banned(
            place.address, place.parent, place.community
        )
        if allowed and place.address != ctx.place.address and await has_room(core, table, place.address):
            show_in(table, place, house)


def _keep_friends(ctx: Context, last: Table, table: Table) -> None:
    gone = {seat.person for seat in last.seats if seat.gone}
    for showing in last.chats:
        place = showing.place
        if (
            place != ctx.place
            and place.owner not in gone
            and not showing.abandoned
            and showing.refused_at is None
        ):
            show_in(table, place, House(), showing.language)


def _here(table: Table, seats: list[Seat]) -> list[Seat]:
    return [seat for seat in seats if table.showing_at(seat.place) and table.seat_of(seat.person) is None]


@feature.on(ON_OPEN)
async def carry_over(core: Core, opening: Opening) -> None:
    """Keep the series' tally, seat those who tapped Play next, and mention them and the last players once."""
    table, last = opening.change.record, opening.last
    if not (
        isinstance(table, Table) and isinstance(last, Table) and _follows(table, last, opening.is_rematch)
    ):
        return
    last.series.rematch, quiet = table.id, core.clock.now() - last.touched
    waiting = _here(table, last.series.next_up) if quiet < SERIES_GAP else []
    waiting = [seat for seat in waiting if not await is_busy_at(core, seat.place, seat.person)]
    table.series.tally = last.series.tally if quiet < SERIES_GAP else {}
    called = table.lobby.last_players
    # A duel has no room for those who are waiting, so they wait for the game after it.
    if table.rules.variant.runs_to_the_end:
        table.series.next_up, waiting = waiting, []
    called += [seat for seat in waiting if all(seat.person != other.person for other in called)]
    # Nobody is held to terms that they did not accept, or to a stake that they accepted long ago.
    if waiting and _same_terms(table, last) and (not table.rules.stake or quiet < LOBBY):
        await _seat(core, table, last, waiting)
    for showing in table.showings:
        showing.required_mentions += tuple(seat.person for seat in called)


def _follows(table: Table, last: Table, is_rematch: bool) -> bool:
    """Say whether a table continues the last one's series. A new table among friends never does.

    Its invitation may go to other friends, who must not see the earlier tally.
    """
    if last.series.rematch or {last.kind, table.kind} & {"strangers", "arranged"}:
        return False
    is_alike = (last.solo, last.setup.slow) == (table.solo, table.setup.slow)
    return is_rematch or (is_alike and "friends" not in (last.kind, table.kind))


def _same_terms(table: Table, last: Table) -> bool:
    """Say whether the terms are unchanged. A dropped forfeit is no change, since it binds nobody."""
    return table.setup.terms in (last.setup.terms, replace(last.setup, forfeit="").terms)


async def _seat(core: Core, table: Table, last: Table, waiting: list[Seat]) -> None:
    """Seat those who waited. If room is short, the winner comes first, then they do, and then the rest."""
    won = [last.seats[last.view.winner]] if last.view and last.view.winner is not None else []
    winner = next((seat for seat in _here(table, won) if not (seat.computer or seat.gone)), None)
    waiting = [seat for seat in waiting if await can_be_seated(core, seat.person, table)]
    room = table.most_players - len(table.seats) - bool(winner)
    if waiting and room <= 0 and winner and table.host and last.seat_of(table.host.person) is not None:
        waiting.append(table.seats.pop(table.seats.index(table.host)))
        room += 1
    seated, table.series.next_up = waiting[: max(0, room)], waiting[max(0, room) :]
    # In a staked game the winner is not seated automatically, but a seat is left free for them.
    if (
        winner
        and table.series.next_up
        and not table.rules.stake
        and await can_be_seated(core, winner.person, table)
    ):
        seat = Seat(winner.person, winner.name, winner.place, winner.handle, language=winner.language)
        seated.insert(0, replace(seat, moderates=winner.moderates, badge=winner.badge))
    for seat in seated[: table.most_players - len(table.seats)]:
        table.seats.append(replace(seat, name=label(seat.name, [other.name for other in table.seats])))


@feature.on(AT_END)
async def keep_tally(core: Core, draft: Draft) -> None:
    table, winner = draft.table, draft.game.view.winner
    if winner is None:
        return
    nets = payout(table.rules.stake, len(table.seats), winner, table.setup.commission)
    for number, seat in enumerate(table.seats):
        score = table.series.tally.setdefault(seat.person, Score(seat.name))
        score.wins += number == winner
        score.chips += nets[number]
