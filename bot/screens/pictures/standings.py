"""The pictures at the end of a game, which have a card for each player in finishing order."""

from collections.abc import Sequence
from itertools import groupby

from ..language.text import Face
from .canvas import CARD, GOLD, INK, MOST_PLAYERS, MUTED, RULE, WIDTH, Box, Canvas, Metal
from .dice import solid_die
from .lettering import Player, can_draw, fit, shown_name, width

_MARGIN, _GAP, _PADDING = 20, 8, 22
_WINNERS_CARD, _BLUE, _RED = "#2f2e33", "#62a8f5", "#f47585"
_DICE = {"plain": Metal(INK, INK, "#a3afc6"), "counted": GOLD, "dim": Metal(MUTED, MUTED, RULE)}
_FEW = 4  # Up to this many players, a name has a line to itself. With more, it goes on the left.
_MOST_DICE, _MOST_COLUMNS = 10, 120


def _cards(players: Sequence[Player], height: int, below: int = 0) -> tuple[Canvas, list[Box]]:
    """Draw each player's card with their place and name, and return the space that is left on each."""
    players = players[:MOST_PLAYERS]
    canvas = Canvas(2 * _MARGIN + len(players) * (height + _GAP) - _GAP + below)
    names = [shown_name(player) for player in players]
    spaces: list[Box] = []
    left, right = _MARGIN + _PADDING, WIDTH - _MARGIN - _PADDING
    column = min(250, 6 + max((width(name, 30) for name in names), default=0))
    for row, (player, name) in enumerate(zip(players, names, strict=True)):
        top, won = _MARGIN + row * (height + _GAP), player.place == 1
        card = (_MARGIN, top, WIDTH - _MARGIN, top + height)
        canvas.box(card, _WINNERS_CARD if won else CARD, 16, GOLD.body if won else None)
        ink = GOLD.light if won else INK if can_draw(player.name) else MUTED
        if len(players) <= _FEW:
            canvas.badge(left + 25, top + 43, 25, player.place)
            canvas.lines(left + 66, top + 43, fit(name, right - left - 130, 38, 26), ink, "l")
            spaces.append((left, top + 80, right, top + height - 18))
        else:
            canvas.badge(left + 13, top + height / 2, 21, player.place)
            canvas.lines(left + 46, top + height / 2, fit(name, column, 30, 22, wrapped=25), ink, "l")
            spaces.append((left + 60 + column, top + 11, right + 8, top + height - 11))
        if won and len(players) <= _FEW:
            _crown(canvas, right - 24, top + 43, 23)
    return canvas, spaces


def _crown(canvas: Canvas, x: float, y: float, size: float) -> None:
    tips = [(-1, -0.5), (0, -0.8), (1, -0.5)]
    outline = [(-0.78, 0.48), tips[0], (-0.42, -0.02), tips[1], (0.42, -0.02), tips[2], (0.78, 0.48)]
    canvas.polygon([(x + dx * size, y + dy * size) for dx, dy in outline], GOLD.body)
    canvas.box((x - 0.78 * size, y + 0.6 * size, x + 0.78 * size, y + 0.82 * size), GOLD.body, size / 12)
    for dx, dy in tips:
        canvas.disc(x + dx * size, y + dy * size, size * 0.15, GOLD.body)


def cups(players: Sequence[Player], rows: Sequence[Sequence[Face]]) -> bytes:
    """Draw the dice of a game that was one round long."""
    canvas, spaces = _cards(players, 232 if len(players) <= _FEW else 80)
    most = min(_MOST_DICE, max([1, *map(len, rows)]))
    for (left, top, right, bottom), faces in zip(spaces, rows, strict=False):
        size = min((bottom - top) / 1.07, (right - left) / (most * 1.18 - 0.18))
        for column, face in enumerate(faces[:most]):
            y = (top + bottom - size * 1.07) / 2
            solid_die(canvas, face.value, left + column * size * 1.18, y, size, _DICE[face.look])
    return canvas.png()


def _stacks(canvas: Canvas, space: Box, counts: Sequence[int], step: float, most: int, colour: str) -> None:
    """Draw one player's stacks. Where there is room, a number stands over each change."""
    left, top, _, floor = space
    numbered = floor - top >= 80
    unit = (floor - top - 24 * numbered) / most
    half, column = min(step * 0.42, step / 2 - 1.25), 0
    for count, run in groupby(counts):
        start, column = column, column + len([*run])
        # Stacks and blocks that are too thin to tell apart are merged.
        blocks = [(n, n + 1 - 2.5 / unit) for n in range(count)] if unit >= 8 else [(0, count)] * (count > 0)
        middles = [left + (n + 0.5) * step for n in range(start, column)]
        spans = [(x - half, x + half) for x in middles]
        if step < 9:
            spans = [(left + start * step, left + column * step)]
        for x0, x1 in spans:
            for low, high in blocks:
                radius = min(half / 3, unit / 4) if step >= 14 else 0
                canvas.box((x0, floor - high * unit, x1, floor - low * unit), colour, radius)
        if numbered and count > 0 and (step >= width(str(most), 22) + 14 or (start == 0 and count == most)):
            canvas.text(max(middles[0], left + 13), floor - count * unit - 13, str(count), 22, INK)


def rounds(players: Sequence[Player], rows: Sequence[Sequence[int]], *, to_the_end: bool = False) -> bytes:
    """Draw a stack for each player and round, with a cross where the player went out.

    If the rows run `to_the_end`, they are running totals, and each ends with its last number.
    """
    few = len(players) <= _FEW
    played = max([1, *map(len, rows)])
    stride = -(-played // _MOST_COLUMNS)  # A very long game is sampled.
    samples = [row[::stride] for row in rows[:MOST_PLAYERS]]
    most = max([1, *(count for row in samples for count in row)])
    height = min(130 + 34 * most, 230 if len(players) <= 2 else 190) if few else 640 // len(players) - _GAP
    canvas, spaces = _cards(players, max(70, height), below=30)
    if not spaces:
        return canvas.png()
    left, _, right, _ = spaces[0]
    end = right - (72 if to_the_end else 48)
    widest = 112 if most > 1 else 76  # A lone block is square, like a die.
    step = min(widest, (end - left) / -(-played // stride))
    for player, space, row, counts in zip(players, spaces, rows, samples, strict=False):
        _, top, _, floor = space
        won, middle = player.place == 1, floor - 18 if few else (top + floor) / 2
        canvas.box((left, floor + 2, end, floor + 3), RULE)
        _stacks(canvas, space, counts, step, most, GOLD.body if won else _BLUE)
        if to_the_end:
            total = fit(str(row[-1] if row else 0), 54, 38 if few else 32, 22)
            canvas.lines(right - 27, middle, total, GOLD.light if won else INK)
        elif not won:
            last = max((n for n, count in enumerate(counts, 1) if count), default=0)
            x = left + last * step + 22
            for slope in (-9, 9):
                canvas.stroke([(x - 9, floor - 15 - slope), (x + 9, floor - 15 + slope)], 5, _RED)
        elif not few:
            _crown(canvas, right - 22, middle, 16)
    _round_numbers(canvas, left, spaces[-1][3] + (44 if few else 37), played, step / stride)
    return canvas.png()


def _round_numbers(canvas: Canvas, left: float, y: float, played: int, step: float) -> None:
    room = width(str(played), 24) + 14
    every = next((n for n in (1, 5, 10, 20, 50, 100, 200, 500) if n * step >= room), played)
    between = [n for n in range(every, played, every) if min(n - 1, played - n) * step >= room]
    for number in {1, *between, played}:
        canvas.text(left + (number - 0.5) * step, y, str(number), 24, MUTED)
