"""Typed lines that name no command. What they mean depends on the round that their writer is in."""

from contextlib import suppress

from bot.rules import View
from bot.screens.answers import hearing
from bot.screens.language.commands import named
from bot.screens.language.typed import is_command
from bot.screens.language.vocabulary import game_called
from bot.table import Table
from bot.table.mentions import people_in

from .context import Context, Refused
from .deadlines import SERIES_GAP
from .requests import Typed

# Moderators give these to a group's other bots, even while they play.
_ANY_BOTS = ("kick", "settings", "link", "export")


async def as_command(ctx: Context, typed: Typed) -> str | None:
    """Give the line to be read as a command, or None for table talk. Raises Refused, with advice."""
    line = typed.line
    if typed.unaddressed and not await _is_for_us(ctx, line):
        return None
    if not typed.aside and is_command(ctx.core.features.commands, line):
        return line
    table = await _playing_at(ctx)
    if table is None or (view := table.view) is None:
        return None if typed.aside else line
    if not typed.aside:
        return _said_to_us(view, line)
    if not _answers_this_round(ctx, table, typed.reply_to):
        return None
    if hearing.is_move(view, line):
        return f"bid {line}"
    on_turn = table.seat_of(ctx.person.id) == view.turn and not ctx.is_late(table)
    if on_turn and (advice := hearing.advice(view, line)):
        raise Refused(advice)
    return None


async def _is_for_us(ctx: Context, line: str) -> bool:
    """Say whether a command that names no bot comes from someone who is playing here, or lately was."""
    command = named(ctx.core.features.commands, line.split())
    if command is None or command.root.moderators or command.name in _ANY_BOTS:
        return False
    store, address = ctx.core.store, ctx.place.address
    for record_id in (*await store.active_at(address), await store.last_at(address, ctx.now - SERIES_GAP)):
        if (change := await ctx.core.records.load(record_id)) and ctx.person.id in people_in(change.record):
            return True
    return False


def _said_to_us(view: View, line: str) -> str:
    """Read a line addressed to the bot. Unlike a reply, it is always answered, and is never table talk."""
    if game_called(line) and not hearing.is_move(view, line):
        return line
    move = hearing.meant(view, line)
    if move and hearing.is_remark(view, line):
        raise Refused(hearing.not_played(view, move))
    asks = "?" in line and hearing.meant(view, line.partition("?")[0])  # "liar? who, me" is not a command.
    return f"bid {line}" if move or asks else line


async def _playing_at(ctx: Context) -> Table | None:
    """Give the game that the writer is still in, if there is one."""
    with suppress(Refused):
        if draft := await ctx.core.tables.load(await ctx.table_id()):
            ctx.seat_in(draft.table)
            return draft.table
    return None


def _answers_this_round(ctx: Context, table: Table, message: str | None) -> bool:
    showing = table.showing_at(ctx.place.address)
    if showing is None or showing.page != table.page:
        return False
    copy = table.id, table.page, ctx.place.address, message
    return message in (None, showing.message) or copy in ctx.core.replaced
