"""Two real processes on a PostgreSQL server of the test's own, watched as an operator would."""

import signal

import pytest

from tests import postgres
from tests.fakes.discord import FakeDiscord
from tests.pair import Pair, get
from tests.process import Process


@postgres.needed
@pytest.mark.skipif(not postgres.programs(), reason="PostgreSQL's initdb is not installed here")
@pytest.mark.long
async def test_games_finish_through_a_kill_a_freeze_and_a_restart_of_the_database(tmp_path):
    async with Pair(tmp_path) as pair:
        assert [await pair.health(process) for process in (pair.active, pair.standby)] == [
            (200, {"role": "active", "down": []}),
            (200, {"role": "standby", "down": []}),
        ]
        await pair.kill()
        await pair.freeze()
        await pair.restart_database()
        moves, games = await pair.finish()
        assert moves > games >= len(pair.tables)
        assert "Lost the database and its lock" in pair.output
        assert "Cannot use the database (" in pair.output
        assert pair.server.password not in pair.output

        async with Process(
            tmp_path, *pair.fakes, DATABASE_URL=pair.server.url.replace("sesame", "x")
        ) as wrong:
            await wrong.start(wait=False)
            assert await wrong.stop() == 1
        assert "password authentication failed" in wrong.output.splitlines()[-1]


async def test_health_and_metrics_follow_the_games_and_heroku_is_warned_of(tmp_path):
    port = postgres.free_port()
    async with (
        FakeDiscord() as fake,
        Process(tmp_path, fake, LIARSDICE_MONITOR_PORT=str(port)) as process,
    ):
        await process.start()
        await process.says(f"http://127.0.0.1:{port}")
        chat, ann = fake.chat(), fake.person("Ann")
        await ann.command(chat, "start")
        await ann.command(chat, "liar")
        status, metrics = await get(port, "/metrics")
        assert status == 200
        assert {
            "liarsdice_active 1.0",
            'liarsdice_up{connection="discord"} 1.0',
            'liarsdice_tables{phase="lobby"} 1.0',
            'liarsdice_requests_total{outcome="done",platform="discord"} 1.0',
            'liarsdice_requests_total{outcome="refused",platform="discord"} 1.0',
            "liarsdice_request_seconds_count 2.0",
        } <= set(metrics.splitlines())
        assert str(ann.id) not in metrics and str(chat.id) not in metrics

        assert (await get(port, "/healthz"))[0] == 200
        fake.down = True
        await process.says("connecting afresh")
        assert await get(port, "/healthz") == (503, '{"role": "active", "down": ["discord"]}')
        assert await process.stop(signal.SIGTERM) == 0
