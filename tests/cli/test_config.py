import os
import re
import tomllib
from pathlib import Path

import pytest

from adapters.cli.files import Problem
from adapters.cli.service.config import KEYS, Config, load, shown

from . import command

shell = command.shell

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"
TOKEN = "7000000001:made-up_SECRETSECRETSECRETSECRET"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def loaded(text, encoding="utf-8", **environ):
    Path("config.toml").write_bytes(text.encode(encoding))
    return load(None, environ)


def test_the_example_explains_every_key_and_holds_the_defaults():
    text = EXAMPLE.read_text(encoding="utf-8")
    assert [f"{section}.{key}" for section, table in tomllib.loads(text).items() for key in table] == [*KEYS]
    assert len(re.findall(r"^# .+\n\w+ = ", text, re.M)) == len(KEYS)
    assert load(EXAMPLE, {}) == load(None, {}) == Config()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_as_notepad_saves_it(encoding):
    config = loaded("[storage]\r\nurl = 'C:\\Zoë\\dice.db'\r\n[table]\r\nturn_seconds = 30", encoding)
    assert (config.storage.url, config.table.turn_seconds) == ("C:\\Zoë\\dice.db", 30)


def test_as_it_is_copied_from_a_web_page():
    assert loaded("[privacy]\n\xa0contact\xa0=\xa0'Ask\xa0Ann'").privacy.contact == "Ask Ann"
    Path("a\xa0b.db").touch()
    assert loaded("[storage]\n\xa0url\xa0=\xa0'a\xa0b.db'").storage.url == "a\xa0b.db"


@pytest.mark.parametrize("pasted", [" {} ", "Bot {}", "bot{}", '"{}"', "“Bot {}”", "\u200b{}\xa0"])
def test_a_token_as_it_is_pasted(pasted):
    text = pasted.format(TOKEN)
    config = loaded(f"[telegram]\ntoken = '{text}'", DISCORD_TOKEN=f"{text}\r\n")
    assert config.tokens == [TOKEN, TOKEN]
    assert "SECRET" not in repr(config)


def test_the_environment_wins_and_our_own_names_win_in_it():
    text = "[discord]\ntoken = 'file'\n[table]\nturn_seconds = 30"
    assert loaded(text, DISCORD_TOKEN=" ", LIARSDICE_PORT="80").discord.token == "file"
    assert loaded(text, DISCORD_TOKEN="alias").discord.token == "alias"
    assert loaded(text, LIARSDICE_DISCORD_TOKEN="own", DISCORD_TOKEN="alias").discord.token == "own"
    config = loaded(
        text, LIARSDICE_TABLE_TURN_SECONDS="45 ", LIARSDICE_CHIPS_STAKES="Off", DATABASE_URL="a.db"
    )
    assert (config.table.turn_seconds, config.chips.stakes) == (45, False)
    assert config.database == Path("a.db").resolve()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"[telegram]\ntokn = '{TOKEN}'", "did you mean telegram.token?"),
        (f"[telegarm]\ntoken = '{TOKEN}'", "did you mean telegram.token?"),
        (f"token = '{TOKEN}'", "discord.token or telegram.token"),
        (f"[telegram]\n'{TOKEN}' = 1", "no setting"),
        (f"[telegram]\ntoken = {TOKEN}", "line 2"),
        (f"[telegram]\ntoken = “{TOKEN}”", "straight quotes"),
        (f"[telegram]\ntoken = '{TOKEN}", "line 2"),
        (f"[telegram]\ntoken = ''\ntoken = '{TOKEN}'", "twice"),
        (f"[telegram]\ntoken = '<{TOKEN}>'", "telegram.token must be"),
        (f"[telegram]\ntoken = ['{TOKEN}']", "telegram.token must be"),
        (f"[telegram]\napi_url = '{TOKEN}'", "telegram.api_url must be"),
        ('[storage]\nurl = "C:\\Users\\dice.db"', "single quotes"),
        ('[storage]\nurl = "D:\\bots\\new.db"', "single quotes"),
        ("[storage]\nurl = 'my\xa0games.db'", "no-break space"),
        ("[storage]\nurl = '\u202agames.db'", "invisible character"),
        ("```toml\n[table]\n```", "backticks"),
        ("[table]\nturn_seconds = 14", "from 15 to 86400"),
        ("[table]\nturn_seconds = true", "from 15 to 86400"),
        ("[table]\nreveal_seconds = nan", "from 0 to 30"),
        ("[chips]\nstakes = 'maybe'", "true or false"),
        ("[table]\ngame = 'chess'", "one of classic"),
        ("[table]\nlanguage = 'Spanish'", "one of de, en, es"),
        ("[chips]\nfloor = -1", "from 0 to"),
        ("[log]\nlevel = 'trace'", "debug, info, warning or error"),
        ("x = " + "[" * 5000, "line 1"),
        ("x = " + "9" * 5000, "line 1"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_gets_one_line_without_the_token(text, cause):
    with pytest.raises(Problem) as problem:
        loaded(text)
    [line] = str(problem.value).splitlines()
    assert cause in line and "config.toml" in line and "SECRET" not in line


@pytest.mark.parametrize(
    ("name", "cause"),
    [("LIARSDICE_DISCORD_TOKN", "LIARSDICE_DISCORD_TOKEN?"), ("LIARSDICE_TABLE_TURN_SECONDS", "from 15 to")],
)
def test_a_mistake_in_the_environment_names_the_variable(name, cause):
    with pytest.raises(Problem) as problem:
        load(None, {name: TOKEN})
    assert name in str(problem.value) and cause in str(problem.value) and "SECRET" not in str(problem.value)


async def test_run_says_in_a_line_why_it_cannot(shell):
    line = shell.run("run").refusal
    assert "BotFather" in line and "liarsdice setup" in line
    assert "cannot read other.toml" in (await shell.call("run", "--config", "other.toml")).refusal
    Path("config.toml.txt").touch()
    assert "rename it" in (await shell.call("run")).refusal
    Path("config.toml").write_text("[table]\nturn_secs = 30")
    assert "turn_seconds" in (await shell.call()).refusal


@pytest.mark.parametrize(
    ("url", "where"),
    [
        ("postgres://ann:SECRET@db.example:5432/dice", "db.example:5432/dice"),
        (" postgresql://ann:SECRET%40@db.example/dice?sslmode=require\n", "db.example/dice"),
        ("postgresql+asyncpg://db.example/dice?user=ann@work&password=SECRET", "db.example/dice"),
        ("postgres:///dice?host=/run/postgresql", "/dice"),
    ],
)
def test_a_database_url_is_shown_without_its_password(url, where):
    config = load(None, {"DATABASE_URL": url})
    assert shown(config.database) == f"postgres://{where}"
    assert "SECRET" not in repr(config) + repr(config.database)


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("postgres://ann:SECRET@x@127.0.0.1:9/dice", "%40"),
        ("postgres://ann:9/SECRET@127.0.0.1:9/dice", "%2F"),
        ("postgres://ann:SECRET/x=@127.0.0.1:9/dice", "%2F"),
        ("postgres://ann:SECRET#@127.0.0.1:9/dice", "%23"),
        ("postgres://ann:SECRET", "not valid"),
        ("postgres://ann:SECRET@127.0.0.1:9/dice?sslmode=maybe", "not valid"),
        ("postgres://ann:SECRET@127.0.0.1:9/dice?sslmode=verify-full&sslrootcert=none", "certificate"),
        ("postgres:ann:SECRET@127.0.0.1:9/dice", "postgres://USER"),
        ("host=127.0.0.1 password=SECRET", "postgres://USER"),
        ("mysql://ann:SECRET@127.0.0.1:9/dice", "postgres://USER"),
    ],
)
async def test_a_bad_database_url_gets_one_line_without_its_password(shell, monkeypatch, url, advice):
    monkeypatch.setenv("DATABASE_URL", url)
    line = (await shell.call("backup", "copy.db")).refusal
    assert advice in line and "SECRET" not in line


def test_dotenv_is_below_the_config_and_the_environment_and_each_source_is_known():
    Path(".env").write_text(
        "# tokens\nexport DISCORD_TOKEN='dotenv' # mine\ntelegram_token = \"dotenv\"\nnot ours at all\n"
        "DATABASE_URL=postgres://ann:pa${ss}@db.example/dice\n",
        encoding="utf-16",
        newline="\r\n",
    )
    config = loaded("[discord]\ntoken = ''\n[telegram]\ntoken = 'file'")
    assert config.tokens == ["dotenv", "file"] and "pa${ss}" in config.database
    config = load(None, {"TELEGRAM_TOKEN": "variable"})
    assert config.origin.of("discord.token") == "DISCORD_TOKEN in .env"
    assert config.origin.of("telegram.token") == (
        "TELEGRAM_TOKEN, which overrules config.toml and TELEGRAM_TOKEN in .env"
    )


@pytest.mark.parametrize(
    "line", ["TELEGRAM_TOKEN: {}", "set TELEGRAM_TOKEN={}", "TELEGRAM_TOKEN='{}", "$env:TELEGRAM_TOKEN={}"]
)
async def test_a_line_of_dotenv_that_cannot_be_read_is_named(shell, line):
    Path(".env").write_text(f"OTHER=1\n\n{line.format(TOKEN)}\n")
    refusal = (await shell.call("run")).refusal
    assert ".env, line 3" in refusal and "TELEGRAM_TOKEN=value" in refusal and "SECRET" not in refusal


def test_a_token_in_a_file():
    Path("secret").write_text(f"{TOKEN}\r\n", encoding="utf-8-sig")
    Path("empty").touch()
    assert (
        load(None, {"TELEGRAM_TOKEN_FILE": "secret", "LIARSDICE_DISCORD_TOKEN_FILE": "secret"}).tokens
        == [TOKEN] * 2
    )
    for name, cause in {TOKEN: "must name a file", "empty": "empty file"}.items():
        with pytest.raises(Problem, match=cause) as problem:
            load(None, {"TELEGRAM_TOKEN_FILE": name})
        assert "SECRET" not in str(problem.value)


def test_quotes_that_docker_keeps_are_dropped_unless_a_database_was_named_with_them():
    environ = {"DATABASE_URL": '"games.db"', "LIARSDICE_CHIPS_START": "'50'", "DISCORD_TOKEN": '""'}
    config = load(None, environ)
    assert (config.database.name, config.chips.start, config.tokens) == ("games.db", 50, [])
    if os.name == "posix":
        Path('"games.db"').touch()
        assert load(None, environ).database.name == '"games.db"'


def test_a_relative_path_is_beside_the_config():
    (file := Path("etc/config.toml")).parent.mkdir()
    file.write_text("[backup]\nfolder = 'copies'")
    Path("etc/.env").write_text("DISCORD_TOKEN=beside")
    config = load(file, {})
    assert (config.database, config.backups.folder) == (
        Path("etc/liarsdice.db").resolve(),
        Path("etc/copies").resolve(),
    )
    assert config.tokens == ["beside"]


async def test_setup_and_doctor_say_which_token_wins(shell, monkeypatch):
    token = shell.fakes["telegram"].token
    monkeypatch.setenv("TELEGRAM_TOKEN", TOKEN)
    assert "until you unset TELEGRAM_TOKEN" in (await shell.call("setup", typed=token)).out
    assert "from TELEGRAM_TOKEN, which overrules config.toml" in (await shell.call("doctor")).out
