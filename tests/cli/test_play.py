"""`liarsdice play` on a pipe. Its dice are not seeded, so these hold for any dice."""

import os
import re
import subprocess
import sys
import threading
from collections import defaultdict
from contextlib import contextmanager

import pytest

from tests.database import sql
from tests.features import needs

from . import command

shell = command.shell


@contextmanager
def playing(*options):
    """Gives a function that types a line and returns what is printed up to the next prompt."""
    with subprocess.Popen(
        [command.PROGRAM, "play", "--name", "[b]Ann", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:

        def enter(line):
            if line is not None:
                process.stdin.write(f"{line}\n".encode())
                process.stdin.flush()
            text = b""
            while not text.endswith(b"\n> "):
                text += (more := process.stdout.read1())
                assert more, text.decode()
            return text.decode()

        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        try:
            yield enter
            process.communicate(b"quit\n")
        finally:
            watchdog.cancel()
            process.kill()
    assert process.returncode == 0


def buttons(screen):
    """Keys by label."""
    under = screen.rpartition("╯")[2]
    return {label.strip(): key for key, label in re.findall(r"(?:^|  )([a-z]+)\) (.+?)(?=  |$)", under, re.M)}


def by_key(keys):
    return keys.get("Liar!") or keys.get("Next round", "a")


def by_typing(keys):
    if "Next round" in keys:
        return ""
    first = next((label for label, key in keys.items() if key == "a"), "")
    return "liar" if "Liar!" in keys else first.replace("[", "").replace("]", "s").upper() + "."


@pytest.mark.parametrize("options", ["classic dice=2", "poker chips=2", "duel", "perudo dice=2"])
async def test_a_game_by_keys_and_a_rematch_by_typing(shell, options):
    with playing(*options.split()) as enter:
        lobby = enter(None)
        for choose, start in ((by_key, "a"), (by_typing, "")):
            assert "[b]Ann (host)" in lobby
            screen = enter(start)
            while "Rematch" not in (keys := buttons(screen)):
                assert keys, screen
                screen = enter(choose(keys))
            assert "wins!" in screen
            lobby = enter("rematch")


async def test_mistakes_are_answered_and_cost_nothing(shell):
    with playing() as enter:
        enter(None)
        keys = buttons(enter("Start"))
        assert "from 1 to 10" in enter("11 4s")
        assert "3 4" in enter("9 9")
        assert "quit" in enter("q")
        assert "Did you mean" in enter("/liarsdice hlep")
        assert "Your dice" in enter("/dice")
        assert "A game is on here" in enter("poker")
        assert buttons(enter("")) == keys


async def test_a_key_that_is_not_a_bid_keeps_its_meaning(shell):
    meanings = defaultdict(set)
    with playing("perudo", "dice=2") as enter:
        enter(None)
        screen = enter("")
        while "Rematch" not in (keys := buttons(screen)):
            for label, key in keys.items():
                meanings[key].add("a bid" if label[0].isdecimal() else "a menu" if "…" in label else label)
            screen = enter(by_key(keys))
    assert [key for key, labels in meanings.items() if len(labels) > 1] == []


async def test_a_reroll_by_keys(shell):
    with playing("poker", "chips=99") as enter:
        enter(None)
        keys = buttons(enter(""))
        while "Reroll…" not in keys:
            keys = buttons(enter(keys.get("Take the cup") or by_key(keys)))
        dice = re.findall(r"(\w)\) \[\d\] keep", enter(keys["Reroll…"]))
        enter(dice[0])
        assert "rerolled 2" in enter(buttons(enter(dice[4]))["Reroll these"])


async def test_bare_liarsdice_with_no_token_plays_until_the_input_ends(shell, tmp_path):
    result = shell.run(typed="\n")
    assert (result.status, result.err) == (0, "")
    assert "liarsdice setup" in result.out and "Your dice" in result.out
    assert not [*tmp_path.iterdir()]


@pytest.mark.parametrize(("option", "advice"), [("dice=9", "from 1 to 5"), ("stake=5", "no stake")])
async def test_bad_options_end_it(shell, option, advice):
    result = await shell.call("play", option)
    assert result.status == 2 and advice in result.out


@needs("daily")
@pytest.mark.long
async def test_the_puzzle_is_played_by_keys_and_enter_leads_back(shell):
    with playing() as enter:
        screen = enter(buttons(enter(None))["🧩 Daily puzzle"])
        for number in range(1, 6):
            assert f"{number}/5" in screen and "Which move" in screen
            assert "Type a letter" in enter("2 6")
            assert "Only your choice is scored" in enter("l")
            screen = enter("")
        assert "Streak: 1 day" in screen and "Share" in buttons(screen)
        assert "Start" in buttons(enter(""))


@needs("crew")
@pytest.mark.skipif(sys.platform != "linux", reason="It uses a pseudo-terminal and XDG_DATA_HOME.")
async def test_someone_at_a_keyboard_keeps_their_progress_but_not_their_game(shell, tmp_path):
    def sit_down(typed, *options):
        ours, theirs = os.openpty()
        os.write(ours, typed.encode())
        environ = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
        done = subprocess.run(
            [command.PROGRAM, "play", *options], stdin=theirs, capture_output=True, env=environ, timeout=60
        )
        os.close(ours), os.close(theirs)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout.decode()

    assert "Your dice" in sit_down("\nquit\n")
    assert sql(tmp_path / "liarsdice" / "play.db", "SELECT id FROM tables") == []
    sql(tmp_path / "liarsdice" / "play.db", "INSERT INTO crew VALUES ('terminal:me', 'pip', 1, 0)")
    again = sit_down("stats\nquit\n", "perudo")
    assert "Perudo" in again and "1 of 8 beaten" in again
