"""Typed lines that name no command. What they mean depends on the round that their writer is in."""

from contextlib import suppress

from bot.rules import Bid, Liar, View, legal_moves
from bot.screens.answers import hearing
from bot.screens.language.commands import named
from bot.screens.language.reading import read_move
from bot.screens.language.typed import is_chat, is_command
from bot.screens.language.vocabulary import game_called, is_plain
from bot.store import StoreError
from bot.table import Person, Place, Table
from bot.table.mentions import people_in

from .context import Context, Refused
from .core import Core
from .deadlines import SERIES_GAP
from .requests import Typed

# Moderators give these to a group's other bots, even while they play.
_ANY_BOTS = ("kick", "settings", "link", "export")


async def is_overheard_move(core: Core, place: Place, person: Person, line: str, at: float) -> bool:
    """Say whether a line of a group's chat, not addressed to us, is a move by the player on turn.

    An adapter asks this before it makes a request, so that other chat is never counted, stored or answered.
    """
    if not is_plain(line):
        return False
    with suppress(StoreError):
        for table_id in await core.store.active_at(place.address):
            table = draft.table if (draft := await core.tables.load(table_id)) else None
            if table and table.view and table.on_turn and table.on_turn.person == person.id:
                is_current = table.occupies(place.address) and int(at) >= int(table.turn_at)
                if is_current and hearing.is_only_a_move(table.view, line):
                    return True
    return False


async def as_command(ctx: Context, typed: Typed) -> str | None:
    """Give the line to be read as a command, or None for table talk. Raises Refused, with advice."""
    line = typed.line
    if typed.unaddressed and not await _is_for_us(ctx, line):
        return None
    if typed.aside:
        return await _said_in_reply(ctx, typed)
    commands = ctx.core.features.commands
    if typed.may_be_talk and is_chat(commands, line) and await _is_at_a_table(ctx):
        return await _said_in_dm(ctx, line)
    if is_command(commands, line):
        return line
    table = await _playing_at(ctx)
    if table is None or table.view is None:
        return line
    if move := _move_within(ctx, table, line):
        return f"bid {move}"
    return _said_to_us(table.view, line)


async def _said_in_reply(ctx: Context, typed: Typed) -> str | None:
    table = await _playing_at(ctx)
    if table is None or table.view is None or not _answers_this_round(ctx, table, typed.reply_to):
        return None
    if move := _move_within(ctx, table, typed.line):
        return f"bid {move}"
    if _is_on_turn(ctx, table) and (advice := hearing.advice(table.view, typed.line)):
        raise Refused(advice)
    return None


async def _said_in_dm(ctx: Context, line: str) -> str | None:
    """Read a line that is no command, from someone at a table. Only the player on turn gets advice."""
    table = await _playing_at(ctx)
    if table is None or (view := table.view) is None:
        # A plain move is passed on, so that its writer learns why it cannot be made.
        return f"bid {line}" if is_plain(line) and isinstance(read_move(line), Bid | Liar) else None
    if move := _move_within(ctx, table, line) or (hearing.is_dashed_bid(view, line) and line):
        return f"bid {move}"
    if not _is_on_turn(ctx, table):
        return None
    if (meant := hearing.meant(view, line)) and meant in legal_moves(view):
        raise Refused(hearing.not_played(view, meant))
    if advice := hearing.unreadable(view) if _asks_first(view, line) else hearing.advice(view, line):
        raise Refused(advice)
    return None


def _move_within(ctx: Context, table: Table, line: str) -> str | None:
    assert table.view
    names = [(seat.name, seat.handle or "") for seat in table.seats]
    return hearing.move_within(table.view, line, names, on_turn=_is_on_turn(ctx, table))


def _is_on_turn(ctx: Context, table: Table) -> bool:
    return table.on_turn is not None and table.on_turn.person == ctx.person.id and not ctx.is_late(table)


async def _is_at_a_table(ctx: Context) -> bool:
    """Say whether the writer has a seat anywhere, or this DM shows a table or lately did."""
    store, address = ctx.core.store, ctx.place.address
    return bool(
        await store.active_at(address)
        or await store.live_with(ctx.person.id)
        or await store.last_at(address, ctx.now - SERIES_GAP)
    )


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
    return f"bid {line}" if move or _asks_first(view, line) else line


def _asks_first(view: View, line: str) -> bool:
    """Say whether a line opens with a move as a question and goes on, as "liar? who, me" does."""
    question, _, rest = line.partition("?")
    return bool(rest.strip("?! ") and hearing.meant(view, question))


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
