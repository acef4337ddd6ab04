"""`liarsdice replay` and `liarsdice verify`."""

import json
import sys
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from bot.rules import BadRecord, Move, Replay, parse_move, read_record, replay, spell, verify
from bot.screens import Face, Span, Text, plain, spans
from bot.screens.table.story import story

from ..files import Problem, decode

# Together, these limits keep the slowest file to a few seconds.
MOST_BYTES = 8 << 20
MOST_IN_FILE = {"records": 50_000, "moves": 150_000, "rolls": 1_000_000}
# The longest game, twelve players who creep up one bid at a time, makes about 11,000 moves.
MOST_MOVES = 20_000
MOST_ROLLS = 100_000
# Panels are slow to lay out, so a file with more records and moves than this is told in plain lines.
MOST_IN_PANELS = 1000


def _text(path: str) -> str:
    try:
        with open(0 if path == "-" else path, "rb") as file:  # noqa: PTH123
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Problem(f"cannot read {path}: {error.strerror}") from None
    if len(data) > MOST_BYTES:
        raise BadRecord(f"the file is over {MOST_BYTES >> 20} MiB; split it")
    try:
        text = decode(data)
    except Problem as problem:  # With --json, this failure must still print a line of JSON.
        raise BadRecord(str(problem)) from None
    if not text.strip():
        raise BadRecord("the file is empty")
    return text


def _parse(text: str, line: int = 1) -> object:
    try:
        return json.loads(text)
    except RecursionError:
        return BadRecord("it is nested too deeply")
    except json.JSONDecodeError as error:
        where = f"line {line + error.lineno - 1}, column {error.colno}"
        return BadRecord(f"it is not JSON ({error.msg.removesuffix(' at')}: {where})")
    except ValueError:
        return BadRecord("it has a number that is too long")


def _limit(what: str, count: int) -> None:
    if count > MOST_IN_FILE[what]:
        raise BadRecord(f"the file has over {MOST_IN_FILE[what]:,} {what}; split it")


def _documents(text: str) -> list[object]:
    """Return each record's JSON, or a BadRecord in its place. Raises BadRecord if a limit is exceeded."""
    whole = _parse(text)
    if isinstance(whole, dict) and isinstance(games := whole.get("games"), list) and "game" not in whole:
        return _within_limits(games)  # A tournament's record holds a list of games.
    if isinstance(whole, list):
        return _within_limits(whole or [BadRecord("the list has no records")])
    if not isinstance(whole, BadRecord):
        return [whole]
    # A line can start with a BOM if files that were saved on Windows have been joined.
    numbered = ((line.lstrip("\ufeff"), number) for number, line in enumerate(text.split("\n"), 1))
    lines = [*islice((pair for pair in numbered if pair[0].strip()), MOST_IN_FILE["records"] + 1)]
    # JSON Lines has a whole object on each line, unlike one object that is spread over many lines.
    if not any(isinstance(_parse(*line), dict) for line in lines[:10]):
        return [whole]
    _limit("records", len(lines))
    return _within_limits([_parse(*line) for line in lines])


def _within_limits(documents: list[object]) -> list[object]:
    _limit("records", len(documents))
    for what in ("moves", "rolls"):
        lists = (document.get(what) for document in documents if isinstance(document, dict))
        _limit(what, sum(len(items) for items in lists if isinstance(items, list)))
    return documents


def _replays(path: str) -> Iterator[Replay | BadRecord]:
    try:
        documents = _documents(_text(path))
    except BadRecord as error:
        documents = [error]
    for document in documents:
        try:
            if isinstance(document, BadRecord):
                raise document
            record = read_record(document)
            if len(record.moves) > MOST_MOVES or len(record.rolls) > MOST_ROLLS:
                raise BadRecord(f"it has over {MOST_MOVES:,} moves or {MOST_ROLLS:,} rolls")
            yield replay(record)
        except BadRecord as error:
            yield error


def _meant(move: str) -> Move | None:
    return parse_move(" ".join(move[:40].lower().replace("×", "x").split()))


def _summary(result: Replay | BadRecord) -> dict[str, Any]:
    if isinstance(result, BadRecord):
        return {"ok": False, "move": None, "error": str(result)}
    if result.illegal is not None:
        move = result.record.moves[result.illegal]
        shown = f" ({move[:30]!r})" if isinstance(move, str) else ""
        error = f"move {result.illegal}{shown} is illegal"
        if isinstance(move, str) and not parse_move(move) and (meant := _meant(move)):
            error += f": a record must spell it {spell(meant)!r}"
        return {"ok": False, "move": result.illegal, "error": error}
    view = result.game.view
    how = {"left": view.left, "turn": view.turn, "winner": view.winner, "payout": result.payout}
    return {"ok": True, **how, **view.rules.variant.report(view)}


@lru_cache(maxsize=50_000)  # Most lines recur many times.
def _line(text: Text) -> str:
    def drawn(span: Span) -> str:  # Only the dice that count get brackets.
        return f" {span.value} " if isinstance(span, Face) and span.look == "dim" else plain(span)

    return "".join(span if isinstance(span, str) else drawn(span) for span in spans(text))


def _in_plain_lines(result: Replay) -> None:
    parts = ([each.title, *each.lines, ""] if each.title else [*each.lines, ""] for each in story(result))
    print("\n".join(map(_line, chain.from_iterable(parts))))


def _in_panels(result: Replay) -> None:
    from rich.console import Console  # Rich is slow to import, and --json does not need it.

    from adapters.terminal import show

    console = Console(highlight=False)
    for screen in story(result):
        show(console, screen)


def replay_file(path: str, *, as_json: bool) -> int:
    failed, results, size = False, _replays(path), 0
    first = []
    while size <= MOST_IN_PANELS and (result := next(results, None)):
        first.append(result)
        size += 1 + (len(result.steps) if isinstance(result, Replay) else 0)
    for number, result in enumerate(chain(first, results), 1):
        summary = _summary(result)
        failed |= not summary["ok"]
        if as_json:
            print(json.dumps(summary))
            continue
        if isinstance(result, Replay):
            (_in_panels if size <= MOST_IN_PANELS else _in_plain_lines)(result)
        if not summary["ok"]:
            print(f"liarsdice: {path}, record {number}: {summary['error']}", file=sys.stderr)
    return int(failed)


def verify_file(path: str, seal: str | None) -> int:
    given = "".join((seal or "").split()).lower()
    failed = False
    for number, result in enumerate(_replays(path), 1):
        try:
            if isinstance(result, BadRecord):
                raise result
            record = result.record
            verify(record)
            if seal and len(given) < 32:
                raise BadRecord("the dice seal that you gave is cut short; it has 32 digits, or 64 in full")
            if seal and not str(record.hash).lower().startswith(given):
                raise BadRecord("its hash is not the dice seal that you gave")
        except BadRecord as error:
            failed = True
            print(f"liarsdice: {path}, record {number}: not verified: {error}", file=sys.stderr)
            continue
        print(f"Record {number}: verified. All {len(record.rolls)} dice follow from the secret.")
        if not seal:
            print(f"Check that the chat showed this dice seal before the first roll: {record.hash}")
    return int(failed)
