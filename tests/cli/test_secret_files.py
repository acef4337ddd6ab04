"""A file that holds a token or a password is made private, or named as a fault."""

import os
import signal
from pathlib import Path

import pytest

from tests.postgres import free_port
from tests.process import Process

from . import command

shell = command.shell
pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
as_root = pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="only root can give a file away")

SERVICE = 10001


def write(name, text, mode):
    Path(name).write_text(text)
    Path(name).chmod(mode)
    return Path(name)


async def faults(shell):
    return [line for line in (await shell.call("doctor")).out.splitlines() if "Other users" in line]


@pytest.mark.parametrize(
    ("name", "text", "variables"),
    [
        ("config.toml", "[telegram]\ntoken = '{token}'", {}),
        ("config.toml", "[telegram]\ntoken = '1:overruled'", {"TELEGRAM_TOKEN": "{token}"}),
        ("config.toml", "[storage]\nurl = 'postgres://ann:SECRET@{server}/dice'", {}),
        (".env", "TELEGRAM_TOKEN={token}", {}),
        (".env", "DATABASE_URL=postgres://{server}/dice?password=SECRET", {}),
        ("token", "{token}", {"TELEGRAM_TOKEN_FILE": "token"}),
        (".pg_service.conf", "[a]\npassword=SECRET", {"DATABASE_URL": "postgres://{server}/dice?service=a"}),
        ("passwords", "*:*:*:*:SECRET", {"DATABASE_URL": "postgres://{server}/dice?passfile=passwords"}),
    ],
)
@pytest.mark.filterwarnings("ignore:password file")
async def test_doctor_names_an_open_file(shell, monkeypatch, tmp_path, name, text, variables):
    values = {"token": shell.fakes["telegram"].token, "server": f"127.0.0.1:{free_port()}"}
    for variable, value in {"HOME": str(tmp_path), **variables}.items():
        monkeypatch.setenv(variable, value.format(**values))
    file = write(name, text.format(**values), 0o644)
    [line] = await faults(shell)
    assert line.startswith("FIX") and f"chmod 600 {file.resolve()}" in line
    file.chmod(0o640)
    assert await faults(shell) == []


async def test_a_file_with_no_secret_may_be_open(shell, monkeypatch):
    monkeypatch.setenv("TELEGRAM_TOKEN", shell.fakes["telegram"].token)
    write("config.toml", "[discord]\ntoken = ''\n[table]\nturn_seconds = 30", 0o644)
    assert await faults(shell) == []


async def test_a_secret_on_a_read_only_mount_is_no_fault(shell, monkeypatch):
    write("token", shell.fakes["telegram"].token, 0o444)
    monkeypatch.setenv("TELEGRAM_TOKEN_FILE", "token")
    assert len(await faults(shell)) == 1
    read_only = os.statvfs_result((*os.statvfs("token")[:8], os.ST_RDONLY, 255))
    monkeypatch.setattr(os, "statvfs", lambda path: read_only)
    assert await faults(shell) == []


@as_root
async def test_a_service_that_reads_the_config_as_its_group_is_not_locked_out(shell):
    token = shell.fakes["telegram"].token
    file = write("config.toml", f"[telegram]\ntoken = '{token}'", 0o644)
    os.chown(file, 0, SERVICE)
    [line] = await faults(shell)
    assert "chmod 640" in line
    await shell.call("setup", typed=token)
    assert (file.stat().st_gid, file.stat().st_mode & 0o777) == (SERVICE, 0o640)


async def test_the_running_bot_makes_its_own_files_private(shell, tmp_path):
    telegram = shell.fakes["telegram"]
    files = {
        write("config.toml", "[telegram]\ntoken = '1:overruled'", 0o664): 0o600,
        write(".env", "TELEGRAM_TOKEN=1:overruled", 0o640): 0o640,
    }
    if os.geteuid() == 0:
        os.chown(write("token", "1:overruled", 0o644), SERVICE, SERVICE)
        files[Path("token")] = 0o644
    async with Process(tmp_path, telegram, TELEGRAM_TOKEN_FILE="token") as bot:
        await bot.start()
        await bot.stop(signal.SIGTERM)
    assert {file: file.stat().st_mode & 0o777 for file in files} == files
    assert bot.output.count("Other users") == (Path("token") in files)
