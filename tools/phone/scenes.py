"""Walks through the screens. Each walk yields a caption and the messages to draw under it."""

from bot.store.notes import KEY

from .driving import (
    buttons,
    changes,
    command,
    gather,
    holding,
    move,
    open_lobby,
    play_round,
    press,
    table_of,
    tap,
    welcome,
)

_SHORT = {
    "classic": {"dice": 2},
    "perudo": {"dice": 2},
    "poker": {"chips": 1},
    "bar": {"rounds": 3},
}
# Under these captions, drop-downs are drawn open.
MENUS = ("Further bids", "Game menu", "Options", "Computers")


def _public(shown):
    return [seen for seen in shown or [] if not seen.private and not buttons(seen, "move")]


def _private(shown):
    return [seen for seen in shown if seen.private] or shown


async def game_screens(world, game, count, language):
    players = gather(world, count, language)
    host = players[0]
    await open_lobby(players, game=game)
    how = await tap(host, "how")
    # A duel starts as soon as its second player joins, so its lobby is drawn before that.
    for player in players[1 : 1 if game == "duel" else None]:
        await tap(player, "join")
    await world.wait(5)
    yield "Lobby", [holding(host, "join")]
    started = await tap(players[1], "join") if game == "duel" else []
    if not await world.on_turn(players):
        started = await tap(host, "begin")
    yield "Start message", _public(started)
    yield "Round, before any bid", [table_of(host)]

    # A poker claim takes two moves, since the one before it must be accepted.
    for _ in range(5 if game == "poker" else 3):
        await move(players)
    player = await world.on_turn(players)
    yield "Round, after three bids", [table_of(host)]
    if game == "poker":  # Only a player who has accepted the cup has dice to see.
        await move(players)
        yield "Round, after accepting", [table_of(host)]
    yield "Dice DM, on their turn", player.dms[-1:]
    yield "My dice", _private(await tap(player, "dice"))
    how = how or await tap(host, "how")
    async for menu in _further_bids(player):
        yield "Further bids", menu
    if game == "poker":
        await move(players)
    ending = await move(players, challenge=True)
    if await world.on_turn(players):
        yield "Reveal", _public(ending)
        yield "Next round", [table_of(host)]
        ending = await _short_game(world, game, count, language)
    for number, seen in enumerate(_public(ending), 1):
        yield f"Ending, message {number}", [seen]
    yield "How to play", _private(how)


async def _further_bids(player):
    """Yield the round's drop-down or, if it has none, each menu that its buttons open."""
    seen = table_of(player)
    if any(control.menu for control in seen.controls):
        yield [seen]
        return
    for control in buttons(seen, "panel"):
        shown = await press(player, seen, control)
        menus = [each for each in shown if each.controls and each.chat is player.chat]
        yield menus
        if menus and not menus[-1].private:
            await tap(player, "panel", "")  # The menu took the place of the table's buttons.


async def _short_game(world, game, count, language):
    players = gather(world, count, language)
    await open_lobby(players, game=game, **_SHORT.get(game, {}))
    for player in players[1:]:
        await tap(player, "join")
    await tap(players[0], "begin")
    ending = []
    while await world.on_turn(players):
        ending = await play_round(players, raises=1)
    return ending


async def other_screens(world, language):
    host, friend = gather(world, 2, language)
    yield "Group welcome", await welcome(host)
    dm = friend.person.dm
    if world.fake.name == "telegram":
        yield "DM greeting", await changes(friend, friend.act(friend.person.say(dm, "/start")))
    else:  # Discord tells a bot nothing when its DM is opened, so `help` is the first thing to see there.
        yield "DM greeting (help in a DM)", await command(friend, "help", at=dm)
    for name in ("help", "rules", "settings", "limits"):
        yield name, await command(host, name)

    if not holding(host, "join"):
        await open_lobby([host])
    yield "Game menu", await tap(host, "panel", "games") or [holding(host, "join")]
    if not holding(host, "panel", "rules"):
        await tap(host, "panel", "")
    yield "Options", await tap(host, "panel", "rules")

    yield "Solo lobby", await tap(friend, "start", chat=dm) or await command(friend, "start", at=dm)
    await tap(friend, "begin", chat=dm)
    yield "Solo round", [holding(friend, "move", chat=dm)]


async def alone_screens(world, language):
    """The daily puzzle, its post and the crew."""
    host, friend = gather(world, 2, language)
    await world.store.set_note(KEY, "00")  # This fixes the day's puzzle.
    await welcome(host)
    yield "Post switch", await command(host, "daily", post=True)
    await world.wait(20)
    yield "Daily post", [holding(host, "daily")]
    shown = await command(friend, "daily")
    for number in range(1, 6):
        yield f"Position {number}", shown
        shown = await press(friend, shown[-1], shown[-1].controls[number % 3])
        yield f"Answer {number}", shown
        await world.wait(10)
        shown = await press(friend, shown[-1], shown[-1].controls[0])
    yield "Puzzle result", shown
    await world.wait(30)
    yield "Shared result", _public(await tap(friend, "brag"))

    dm = friend.person.dm
    await command(friend, "help", at=dm)
    yield "The crew", await tap(friend, "crew", chat=dm)
    yield "Against the crew", await tap(friend, "crew", "pip", chat=dm)
    while not holding(friend, "review", chat=dm):
        if (await world.draft()).table.view.round == 2 and (reveal := holding(friend, "onward", chat=dm)):
            yield "Solo reveal", [reveal]
        await tap(friend, "onward", chat=dm) or await tap(friend, "move", "liar", chat=dm) or await tap(
            friend, "move", chat=dm
        )
    yield "Crew result", [holding(friend, "review", chat=dm)]
    yield "The crew, afterwards", await tap(friend, "crew", "", chat=dm)
    yield "stats", await command(friend, "stats", at=dm)
    await open_lobby([host])
    await tap(host, "panel", "rules")
    yield "Computers", await tap(host, "panel", "computers")
