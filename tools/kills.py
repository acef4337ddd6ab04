"""Kill a real process again and again while people play on both fakes, and check what it had promised.

python -m tools.kills KILLS
"""

import asyncio
import json
import signal
import sys
import tempfile
from pathlib import Path
from random import Random

from bot.screens.screen import Action
from bot.store import faults
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.process import Process, on_turn
from tests.world import find, moves_on

CHATS = 6  # on each platform


async def step(fake, chat, people, random):
    table = chat.messages[-1] if chat.messages else None
    if table is None or "New game" in table.labels:
        await people[0].command(chat, "start", dice=1, stake=3, turn=3600)
    elif mover := on_turn(chat, people):
        await mover.tap(table, find(table, random.choice(moves_on(table)[-2:])))
    elif "Join" in table.labels:
        await random.choice(people).tap(table, random.choice(["Join", "Start"]))
    elif "Rematch" in table.labels:
        await people[0].tap(table, "Rematch")


async def play(fake, chat, people, random):
    while True:
        await step(fake, chat, people, random)
        await asyncio.sleep(random.uniform(0.02, 0.2))


def acknowledged(discord, telegram):
    """Every move whose tap was answered as having worked, by Discord's redraw or Telegram's toast."""
    taps = [
        interaction.data.get("custom_id", "")
        if "values" not in interaction.data
        else interaction.data["values"][0]
        for interaction in discord.interactions.values()
        if interaction.answered
        and interaction.type == 3
        and not interaction.private
        and not any(message.viewer for message in interaction.followups.values())
    ]
    taps += [
        query.update.content["data"]
        for query in telegram.queries.values()
        if any(seen.text.startswith("You said") for seen in query.shown)
    ]
    actions = filter(None, map(Action.parse, taps))
    return {(action.table, action.turn, action.value) for action in actions if action.verb == "move"}


def check(process, discord, telegram, chats):
    promised = acknowledged(discord, telegram)
    lost = promised - set(process.sql("SELECT table_id, turn, move FROM moves"))
    assert not lost, f"acknowledged and lost: {lost}"
    tables = {id: json.loads(state) for id, state in process.sql("SELECT id, state FROM tables")}
    for control in (control for chat in chats for seen in chat.messages[-3:] for control in seen.controls):
        if action := Action.parse(control.data or ""):
            assert action.turn <= tables[action.table].get("turn", 0), (
                "a turn was shown before it was committed"
            )
    paid = process.sql("SELECT table_id FROM ledger WHERE reason = 'won' AND amount > 0")
    assert sorted(paid) == sorted(process.sql("SELECT id FROM tables WHERE phase = 'over'"))
    return len(promised), len(paid)


async def main(kills):
    random = Random(0)
    with tempfile.TemporaryDirectory() as folder:
        async with (
            FakeDiscord(limits=False) as discord,
            FakeTelegram(limits=False) as telegram,
            Process(Path(folder), discord, telegram) as process,
        ):
            tables = [
                (fake, fake.chat(), [fake.person(name) for name in ("Ann", "Bob")])
                for fake in (discord, telegram)
                for _ in range(CHATS)
            ]
            for kill in range(1, kills + 1):
                await process.start()
                playing = [asyncio.create_task(play(*table, random)) for table in tables]
                await asyncio.sleep(random.uniform(0.1, 2.0))
                await process.stop(signal.SIGKILL)
                for task in playing:
                    task.cancel()
                for outcome in await asyncio.gather(*playing, return_exceptions=True):
                    assert isinstance(outcome, asyncio.CancelledError), repr(outcome)
                assert await faults(process.location) == []
                moves, games = check(process, discord, telegram, [chat for _, chat, _ in tables])
                print(
                    f"\r{kill} kills, {moves} acknowledged moves, {games} games settled", end="", flush=True
                )
            assert "Traceback" not in process.output, process.output
    print("\nNo acknowledged move was lost, and no game was settled twice.")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
