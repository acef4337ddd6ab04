"""`help` in the terminal, which has no buttons to put the commands behind."""

import re

from bot.features import COMMANDS
from bot.screens import plain, say

from . import command
from .test_play import playing

shell = command.shell


def listed(screen):
    return set(re.findall("“([a-z ]+)” ·", screen))


async def test_help_lists_the_commands(shell):
    usable = {name: each.topic for name, each in COMMANDS.items() if each.topic and not each.group_only}
    for_play = {name for name, topic in usable.items() if topic == "play"}
    with playing() as enter:
        enter(None)
        for line in ("help", "commands", "/help", "HELP!", "?", "help me please"):
            assert listed(enter(line)) == usable.keys(), line
        for line in ("help play", f"help {plain(say('help.play'))}", "help bid"):
            assert listed(enter(line)) == for_play, line
