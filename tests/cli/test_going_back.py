"""Upgrading from the last release, going back to it as docs/hosting.md says, and upgrading again."""

import signal
from contextlib import nullcontext
from pathlib import Path

import pytest

from tests import postgres, release
from tests.database import sql
from tests.fakes.discord import FakeDiscord
from tests.process import Process, on_turn


@pytest.mark.long
@release.needed
async def test_there_is_a_way_back_to_the_last_release(tmp_path, location):
    old = {"PYTHONPATH": str(release.unpacked(release.LAST, tmp_path))}

    async def command(*words, **environ):
        async with Process(tmp_path, **environ) as process:
            await process.start(*words)
            assert await process.stop() == 0, process.output
        return process.output

    async def open_a_duel(**environ):
        async with Process(tmp_path, fake, **environ) as bot:
            await bot.start()
            chat = fake.chat()
            await people[0].command(chat, "duel")
            await people[1].tap(chat.messages[-1], "Join")
            await fake.until(lambda: on_turn(chat, people))
            assert await bot.stop(signal.SIGTERM) == 0

    async with FakeDiscord(limits=False) as fake:
        people, cy = [fake.person("Ann"), fake.person("Bob")], fake.person("Cy")
        async with Process(tmp_path, fake, DATABASE_URL=str(location), **old) as bot:
            await bot.start()
            await cy.command(fake.chat(), "chips")
            await bot.stop(signal.SIGTERM)
        await open_a_duel(DATABASE_URL=str(location), **old)
        await command("admin", "forget", f"discord:{cy.id}", DATABASE_URL=str(location))
        [backup] = (tmp_path / "backups").glob("liarsdice-before-upgrade-*.db")

        with nullcontext(location) if isinstance(location, Path) else postgres.fresh() as back:
            said = await command("restore", str(backup), DATABASE_URL=str(back), **old)
            assert "returned: 1. People forgotten again: 1." in said
            await open_a_duel(DATABASE_URL=str(back), **old)
            assert sql(back, "SELECT MAX(version) FROM migrations") == [(2,)]
            # The backup's marks are still in it, and must not call this new game off.
            assert "playing" in await command("admin", "tables", DATABASE_URL=str(back))
