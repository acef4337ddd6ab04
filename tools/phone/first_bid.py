"""Searches the buttons for a newcomer's shortest way from the group's welcome to their first bid."""

from heapq import heappop, heappush

from bot.screens.language.commands import OPTIONS

from .driving import action_of, bids, gather, holding, move, new_world, press, tap, welcome

_MOST_TAPS = 8
# These only explain, adjust or leave a game, so following them would just slow the search.
_DETOURS = {"how", "help", "rules", "language", "settings", "limits", "set", "choose", "preset", "save"}
_DETOURS |= {"leave", "host", "dice", "next", "hint", "move"}
_SETTINGS = {*OPTIONS, "turn", "games", "host"}


async def fewest_taps(platform, friends):
    """Return the number of taps and the buttons tapped, or None if no buttons lead there."""
    routes, tried = [(0, ())], set()
    while routes:
        taps, route = heappop(routes)
        # A tap cannot be undone, so each route is walked afresh.
        async with new_world(platform) as world:
            newcomer, friend = gather(world, 2, dms=platform == "discord")
            newcomer.person.admin = False
            await welcome(newcomer)
            await _join(friend, friends)
            for step in route:
                await press(newcomer, *_offered(newcomer)[step])
                await _join(friend, friends)
            if await _can_bid(newcomer, friend, friends):
                return taps + 1, (*route, "bid")
            offered = _offered(newcomer)
            state = (frozenset(offered), await _company(newcomer))
            if state in tried:
                continue
            tried.add(state)
            for step, (_, control) in offered.items():
                # A drop-down must be opened first, and a link to the bot is followed by Telegram's Start.
                cost = taps + (2 if control.menu or control.url else 1)
                if cost < _MOST_TAPS:
                    heappush(routes, (cost, (*route, step)))
    return None


async def _join(friend, wanted):
    if wanted and not await _company(friend):
        await tap(friend, "join")


def _offered(player):
    """Return the buttons worth following, by names that are the same in every walk."""
    offered = {}
    for seen in player.person.sees(player.chat) + player.dms:
        for control in seen.controls:
            verb, value, *_ = action_of(control)
            if "?start=" in (control.url or ""):
                offered["link " + control.url.partition("?start=")[2]] = seen, control
            elif verb and verb not in _DETOURS and not (verb == "panel" and value in _SETTINGS):
                offered[f"{verb} {value}".strip()] = seen, control
    return offered


async def _company(player):
    """Return the kinds of player at this one's newest table, which is empty if they have no seat."""
    tables = [draft.table for draft in await player.world.drafts()]
    seats = next((t.seats for t in reversed(tables) if t.seat_of(player.id) is not None), [])
    return frozenset("computer" if seat.computer else seat.name for seat in seats)


async def _can_bid(newcomer, friend, friends):
    world = newcomer.world
    if (friend.name if friends else "computer") not in await _company(newcomer):
        return False
    if friends and (await world.draft()).table.on_turn and await world.on_turn([newcomer, friend]) is friend:
        await move([newcomer, friend])
    shown = [holding(newcomer, "move", chat=chat) for chat in (newcomer.chat, newcomer.person.dm)]
    return any(seen and bids(seen) for seen in shown)
