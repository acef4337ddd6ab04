"""One player's dice DM, which is sent once a game and then edited."""

from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from bot.screens import Screen
from bot.screens.answers.dice_dm import dice_dm, turn_dm
from bot.screens.answers.private import dms_screen
from bot.screens.screen import Viewer
from bot.store import Draft
from bot.table import Place, Seat
from bot.table.parts import DiceDm
from bot.table.places import platform_of

from ..core.core import Core
from ..core.deadlines import time_is_up
from ..core.platform import Gone, Malformed, Moved, Unreachable, send_key
from .dms import dm_address
from .presenter import presenter_of

Sent = Literal["sent", "edited", "lost", "refused", "needless"]
_OLDEST = 3600  # An edit would not be noticed in a DM that is older than this.


def skipped(seat: Seat) -> Sent:
    return "refused" if seat.unreached else "needless"


async def send_dm(core: Core, draft: Draft, seat: Seat) -> Sent:
    table, platform = draft.table, core.connections.platforms.get(platform_of(seat.person))
    playable = platform is not None and platform.abilities(Place(seat.person, owner=seat.person)).plays_by_dm
    if not (draft.seen_by(table.seats.index(seat)).cup or seat.owed_turn_dm or seat.dm or playable):
        return skipped(seat)
    if table.on_tokens or any(showing.place.owner == seat.person for showing in table.showings):
        # We are not a member of that chat, or the player's own copy of the table shows their dice.
        return "needless"
    if not (profile := await core.store.people.profile(seat.person)).dms:
        if seat.dm and platform and profile.dm:  # Old dice must not be left there, looking current.
            with suppress(Gone, Unreachable, Moved):
                await platform.edit(
                    profile.dm, seat.dm.message, dms_screen(False).in_language(seat.language), urgent=False
                )
        seat.dm = None
        return "needless"
    if (address := await dm_address(core, seat.person)) is None:
        return skipped(seat) if core.health.was_our_fault(seat.person) else "refused"
    try:
        return await _show(core, draft, seat, address, playable=playable)
    except Malformed:
        return skipped(seat)  # The fault is ours, so their DM does not count as closed.
    except (Unreachable, Gone, Moved):
        await core.store.people.set_dm(seat.person, address, core.clock.now())
        return "refused"


async def _show(core: Core, draft: Draft, seat: Seat, address: str, *, playable: bool) -> Sent:
    """Edit the game's one DM, or send a new one if it must be noticed. This sets `seat.dm`."""
    table, platform, now = draft.table, core.connections.platform(address), core.clock.now()
    to_move = seat is table.on_turn and (playable or seat.owed_turn_dm)
    may_pick = seat is table.on_turn and table.view is not None and table.view.may_reroll
    screen, last = _screen(core, draft, seat, to_move=to_move), seat.dm
    turn = table.turn if to_move or may_pick else 0
    has_news = table.is_playing(seat) and (to_move or seat.told < table.play.throw)
    out_of_sight = last and (now - last.sent_at > _OLDEST or platform.buried(address, last.message))
    if last and not seat.owed_turn_dm and not (has_news and out_of_sight):
        try:
            await platform.edit(address, last.message, screen, urgent=False)
        except (Gone, Unreachable):
            # The new one is a separate step, since the failed edit may have used up the flood limit.
            return "lost" if has_news else skipped(seat)
        seat.dm = replace(last, playable=playable, turn=turn)
        return "edited"
    key = f"{table.id} {address} {table.play.throw} {turn} {table.reminded} {last and last.message}"
    message = await platform.send(address, screen, send_key(key), urgent=False)
    seat.dm = DiceDm(message, now, playable, turn)
    return "sent"


def _screen(core: Core, draft: Draft, seat: Seat, *, to_move: bool) -> Screen:
    table, now = draft.table, core.clock.now()
    me, showing = draft.seen_by(table.seats.index(seat)), table.showing_at(seat.place) or table.showings[0]
    title, link = (
        showing.place.title,
        core.connections.platform(seat.person).link(showing.place.address, showing.message),
    )
    if not to_move:
        return dice_dm(table, me, title, link).in_language(seat.language)
    viewer = Viewer(now, time_is_up(table, now), game_title=presenter_of(core, table).game_title(table))
    return turn_dm(table, me, title, link, viewer).in_language(seat.language)
