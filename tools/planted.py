"""Plant bugs, one at a time, in a copy of the project, and check that the tests catch each.

python -m tools.planted
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
# Each is a list of (file, text, its replacement).
BUGS = {
    "announce before commit": [
        (
            "bot/coordinator/core/work.py",
            "await core.store.save(core.clock.now(), *changes, request=unit.request, writes=unit.writes)",
            "saving = __import__('asyncio').ensure_future(\n"
            "                core.store.save(core.clock.now(), *changes, request=unit.request,"
            " writes=unit.writes))\n"
            "            if not any(draft.moves for draft in drafts):\n"
            "                await saving",
        )
    ],
    "skip the turn check": [
        ("bot/coordinator/tables/turns.py", "if seat != table.view.turn:", "if False:"),
        ("bot/rules/referee.py", "if seat not in (None, mover):", "if False:"),
    ],
    "time out without catching up": [
        (
            "bot/coordinator/core/connections.py",
            "return all(await asyncio.gather(*map(heard, addresses)))",
            "return True",
        )
    ],
    "time out a turn that only others saw": [
        ("bot/table/state.py", " if self.may_time_out_unseen(seat) or seat.computer else None", ""),
        ("bot/table/state.py", " and not seat.outside_since]", "]"),
        ("bot/coordinator/tables/unseen.py", "if not (unseen := _unseen(table)) or", "if True or"),
    ],
    "leak a die": [
        (
            "bot/coordinator/delivery/writer.py",
            "    if fresh and named.people",
            "    if isinstance(change, Draft) and drawn.on_turn and change.secrets.cups[0]:\n"
            "        screen = replace(screen, footer=(screen.footer, f' {change.secrets.cups[0][0]}'))\n"
            "    if fresh and named.people",
        )
    ],
}
# Chosen so that what fails is a test of that very promise, not a bystander.
TESTS = {
    "announce before commit": "test_a_locked_database_refuses_the_move_and_recovers",
    "skip the turn check": "test_only_the_player_on_turn_can_move",
    "time out without catching up": "test_a_tap_that_waits_behind_a_hung_call_is_not_timed_out",
    "time out a turn that only others saw": "test_games_survive_random_faults",
    "leak a die": "test_what_others_see_does_not_depend_on_the_dice",
}


def failures(name, edits):
    with tempfile.TemporaryDirectory() as folder:
        for part in ("bot", "adapters", "tests"):
            shutil.copytree(ROOT / part, Path(folder, part), ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", folder)
        for file, text, replacement in edits:
            path = Path(folder, file)
            source = path.read_text("utf-8")
            assert text in source, f"{file} no longer has: {text}"
            path.write_text(source.replace(text, replacement), "utf-8")
        command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-k", TESTS[name]]
        command += ["tests/adapters", "tests/coordinator", "tests/features", "tests/simulation"]
        output = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    return re.findall(r"(?m)^FAILED (\S+)", output)


if __name__ == "__main__":
    missed = False
    for name, edits in BUGS.items():
        assert not failures(name, []), f"{TESTS[name]} fails with no bug planted"
        caught = failures(name, edits)
        missed |= not caught
        print(f"{name}: {'caught by ' + ', '.join(caught) if caught else 'NOT CAUGHT'}")
    sys.exit(missed)
