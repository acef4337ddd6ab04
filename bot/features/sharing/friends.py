"""Invite a friend: a table with no chat, which a link opens in each player's own DM."""

import secrets

from bot.coordinator.core.context import Context, Refused, done
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import ON_OPEN, Opening
from bot.coordinator.core.requests import Answer, Opened
from bot.coordinator.delivery.presenter import INVITE
from bot.coordinator.tables.new import show_in
from bot.coordinator.tables.opening import open_table
from bot.coordinator.tables.seating import join, must_not_be_barred
from bot.coordinator.tables.setting_up import set_up
from bot.screens import say
from bot.store import Draft
from bot.table import House, Table

MOST_DMS = 20  # A table is shown in at most this many DMs, whether or not their owners are seated.

feature = Feature()


@feature.on(ON_OPEN)
async def make_code(core: Core, opening: Opening) -> None:
    if isinstance(draft := opening.change, Draft) and draft.table.kind == "friends":
        draft.secrets.code = secrets.token_hex(12)


def _repost(ctx: Context, table: Table) -> Answer:
    showing = table.showing_at(ctx.place.address)
    assert showing
    showing.repost()
    return done(say("done.reposted"))


@feature.button("invite")
async def invite(ctx: Context) -> Answer:
    core = ctx.core
    if not ctx.place.owner or core.connections.platform(ctx.place.address).invite_link("") is None:
        raise Refused(say("no.stale"))
    async with core.lock(ctx.place.address):
        theirs = [
            each.id
            for each in await core.tables.at(ctx.place.address)
            if each.is_invitation_of(ctx.person.id)
        ]
        async with core.tables.edit(next(iter(theirs), None)) as draft:
            if draft and draft.table.occupies(ctx.place.address):
                return _repost(ctx, draft.table)  # The lobby's link stays valid.
        async with open_table(ctx, "friends") as (draft, house):
            set_up(draft.table, {}, house, fresh=True)
    return done(say("done.opened"))


@feature.link(INVITE)
async def follow_link(ctx: Context) -> Answer:
    opened = ctx.request.input
    assert isinstance(opened, Opened)
    return await arrive(ctx, await ctx.core.store.with_code(opened.payload.removeprefix(f"{INVITE}-")))


async def arrive(ctx: Context, table_id: str | None) -> Answer:
    """Show a lobby among friends in the asker's DM, and seat them if there are no terms to read first."""
    async with ctx.core.tables.edit(table_id) as draft:
        if draft is None or (table := draft.table).kind != "friends" or table.phase != "lobby":
            raise Refused(say("no.invite-over"))
        if table.occupies(ctx.place.address):
            if (seated := table.seat_of(ctx.person.id)) is not None:
                table.seats[seated].joined_at = ctx.now
            return _repost(ctx, table)
        await must_not_be_barred(ctx, table)
        if len(table.seats) >= table.most_players or len(table.chats) >= MOST_DMS:
            raise Refused(say("no.invite-full"))
        if table.host and not table.lobby.has_called:  # The host went off to send the link.
            table.lobby.has_called = True
            table.chats[0].repost()
            table.chats[0].required_mentions = (table.host.person,)
        show_in(table, ctx.place, House(), ctx.language)
        table.keep_open(ctx.now)
        if table.rules.stake or table.setup.forfeit:
            return done(say("done.opened"))
        return await join(ctx, draft)
