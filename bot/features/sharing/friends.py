"""Invite a friend: a table with no chat, which a link opens in each player's own DM."""

import secrets

from bot.coordinator.core.context import Context, Refused, done
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import ON_OPEN, Opening
from bot.coordinator.core.requests import Answer, Opened
from bot.coordinator.delivery.presenter import INVITE
from bot.coordinator.tables.new import show_in
from bot.coordinator.tables.opening import make_way, open_table
from bot.coordinator.tables.seating import join, must_not_be_barred
from bot.coordinator.tables.setting_up import set_up
from bot.screens import say
from bot.store import Draft
from bot.table import House

MOST_DMS = 20  # A table is shown in at most this many DMs, whether or not their owners are seated.

feature = Feature()


@feature.on(ON_OPEN)
async def make_code(core: Core, opening: Opening) -> None:
    if isinstance(draft := opening.change, Draft) and draft.table.kind == "friends":
        draft.secrets.code = secrets.token_hex(12)


async def _free_dm(ctx: Context) -> None:
    """End a lobby in which the sender is alone, or refuse if their DM is busy. The DM must be locked."""
    await make_way(ctx)
    async with ctx.core.tables.edit_at(ctx.place.address) as draft:
        if draft:
            if draft.table.phase != "lobby" or len(draft.table.chats) > 1:
                raise Refused(say("no.dm-busy"))
            draft.end("stopped", ctx.now)


@feature.button("invite")
async def invite(ctx: Context) -> Answer:
    core = ctx.core
    if not ctx.place.owner or core.connections.platform(ctx.place.address).invite_link("") is None:
        raise Refused(say("no.stale"))
    async with core.lock(ctx.place.address):
        async with core.tables.edit_at(ctx.place.address) as draft:
            if draft and draft.table.kind == "friends" and draft.table.phase == "lobby":
                showing = draft.table.showing_at(ctx.place.address)
                assert showing
                showing.repost()  # The lobby's link stays valid.
                return done(say("done.reposted"))
        async with open_table(ctx, "friends") as (draft, house):
            set_up(draft.table, {}, house, fresh=True)
            await _free_dm(ctx)
    return done(say("done.opened"))


@feature.link(INVITE)
async def follow_link(ctx: Context) -> Answer:
    core, opened = ctx.core, ctx.request.input
    assert isinstance(opened, Opened)
    code = opened.payload.removeprefix(f"{INVITE}-")
    async with core.lock(ctx.place.address):
        table_id = await core.store.with_code(code)
        if (here := await core.store.live_at(ctx.place.address)) != table_id:
            await _check(ctx, await core.tables.load(table_id))
            await _free_dm(ctx)
        async with ctx.core.tables.edit(table_id) as draft:
            if draft and here == table_id and (showing := draft.table.showing_at(ctx.place.address)):
                showing.repost()
                return done(say("done.reposted"))
            table = (await _check(ctx, draft)).table
            assert draft
            if len(table.chats) == 1 and table.host:  # The host went off to send the link.
                table.chats[0].repost((table.host.person,))
            show_in(table, ctx.place, House(), ctx.language)
            if table.rules.stake or table.setup.forfeit:  # They must read these terms before they tap Join.
                return done(say("done.opened"))
            return await join(ctx, draft)


async def _check(ctx: Context, draft: Draft | None) -> Draft:
    if draft is None or draft.table.kind != "friends" or draft.table.phase != "lobby":
        raise Refused(say("no.invite-over"))
    await must_not_be_barred(ctx, draft.table)
    if len(draft.table.seats) >= draft.table.most_players or len(draft.table.chats) >= MOST_DMS:
        raise Refused(say("no.invite-full"))
    return draft
