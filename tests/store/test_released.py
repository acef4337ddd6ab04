"""A database from each released schema, taken in mid-storm, must open and play on.

After adding a migration, `python -m tests.store.test_released` writes the file for the new schema.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import faults
from bot.store.migrations import MIGRATIONS
from tests.simulation.chaos import Chaos
from tests.simulation.stage import Stage

FOLDER = Path(__file__).parent / "released"


@pytest.mark.parametrize("schema", range(1, len(MIGRATIONS) + 1))
async def test_its_live_games_are_played_to_the_end(tmp_path, schema, errors):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as database:
        database.executescript((FOLDER / f"{schema}.sql").read_text("utf-8"))
    async with Stage(path, seed=99) as stage:
        live = await stage.drafts("phase = 'playing'")
        assert len({draft.table.rules.game for draft in live}) >= 3
        await Chaos(stage).calm()
        for table in (draft.table for draft in live if not draft.table.solo):  # a solo game has no clock
            assert (await stage.store.load(table.id)).table.reason == "won"
        assert len(await stage.drafts("phase = 'over'")) > len(live)
        stage.assert_chips_add_up()
    assert await faults(path) == []


async def write():
    for seed in range(100):
        with tempfile.TemporaryDirectory() as folder:
            async with Stage(path := Path(folder, "new.db"), seed) as stage:
                await Chaos(stage).storm(games=14)
                if len({draft.table.rules.game for draft in await stage.drafts("phase = 'playing'")}) >= 3:
                    with (
                        closing(sqlite3.connect(path)) as database,
                        (FOLDER / f"{len(MIGRATIONS)}.sql").open("x", encoding="utf-8") as file,
                    ):
                        file.writelines(f"{line}\n" for line in database.iterdump())
                    return


if __name__ == "__main__":
    asyncio.run(write())
