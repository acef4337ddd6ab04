"""Plays by the buttons' data alone, so that the tools survive any change of wording or layout."""

import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from adapters.telegram.ephemerals import PLACEHOLDER
from bot.screens.screen import Action
from tests.world import World

PLATFORMS = ("discord", "telegram")
NAMES = ("Ann", "Roberto", "Cy", "Deepika", "Eve", "Francesca", "Gus", "Hal")
# Each platform has its own codes for some languages.
_LOCALES = {
    "discord": {"en": "en-US", "es": "es-ES", "pt": "pt-BR", "zh": "zh-CN", "zh-hant": "zh-TW"},
    "telegram": {"zh": "zh-hans"},
}


@asynccontextmanager
async def new_world(platform):
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch), [platform], seed=4) as world:
            yield world


def gather(world, count, language="en", **traits):
    """Put new people in a new group. The first of them is its admin."""
    chat = world.fake.chat("Tavern")
    players = [world.player(name, chat, admin=name == NAMES[0], **traits) for name in NAMES[:count]]
    for player in players:
        player.person.locale = _LOCALES[world.fake.name].get(language, language)
    return players


def action_of(control):
    return Action.parse(control.data or "") or Action("")


def buttons(seen, verb, value=None):
    actions = [(control, action_of(control)) for control in seen.controls if not control.disabled]
    return [control for control, action in actions if action.verb == verb and value in (None, action.value)]


def holding(player, verb, value=None, chat=None):
    """Return the newest message on the player's screen that has such a button, if there is one."""
    shown = player.person.sees(chat or player.chat)
    return next((seen for seen in reversed(shown) if buttons(seen, verb, value)), None)


def table_of(player):
    """Return the group's message for the round, or its newest message if no round is in play."""
    messages = player.chat.messages
    return next((seen for seen in reversed(messages) if buttons(seen, "move")), messages[-1])


async def changes(player, action):
    """Run the action, and return the last version of each message that it showed to the player."""
    before = len(player.person.history)
    await action
    # A fake's people can see every group, even those of other games.
    theirs = [seen for seen in player.person.history[before:] if seen.chat in (player.chat, player.person.dm)]
    latest = {(seen.chat, seen.id): seen for seen in theirs}
    # Deleted messages are left out. An alert has no id and is never stored.
    kept = [seen for seen in latest.values() if seen.id is None or seen in player.person.sees(seen.chat)]
    return [seen for seen in kept if seen.text != PLACEHOLDER]


async def press(player, seen, control):
    await player.world.wait(3)  # Telegram's pacing would hold back the answer to a hastier tap.
    return await changes(player, player.tap(control, on=seen))


async def tap(player, verb, value=None, chat=None):
    """Tap the button and return what changed, which is nothing if the button is absent."""
    seen = holding(player, verb, value, chat)
    return await press(player, seen, buttons(seen, verb, value)[0]) if seen else []


async def command(player, name, **options):
    await player.world.wait(12)  # Telegram's pacing keeps the group's last few messages for its table.
    return await changes(player, player.type(name, **options))


async def welcome(player):
    """Return the first thing that a group sees of the bot."""
    if player.fake.name == "telegram":
        return await changes(player, player.act(player.chat.add_bot(player.person)))
    return await command(player, "start")


async def open_lobby(players, **options):
    host = players[0]
    await command(host, "start", **options)
    if not holding(host, "join"):  # The first command in a group may bring only a welcome.
        await command(host, "start", **options)


def bids(seen):
    """Return the buttons that raise. Poker's Accept stands in when a claim must be accepted first."""
    calls = ("liar", "exact", "pass", "split")
    moves = [control for control in buttons(seen, "move") if action_of(control).value not in calls]
    return [control for control in moves if action_of(control).value != "accept"] or moves


async def move(players, challenge=False):
    """Make the first bid on offer, or challenge. Return what changed, or None if the game is over."""
    player = await players[0].world.on_turn(players)
    if not player:
        return None
    seen = table_of(player)
    liar = buttons(seen, "move", "liar")
    choices = (liar if challenge else []) or bids(seen) or liar or buttons(seen, "move")
    assert choices, f"no move can be tapped under:\n{seen.text}"
    return await press(player, seen, choices[0])


async def play_round(players, raises):
    """Raise so many times and then challenge. Return what the challenge changed."""
    for _ in range(raises):
        await move(players)
    return await move(players, challenge=True)
