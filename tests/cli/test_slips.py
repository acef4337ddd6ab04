"""A setting that is written or saved in an odd way is understood or named, and never misread."""

from pathlib import Path

import pytest

from adapters.cli.service.config import load

from . import command

shell = command.shell


async def database_named_by_doctor(shell):
    [line] = [line for line in (await shell.call("doctor")).out.splitlines() if "will be created" in line]
    return Path(line.removeprefix("ok   Database ").removesuffix(" will be created at the first start")).name


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("config.toml", '[backup]\nfolder = "Копии"'.encode("cp1251")),
        ("config.toml", '[storage]\nurl = "données.db" # '.encode() + b"\xe9"),
        ("config.toml", '[storage]\nurl = "données.db"'.encode("cp1252")),
        (".env", "\nLIARSDICE_STORAGE_URL=ボット.db".encode("shift_jis")),
    ],
)
async def test_a_file_in_a_code_page_is_named(shell, name, content):
    Path(name).write_bytes(content)
    line = (await shell.call("run")).refusal
    assert name in line and "line 2" in line and "save it as UTF-8" in line


async def test_a_record_in_a_code_page_is_named(shell):
    Path("game.json").write_bytes('{"players": ["Иван"]}'.encode("cp1251"))
    result = await shell.call("replay", "game.json")
    assert result.status == 1 and "save it as UTF-8" in result.out + result.err


@pytest.mark.parametrize(
    "value", ["games.db   # on the big disk", '"games.db" #big', "games.db\t#", "'games.db'"]
)
async def test_a_comment_that_docker_passes_on_is_dropped(shell, monkeypatch, value):
    monkeypatch.setenv("LIARSDICE_STORAGE_URL", value)
    assert await database_named_by_doctor(shell) == "games.db"


@pytest.mark.parametrize("value", ["disk #2/games.db", "games.db# on the big disk"])
async def test_a_hash_that_may_be_a_comment_is_named(shell, monkeypatch, value):
    monkeypatch.setenv("LIARSDICE_STORAGE_URL", value)
    assert "LIARSDICE_STORAGE_URL has a # that may begin a comment" in (await shell.call("run")).refusal


def test_any_setting_may_have_a_comment_and_a_hash_may_be_meant(shell):
    config = load(
        None,
        {
            "DISCORD_TOKEN": "abc # mine",
            "LIARSDICE_CHIPS_STAKES": "false  # for now",
            "LIARSDICE_CHIPS_START": " # not yet",
            "LIARSDICE_BACKUP_FOLDER": "'disk # 2'  # the big one",
            "LIARSDICE_PRIVACY_CONTACT": "Ask in #help",
        },
    )
    assert (config.tokens, config.chips.stakes, config.chips.start) == (["abc"], False, 1000)
    assert (config.backup.folder, config.privacy.contact) == ("disk # 2", "Ask in #help")


@pytest.mark.parametrize("name", ["games.db # big", "$HOME.db"])
def test_a_database_that_already_has_an_odd_name_is_kept(shell, name):
    Path("etc").mkdir()
    for file in (name, "config.toml"):
        Path("etc", file).touch()
    assert load(Path("etc/config.toml"), {"DATABASE_URL": name}).database.name == name


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("LIARSDICE_BACKUP_FOLDER", "$HOME/copies", "not expanded"),
        ("DATABASE_URL", "${{Postgres.DATABASE_URL}}", "not expanded"),
        ("LIARSDICE_BACKUPS_DAILY", "true", "did you mean LIARSDICE_BACKUP_DAILY?"),
        ("LIARSDICE_TURN_SECONDS", "30", "did you mean LIARSDICE_TABLE_TURN_SECONDS?"),
        ("LIARS_DICE_STORAGE_URL", "games.db", "did you mean LIARSDICE_STORAGE_URL?"),
        ("LIARSDICE_DB", "games.db", "no setting"),
    ],
)
@pytest.mark.parametrize("in_dotenv", [False, True])
async def test_a_doubtful_variable_is_named(shell, monkeypatch, name, value, cause, in_dotenv):
    if in_dotenv:
        Path(".env").write_text(f"{name}={value}")
    else:
        monkeypatch.setenv(name, value)
    line = (await shell.call("run")).refusal
    assert name in line and cause in line


def test_what_kubernetes_sets_for_a_service_is_no_setting(shell):
    environ = {"LIARSDICE_DB_SERVICE_HOST": "10.0.0.1", "LIARSDICE_SERVICE_PORT_HTTP": "80"}
    environ |= {
        "LIARSDICE_MONITOR_PORT": "tcp://10.0.0.1:80",
        "LIARSDICE_MONITOR_PORT_80_TCP_ADDR": "10.0.0.1",
    }
    assert load(None, environ) == load(None, {})


@pytest.mark.parametrize(
    "text",
    [
        "DATABASE_URL: games.db",
        "DATABASE_URL='games.db",
        "set LIARSDICE_STORAGE_URL=games.db",
        "LIARSDICE_CHIPS_STAKES",
        'OTHER="unclosed\nDATABASE_URL=games.db\nMORE=closed"',
    ],
)
async def test_a_bad_line_of_ours_in_dotenv_stops_every_command(shell, text):
    Path(".env").write_text(text)
    assert ".env, line" in (await shell.call("status")).refusal


async def test_a_dotenv_that_cannot_be_read_stops_every_command(shell):
    Path(".env.txt").write_text("DATABASE_URL=games.db")
    assert "rename it to .env" in (await shell.call("status")).refusal
    Path(".env").symlink_to("unmounted/.env")
    assert "cannot read .env" in (await shell.call("status")).refusal


async def test_the_lines_of_other_programs_are_left_alone(shell):
    Path(".env").write_text(
        "TEST_DATABASE_URL=a.db\nnot ours\nCOPY=${DATABASE_URL}\n# DATABASE_URL: old\nDATABASE_URL=games.db\n"
    )
    assert await database_named_by_doctor(shell) == "games.db"
    assert ".env, line" not in (await shell.call("doctor")).out
