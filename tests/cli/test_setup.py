"""`liarsdice setup`, against the fakes."""

import os
import tomllib
from pathlib import Path

import pytest

from . import command

shell = command.shell

CONFIG = Path("config.toml")
each_platform = pytest.mark.parametrize("platform", ["discord", "telegram"])


async def test_both_tokens_are_checked_and_saved_privately(shell):
    discord, telegram = shell.fakes.values()
    Path("config.toml.new").touch(mode=0o644)
    result = await shell.call("setup", typed=f' Bot {discord.token} \n"{telegram.token}"\n')
    assert (result.status, result.err) == (0, "")
    saved = tomllib.loads(CONFIG.read_text())
    assert saved == {"discord": {"token": discord.token}, "telegram": {"token": telegram.token}}
    assert discord.application_id in result.out and telegram.username in result.out
    assert discord.token not in result.out and telegram.token not in result.out
    assert [*Path().iterdir()] == [CONFIG]
    assert os.name == "nt" or CONFIG.stat().st_mode & 0o777 == 0o600


@each_platform
async def test_the_rest_of_a_config_is_kept(shell, platform):
    text = f'# Zoë’s bot\n[{platform}]\ntoken = "old" # secret\n\n[table]\nturn_seconds = 30\n'
    token, path = shell.fakes[platform].token, Path("mine.toml")
    path.write_text(text, encoding="utf-16", newline="\r\n")
    result = await shell.call("setup", "--config", "mine.toml", typed=token)
    assert path.read_text(encoding="utf-8") == text.replace("old", token)
    assert "liarsdice run --config mine.toml" in result.out


@each_platform
async def test_a_rejected_token_is_not_saved_or_shown(shell, platform):
    token = shell.fakes[platform].token[:-1] + "X"
    result = await shell.call("setup", typed=token)
    assert f"{platform.title()} rejected the token" in result.refusal
    assert token not in result.out + result.err and not CONFIG.exists()


@each_platform
async def test_a_platform_that_is_down(shell, platform):
    fake = shell.fakes[platform]
    fake.down = True
    line = (await shell.call("setup", typed=fake.token)).refusal
    assert "could not be reached" in line and fake.token not in line


@pytest.mark.parametrize(
    ("typed", "cause"), [("", "no token"), ("https://x/y", "token alone"), ("12:tøken", "token alone")]
)
async def test_what_is_not_a_token_is_sent_nowhere(shell, typed, cause):
    assert cause in (await shell.call("setup", typed=typed)).refusal
    assert not any(fake.requests for fake in shell.fakes.values()) and not CONFIG.exists()


async def test_a_config_that_cannot_be_written(shell):
    result = await shell.call("setup", "--config", "missing/config.toml", typed=shell.fakes["telegram"].token)
    assert "cannot write" in result.refusal


@pytest.mark.parametrize(
    ("platform", "default"), [("discord", "the app's owner on Discord"), ("telegram", "none")]
)
async def test_it_asks_how_players_can_reach_you_and_offers_the_self_test(shell, platform, default):
    token = shell.fakes[platform].token
    result = await shell.call("setup", typed=f"{token}\n\n{token}\n{'x' * 201}\nme@example.org\nn\n")
    assert f"Enter for {default}" in result.out and "looks like a token" in result.out and "200" in result.out
    assert tomllib.loads(CONFIG.read_text())["privacy"] == {"contact": "me@example.org"}
    assert "Run it now?" in result.out and "liarsdice selftest" in result.out and result.status == 0
