"""`liarsdice replay` and `liarsdice verify`."""

import json
import re
from pathlib import Path

from adapters.cli.commands.records import MOST_BYTES, MOST_IN_FILE, MOST_MOVES, replay_file
from bot.rules import GAMES, seal
from tests.lobby import add_computers

from . import command

shell = command.shell

CASES = [
    json.loads(line)
    for name in ("cases", "cases-regional")
    for line in (Path(__file__).parents[1] / f"rules/{name}.jsonl").read_text("utf-8").splitlines()
]
GOOD = {
    "format": 1,
    "game": "classic",
    "options": {"dice": 2},
    "players": ["Ann", "Zoë"],
    "rolls": [6, 6, 1, 2, 3, 3, 4, 5, 2, 6, 1],
    "moves": ["2x3", "liar"],
}


def changed(record=GOOD, **fields):
    return json.dumps(record | fields)


def saved(content):
    Path("game.json").write_bytes(content if isinstance(content, bytes) else content.encode())
    return "game.json"


async def test_every_worked_case(shell):
    result = shell.run("replay", "--json", "-", typed="\n".join(changed(case["record"]) for case in CASES))
    assert (result.status, result.err) == (1, "")
    for case, line in zip(CASES, result.out.splitlines(), strict=True):
        assert case["expect"].items() <= json.loads(line).items(), case["name"]

    legal = "\n".join(changed(case["record"]) for case in CASES if case["expect"]["ok"])
    assert (await shell.call("replay", "--json", saved(legal))).status == 0


async def test_the_first_fault_in_play_order_is_reported(shell):
    short = GOOD["rolls"][:8]
    misspelt = ["2X3", "2 3", " 2x3", "2x3\n", "02x3", "２x3", "2x7", "0x3", "leave 2", "leave -1", 23, None]
    faults = [
        ({"rolls": short, "moves": ["2x3", "1x3", "liar"]}, 1),
        ({"rolls": short, "moves": ["2x3", "liar", "nonsense"]}, None),  # the deal is drawn at once
        ({"rolls": [*short, 7, 7, 7], "moves": ["liar"]}, 0),
        ({"moves": ["leave 0", "redeal"]}, 1),
        ({"options": {"dice": 0}, "moves": ["liar"]}, None),
        *(({"moves": [move]}, 0) for move in misspelt),
        *(({"rolls": [*short, die, 1, 1]}, None) for die in (0, 7, True, 1.0, "1", None)),
        *(({"options": {"dice": value}}, None) for value in (True, 2.0, "2", [2])),
        *(({"format": value}, None) for value in (0, True, "1", None)),
        ({"options": {"dice": 2, "sum_finish": 1}}, None),
        ({"options": {"dice": 2, "stake": 1_000_001}}, None),
        ({"players": ["?"] * 13}, None),
        ({"players": ["?"] * 3, "game": "duel", "options": {}}, None),
        ({"game": "Classic"}, None),
        ({"moves": "liar"}, None),
    ]
    result = await shell.call("replay", "--json", saved("\n".join(changed(**f) for f, _ in faults)))
    for (fields, move), line in zip(faults, result.out.splitlines(), strict=True):
        assert {"ok": False, "move": move}.items() <= json.loads(line).items(), fields


async def test_a_record_is_read_however_it_was_saved(shell):
    text = json.dumps(GOOD, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    files = [text.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be")]
    files += [changed(rolls=[*GOOD["rolls"], 99, None], note={}), f"\ufeff{changed()}\n\n\ufeff{changed()}\n"]
    for content in files:
        result = await shell.call("replay", saved(content))
        assert result.status == 0 and "Zoë loses a die" in result.out, content


async def test_a_broken_line_spoils_only_its_record(shell):
    result = await shell.call("replay", "--json", saved(f"{changed()[:-9]}\n\n{changed()}\n{{,"))
    lines = [*map(json.loads, result.out.splitlines())]
    assert [line["ok"] for line in lines] == [False, True, False]
    assert "line 4" in lines[2]["error"]


async def test_the_story_of_every_case_is_told(shell):
    assert {case["record"]["game"] for case in CASES if case["expect"]["ok"]} == {*GAMES}
    for case in CASES:
        result, expect = await shell.call("replay", saved(changed(case["record"]))), case["expect"]
        if not expect["ok"]:
            assert expect["move"] is None or f"move {expect['move']} " in result.refusal
        elif expect["winner"] is None:
            assert f"{case['record']['players'][expect['turn']]} to play" in result.out
        else:
            assert f"{case['record']['players'][expect['winner']]} wins" in result.out


async def test_a_list_of_records_is_read_and_a_long_one_is_told_in_plain_lines(shell):
    few = await shell.call("replay", saved(json.dumps([GOOD] * 2, indent=1)))
    many = await shell.call("replay", saved(json.dumps([GOOD] * 400)))
    assert (few.status, few.out.count("Zoë loses a die"), "╭" in few.out) == (0, 2, True)
    assert (many.status, many.out.count("Zoë loses a die"), "╭" in many.out) == (0, 400, False)
    words = [re.findall(r"\[\d\]|\w+", result.out) for result in (few, many)]
    assert words[0] * 200 == words[1]


async def test_a_move_that_is_only_misspelt_is_still_illegal_and_is_told_its_spelling(shell):
    refusal = (await shell.call("replay", saved(changed(moves=["2x3", "LIAR"])))).refusal
    assert refusal.endswith("move 1 ('LIAR') is illegal: a record must spell it 'liar'")


async def test_names_in_a_story_are_only_text(shell):
    result = await shell.call("replay", saved(changed(players=["[/red]\x1b[2J\ud800", ""])))
    assert result.status == 0
    assert "[/red][2J's" in result.out and "Player calls" in result.out


MANY_MOVES = changed(moves=["x"] * MOST_MOVES) + "\n"
ODD = {
    "empty": (b"", "empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "empty"),
    "cut short": (json.dumps(GOOD, indent=1)[:-20], "not JSON"),
    "binary": (bytes(range(256)) * 40, "save it as UTF-8"),
    "a list of lists": (f"[[{changed()}]]", "JSON object"),
    "an empty list": ("[]", "no records"),
    "no format": (changed().replace("format", "version"), 'add "format": 1'),
    "a quoted format": (changed(format="1"), "no quotes"),
    "a later format": (changed(format=2), "later liarsdice"),
    "no moves": (changed().replace("moves", "mvoes"), "moves"),
    "deep": ("[" * 100_000, "nested"),
    "long number": ('{"format": 1' + "0" * 5000 + "}", "too long"),
    "surrogate game": (changed(game="\ud800"), "game"),
    "surrogate option": (changed(options={"\ud800\n": 1}), "no option"),
    "surrogate key": (changed(**{"\ud800": 1, "moves": ["\ud800\n"]}), "record 1"),
    "huge": (b" " * (MOST_BYTES + 1), "split it"),
    "many records": ("{}\n" * (MOST_IN_FILE["records"] + 1), "split it"),
    "many moves": (MANY_MOVES * (MOST_IN_FILE["moves"] // MOST_MOVES + 1), "split it"),
    "one endless game": (changed(moves=["redeal"] * (MOST_MOVES + 1)), "moves"),
}


async def test_odd_files_are_refused_in_a_line(shell):
    for name, (content, cause) in ODD.items():
        for verb in ("replay", "verify"):
            line = (await shell.call(verb, saved(content))).refusal
            assert len(line) < 200 and cause in line, name
        result = await shell.call("replay", "--json", "game.json")
        assert (result.status, json.loads(result.out)["ok"]) == (1, False), name
    for path in ("missing.json", "."):
        assert "cannot read" in (await shell.call("replay", path)).refusal


async def test_verify_accepts_an_export_and_nothing_changed(shell):
    # Whoever opens, one of these ends the duel: nothing beats ten ones.
    played = shell.run("play", "duel", typed="start\nliar\n10x1 sole\nexport\n")
    [path] = Path().glob("liarsdice-*.json")
    record = json.loads(path.read_text(encoding="utf-8"))
    shown = record["hash"]
    assert shown[:32] in played.out.partition("Round 1")[0]
    assert record["secret"] not in played.out.partition("Game over")[0]

    for options in (
        [],
        ["--seal", shown],
        ["--seal", shown[:32]],
        ["--seal", f" {shown[:30]}\n{shown[30:].upper()}"],
    ):
        result = await shell.call("verify", str(path), *options)
        assert result.status == 0 and f"All {len(record['rolls'])} dice" in result.out
    assert "seal" in (await shell.call("verify", str(path), "--seal", seal(b"other"))).refusal
    assert "cut short" in (await shell.call("verify", str(path), "--seal", shown[:31])).refusal

    *rest, last = record["rolls"]
    for fields, cause in [
        ({"rolls": [*rest, last % 6 + 1]}, f"roll {len(rest)} was changed"),
        ({"secret": "00" * 32}, "does not match"),
        ({"hash": seal(b"other")}, "does not match"),
        ({"secret": b"other".hex(), "hash": seal(b"other")}, "was changed"),
        ({"secret": "z\ud800"}, "hexadecimal"),
        ({"secret": None}, "only exported"),
        ({"moves": [*record["moves"], "liar"]}, "illegal"),
    ]:
        assert cause in (await shell.call("verify", saved(changed(record, **fields)))).refusal


async def test_a_computer_that_trailed_is_not_accused_of_hiding_the_table(on_discord, tmp_path, capsys):
    [ann] = await on_discord.lobby("Ann")
    await add_computers(ann, "Easy", "Easy")
    await ann.tap("Start")
    await ann.type("leave")
    await on_discord.wait(10)
    await ann.type("export")
    (path := tmp_path / "game.json").write_bytes(ann.records[-1][1])
    replay_file(str(path), as_json=False)
    told = capsys.readouterr().out
    assert "is put out of the game" in told and "hidden" not in told
