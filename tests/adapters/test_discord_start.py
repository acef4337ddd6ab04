"""What can go wrong at a start, and what the log and `doctor` say about it."""

import os
import shutil
import sys

import pytest

from tests.cli import command
from tests.fakes.discord.network import Proxy, self_signed
from tests.world import World

shell = command.shell

COMMANDS, EMOJIS = r"/applications/\d+/commands", r"/applications/\d+/emojis"


@pytest.fixture
async def doctor(shell, monkeypatch):
    """Gives the lines that are not ok."""

    async def faults():
        for name, value in shell.fakes["discord"].env.items():
            monkeypatch.setenv(name, value)
        result = await shell.call("doctor")
        assert result.status == ("FIX" in result.out)
        return "\n".join(line for line in result.out.splitlines() if not line.startswith("ok "))

    return faults


@pytest.fixture
def tls(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    return self_signed(tmp_path)


@pytest.fixture
def trust(tls, monkeypatch):
    def forget_roots():
        if network := sys.modules.get("adapters.common.network"):
            network._tls.cache_clear()

    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SSL_CERT_FILE", str(tls[1]))
    forget_roots()
    yield
    forget_roots()


@pytest.mark.parametrize(("status", "code", "wait"), [(429, 30034, 600), (503, 0, 10), (403, 50001, 10)])
async def test_play_does_not_wait_for_the_commands_to_be_taken(on_discord, caplog, status, code, wait):
    world, fake = on_discord, on_discord.fake
    first, _ = await world.game("Ann", "Bob")
    await world.stop()
    fake.fail("PUT", COMMANDS, status, code, retry_after=wait)
    await world.start(wait=False)
    await fake.until(lambda: fake.identifies == 2, 2)
    await world.connected()
    await first.tap("2x2")
    assert await world.moves() == ["2x2"]
    assert "did not take the commands" in caplog.text and "cannot be reached" not in caplog.text
    world.clock.time += wait
    await world.wait(1)
    assert [request.status for request in fake.requests if request.method == "PUT"] == [200, status, 200]


async def test_play_does_not_wait_for_a_registration_that_hangs(on_discord):
    world, fake = on_discord, on_discord.fake
    await world.stop()
    gate = fake.hold("PUT", COMMANDS)
    await world.start(wait=False)
    await fake.until(lambda: gate.waiting and fake.identifies == 2, 2)
    await world.player("Ann").person.command(world.chat, "start")
    await fake.until(lambda: world.chat.messages)
    gate.release()


async def test_a_failed_upload_of_the_emojis_is_tried_again(on_discord):
    world, fake = on_discord, on_discord.fake
    await world.stop()
    fake.emojis.pop()
    fake.fail("POST", EMOJIS, 503)
    await world.start()
    assert len(fake.emojis) == 17
    await world.wait(10)
    assert len(fake.emojis) == 18
    first, _ = await world.game("Ann", "Bob")
    assert ":die" in first.dms[-1].text


async def test_everything_goes_through_the_proxy(on_discord, tls, trust, monkeypatch):
    world, fake = on_discord, on_discord.fake
    await world.stop()
    await fake.secure(tls[0])
    world.environ |= fake.env
    fake.callers.clear()
    async with Proxy(fake.port) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", proxy.url)
        await world.start(wait=False)
        await fake.until(lambda: proxy.tunnels, 2)
        await world.connected()
        first, second = await world.game("Ann", "Bob")
        await first.tap("2x2")
        await second.tap("Liar!")
        await world.stop()
        assert {"channels", "interactions", "webhooks"} <= {each.path.split("/")[1] for each in fake.requests}
        assert fake.callers <= proxy.tunnels


async def test_doctor_goes_through_the_proxy(shell, doctor, tls, trust, monkeypatch):
    fake = shell.fakes["discord"]
    await fake.secure(tls[0])
    async with Proxy(fake.port) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", proxy.url)
        said = await doctor()
        assert proxy.tunnels and fake.callers <= proxy.tunnels
        assert (said, fake.gateway.connections, fake.identifies) == ("", 1, 0)


async def test_a_certificate_that_cannot_be_verified_is_named(shell, doctor, tls, tmp_path, caplog):
    fake = shell.fakes["discord"]
    await fake.secure(tls[0])
    said = await doctor()
    assert "certificate cannot be verified" in said and "api_url" not in said
    world = World(tmp_path, ["discord"], **fake.env)
    await world.start(wait=False)
    await world.until(lambda: "trying again" in caplog.text)
    await world.stop()
    assert "certificate cannot be verified" in caplog.text


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "/users/@me"), ("GET", "/oauth2/applications/@me"), ("PUT", COMMANDS)]
)
async def test_a_refused_call_is_named(shell, doctor, tmp_path, caplog, method, path):
    fake = shell.fakes["discord"]
    fake.fail(method, path, 403, 40333, times=None)
    said = await doctor()
    world = World(tmp_path, ["discord"], **fake.env)
    await world.start(wait=False)
    await world.until(lambda: "trying again" in caplog.text)
    await world.stop()
    for words in (said, caplog.text):
        assert f"answered 403 to {method}" in words and "40333" in words
        assert "be reached" not in words and "api_url" not in words


async def test_doctor_tries_the_gateway(shell, doctor):
    shell.fakes["discord"].gateway.refusing = True
    assert "gateway could not be reached (it answered 503)" in await doctor()


def installs(*scopes):
    return {"oauth2_install_params": {"scopes": ["applications.commands", *scopes], "permissions": "0"}}


@pytest.mark.parametrize(
    ("types", "more", "advice"),
    [
        ({"0": installs(), "1": installs()}, {}, "add the scope `bot`"),
        ({"0": {}}, {"install_params": installs()["oauth2_install_params"]}, "add the scope `bot`"),
        ({"1": installs()}, {}, "tick Guild Install"),
        ({"0": installs("bot"), "1": installs()}, {}, ""),
        ({"0": installs()}, {"custom_install_url": "https://example.invalid/add"}, ""),
        ({"0": {}, "1": {}}, {}, ""),  # Install Link is set to None.
        ({"0": {"oauth2_install_params": None}}, {}, ""),
    ],
)
async def test_doctor_checks_the_install_settings(shell, doctor, types, more, advice):
    shell.fakes["discord"].application = {"integration_types_config": types, **more}
    said = await doctor()
    assert advice in said and bool(said) == bool(advice)


@pytest.mark.parametrize("enabled", [False, True])
async def test_user_installs_are_registered_if_enabled_and_else_only_suggested(shell, doctor, enabled):
    fake = shell.fakes["discord"]
    if enabled:
        fake.allow_user_installs()
    assert await doctor() == ""
    assert ("tick User Install" in (await shell.call("doctor")).out) != enabled
    reach = fake.commands[0]["integration_types"], fake.commands[0]["contexts"]
    assert reach == (([0, 1], [0, 1, 2]) if enabled else ([0], [0, 1]))


async def test_setup_saves_the_token_of_an_app_with_the_portals_defaults(shell):
    fake = shell.fakes["discord"]
    fake.application = {"integration_types_config": {"0": installs()}}
    result = await shell.call("setup", typed=fake.token)
    assert result.status == 0 and "Saved in" in result.out and "add the scope `bot`" in result.out
