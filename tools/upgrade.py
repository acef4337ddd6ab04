"""Kill a released process in mid-game, and finish its games and tournaments under today's code.

python -m tools.upgrade COMMIT
"""

import asyncio
import signal
import sys
import tempfile
from pathlib import Path
from random import Random

from bot.store import faults
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram
from tests.night import a_move, board_in, my_table
from tests.process import Process, on_turn
from tests.release import unpacked
from tests.world import find, moves_on

GAMES = {"classic": {"dice": 2}, "perudo": {"dice": 2}, "poker": {"chips": 1}, "duel": {}}
BEFORE_TOURNAMENTS = "f5c34dc"
HELD = "SELECT SUM(balance) FROM accounts WHERE id LIKE 'pot:%'"


async def move(fake, chat, people, choose):
    """Say whether there was one to make."""
    await fake.until(lambda: on_turn(chat, people) or "wins!" in chat.messages[-1].text)
    if mover := on_turn(chat, people):
        table = chat.messages[-1]
        await mover.tap(table, find(table, choose(moves_on(table))))
        await fake.until(lambda: chat.messages[-1] != table)
    return bool(mover)


async def begin(fake, game):
    chat, people = fake.chat(game), [fake.person(name) for name in ("Ann", "Bob")]
    await people[0].command(chat, "start", game=game, stake=50, turn=3600, **GAMES[game])
    await people[1].tap((await fake.until(lambda: chat.messages))[-1], "Join")
    if game != "duel":
        await people[0].tap(chat.messages[-1], "Start")
    await move(fake, chat, people, lambda moves: moves[0])
    return fake, chat, people


async def finish(table, random):
    while await move(*table, lambda moves: random.choice(moves[-2:])):
        pass


async def begin_tournament(fake):
    chat, people = fake.chat("tournament"), [fake.person(name) for name in ("Cy", "Dee", "Eve", "Fay")]
    await people[0].command(chat, "tournament", minutes=1, dice=1, stake=20, turn=300)
    for person, label in (*((each, "Join") for each in people), (people[0], "Start")):
        await person.tap(await fake.until(lambda: board_in(chat)), label)
    await fake.until(lambda: any(my_table(person, chat) for person in people))
    return chat, people


async def finish_tournament(chat, people, random):
    async with asyncio.timeout(600):
        while not (board_in(chat) and "🥇" in board_in(chat).text):
            for person in people:
                if table := my_table(person, chat):
                    await person.tap(table, a_move(table, random))
            await asyncio.sleep(0.5)


async def main(folder, commit):
    release = unpacked(commit, folder)
    async with FakeDiscord(limits=False) as discord, FakeTelegram(limits=False) as telegram:
        async with Process(folder, discord, telegram, PYTHONPATH=str(release)) as old:
            await old.start()
            tables = await asyncio.gather(
                *(begin(fake, game) for fake in (discord, telegram) for game in GAMES)
            )
            hosts = (discord, telegram) if commit != BEFORE_TOURNAMENTS else ()
            tournaments = await asyncio.gather(*map(begin_tournament, hosts))
            await old.stop(signal.SIGKILL)
        assert old.sql(HELD) == [(100 * len(tables) + 80 * len(tournaments),)]
        print("Left by the release:", old.sql("SELECT phase, COUNT(*) FROM tables GROUP BY 1"), end=" ")
        print("in schema", old.sql("SELECT MAX(version) FROM migrations")[0][0])
        async with Process(folder, discord, telegram) as new:
            await new.start()
            await asyncio.gather(*(finish(table, Random(0)) for table in tables))
            await asyncio.gather(*(finish_tournament(*each, Random(0)) for each in tournaments))
            assert await new.stop(signal.SIGTERM) == 0
        assert "ERROR" not in new.output, new.output
        paid = "SELECT COUNT(DISTINCT table_id) FROM ledger WHERE reason = 'won' AND amount > 0"
        assert new.sql(paid) == [(len(tables) + len(tournaments),)] and new.sql(HELD) == [(0,)]
        assert await faults(new.location) == []
    print(f"All {len(tables)} games and {len(tournaments)} tournaments were finished and paid.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as where:
        asyncio.run(main(Path(where), sys.argv[1]))
