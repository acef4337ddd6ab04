"""`liarsdice arena`: matches between computer players, both built-in and user-written."""

import json
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from bot.ai.arena.match import PLAYERS, Player, Turn, interval, play
from bot.rules import (
    GAMES,
    BadOption,
    Move,
    Reroll,
    Rerolled,
    Reveal,
    Rules,
    Value,
    View,
    legal_moves,
    make_rules,
    open_calls,
    parse_move,
    spell,
)

from ..files import Problem

MOST_GAMES = 1_000_000_000


def _value(text: str) -> Value:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    return {"true": True, "false": False}.get(text, text)


def _rules(text: str) -> Rules:
    """Parse a game, a preset or both, followed by options that override the preset."""
    words = text.lower().split()
    first = words[0] if words and "=" not in words[0] else "classic"
    game = next((game for game, variant in GAMES.items() if first in variant.presets), first)
    words = [word.removeprefix("preset=") for word in (words[1:] if words[:1] == [game] else words)]
    try:
        variant = make_rules(game).variant
        chosen = [word for word in words if word in variant.presets]
        pairs = [word.partition("=") for word in words if word not in chosen]
        if len(chosen) > 1 or any(not sign and name not in variant.options for name, sign, _ in pairs):
            presets = ", ".join(variant.presets)
            raise Problem(f"--rules: {game} takes one preset ({presets}) and options as name=value")
        preset = variant.presets[chosen[0]] if chosen else {}
        return make_rules(game, {**preset, **{name: _value(value) for name, _, value in pairs}})
    except BadOption as error:
        raise Problem(f"--rules: {error}") from None


def _brief(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:200]


def _moves(view: View) -> list[str]:
    """Spell the round's moves. A reroll shows how many dice were thrown again, but not their faces."""
    return [
        "reroll" + " ?" * call.move.count if isinstance(call.move, Rerolled) else spell(call.move)
        for call in view.calls
    ]


def _reveal(view: View, reveal: Reveal) -> dict[str, Any]:
    return {
        "round": view.round,
        "left": list(view.left),
        "moves": _moves(view),
        "movers": [call.seat for call in view.calls],
        "wild": view.ones_wild,
        "cups": [list(cup) for cup in reveal.cups],
        "loser": reveal.loser,
    }


def _question(turn: Turn, legal: list[str]) -> dict[str, Any]:
    """Build the argument that a user-written player is called with."""
    view = turn.me.view
    return {
        "seat": turn.me.seat,
        "dice": list(turn.me.cup),
        "left": list(view.left),
        "moves": _moves(view),
        "legal": list(legal),
        "movers": [call.seat for call in view.calls],
        "game": view.rules.game,
        "options": view.rules.options,
        "round": view.round,
        "wild": view.ones_wild,
        "palifico": view.palifico,
        "handed": list(turn.handed),
        "turn": view.turn,
        "reveals": [_reveal(ending.view, ending.reveal) for ending in turn.past if ending.reveal],
        **view.rules.variant.report(view),
    }


def _load(name: str) -> Callable[[dict[str, Any]], object]:
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise Problem(f"no player is called {name!r}; choose from {', '.join(PLAYERS)}, or module:callable")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        found: Any = import_module(module)
        for part in attribute.split("."):
            found = getattr(found, part)
    except (Exception, SystemExit) as error:
        raise Problem(f"cannot load {name}: {_brief(error)}") from None
    if not callable(found):
        raise Problem(f"{name} is not callable")
    return found  # type: ignore[no-any-return]


def _entered(name: str) -> Player:
    function = _load(name)

    def player(turn: Turn, _: Random) -> Move | None:
        me, on_turn = turn.me, turn.me.seat == turn.me.view.turn
        legal = legal_moves(me.view, me.cup) if on_turn else open_calls(me.view, me.seat)
        spelled = [*([] if on_turn else ["wait"]), *map(spell, legal)]
        try:
            answer = function(_question(turn, spelled))
        except (Exception, SystemExit) as error:
            raise Problem(f"{name} raised {_brief(error)}") from None
        if answer == "wait" and not on_turn:
            return None
        move = parse_move(answer) if isinstance(answer, str) else None
        if isinstance(move, Reroll):
            move = Reroll(tuple(sorted(move.faces)))
        if move is None or move not in legal:
            some = spelled if len(spelled) < 7 else [*spelled[:3], "...", *spelled[-2:]]
            shown = " ".join(repr(answer).split())[:40]
            raise Problem(f"{name} returned {shown}, which is illegal; it could play {', '.join(some)}")
        return move

    return player


def _counted(games: int) -> Iterable[int]:
    if not sys.stderr.isatty():
        return range(games)
    from rich.console import Console
    from rich.progress import track

    return track(range(games), "Playing", console=Console(stderr=True), transient=True)


def arena(names: list[str], rules_text: str, games: int, seed: int, *, as_json: bool) -> int:
    rules = _rules(rules_text)
    most = GAMES[rules.game].most_players
    if not 2 <= len(names) <= most:
        raise Problem(f"{rules.game} is for {'2' if most == 2 else f'2 to {most}'} players, not {len(names)}")
    if not 1 <= games <= MOST_GAMES:
        raise Problem(f"--games must be at least 1, and at most {MOST_GAMES:,}")
    wins = [0] * len(names)
    with redirect_stdout(sys.stderr):  # A user-written player's prints must not spoil the JSON.
        players = [PLAYERS.get(name) or _entered(name) for name in names]
        for number in _counted(games):
            wins[play(rules, players, seed, number)] += 1

    intervals = [interval(won, games) for won in wins]
    if as_json:
        setting = {"game": rules.game, "options": rules.options, "games": games, "seed": seed}
        rounded = [[round(bound, 4) for bound in bounds] for bounds in intervals]
        print(json.dumps({**setting, "players": names, "wins": wins, "intervals": rounded}))
        return 0
    options = " ".join(f"{name}={str(value).lower()}" for name, value in rules.options.items())
    print(f"{rules.game} {options}\n{games:,} {'game' if games == 1 else 'games'}, seed {seed}\n")
    width = max(map(len, [*names, "Player"]))
    print(f"{'Player':{width}}  {'Wins':>7}  {'Share':>6}  95% interval")
    for name, won, (low, high) in zip(names, wins, intervals, strict=True):
        print(f"{name:{width}}  {won:7,}  {won / games:6.1%}  {low:.1%} to {high:.1%}")
    return 0
