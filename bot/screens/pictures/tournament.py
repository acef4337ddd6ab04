"""The picture at the end of a tournament: the champion's name, a trophy and a podium."""

from collections.abc import Sequence
from math import cos, pi, sin
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageOps

from .canvas import CARD, GOLD, GROUND, INK, MEDALS, MOST_PLAYERS, MUTED, SILVER, WIDTH, Canvas, Point
from .dice import solid_die
from .lettering import SCALE, Fitted, Player, can_draw, drawable, fit, shown_name, width

_MIDDLE, _STEP, _LISTED = WIDTH / 2, 244, 68  # The last two are a step's width and a listed player's height.
_HEIGHTS = {1: 216, 2: 180, 3: 156}
_CONFETTI = (GOLD.body, GOLD.light, GOLD.body, "#62a8f5", "#f47585", INK)


def _rays(canvas: Canvas, y: int, floor: int) -> None:
    """Light the stage from behind the trophy. The light is soft, so it is not drawn at double size."""
    glow = Image.new("L", (WIDTH, floor))
    spot = Image.radial_gradient("L").point([round(255 * max(0, 1 - n / 180) ** 1.4) for n in range(256)])
    glow.paste(spot.resize((1200, 1200), Image.Resampling.BILINEAR), (WIDTH // 2 - 600, y - 600))
    rays = Image.new("L", glow.size, 212)
    draw = ImageDraw.Draw(rays)
    for ray in range(18):
        angles = [(ray + side) * pi / 9 for side in (-0.25, 0.25)]
        draw.polygon([(_MIDDLE, y), *((_MIDDLE + 900 * sin(a), y - 900 * cos(a)) for a in angles)], 255)
    light = ImageChops.multiply(glow, rays).resize((WIDTH * SCALE, floor * SCALE), Image.Resampling.NEAREST)
    colours = ImageOps.colorize(Image.linear_gradient("L").resize((1, 256)), GROUND, "#5b7be8", "#283f96")
    light.putpalette(colours.tobytes())
    canvas.image.paste(light)


def _leaf(x: float, y: float, angle: float, length: float) -> list[Point]:
    side = [(n / 8 * length, sin(n * pi / 8) * length * 0.21) for n in range(9)]
    outline = [*side, *((along, -out) for along, out in reversed(side))]
    return [(x + a * cos(angle) - b * sin(angle), y + a * sin(angle) + b * cos(angle)) for a, b in outline]


def _laurels(canvas: Canvas, x: float, y: float, radius: float, fill: str) -> None:
    turns = [1.25 - n * 0.33 for n in range(7)]
    stem = [(radius * cos(turn), radius * sin(turn)) for turn in (1.5, *turns)]
    leaves = [_leaf(*stem[-1], turns[-1] - pi / 2, radius * 0.46)]
    for turn, point in zip(turns[:-1], stem[1:], strict=False):
        leaves += [_leaf(*point, turn - pi / 2 + spread, radius * 0.42) for spread in (0.55, -0.85)]
    for side in (-1, 1):
        canvas.stroke([(x + side * dx, y + dy) for dx, dy in stem], 2.5, fill)
        for leaf in leaves:
            canvas.polygon([(x + side * dx, y + dy) for dx, dy in leaf], fill)


def _confetti(canvas: Canvas, top: float, bottom: float) -> None:
    """Scatter confetti beside the trophy, where it covers no name."""
    chance = Random(3)
    for number in range(36):
        # Each piece has its own cell of a grid, so that they do not clump.
        x = _MIDDLE + (-1) ** number * (176 + (number // 2 % 3 + chance.uniform(0.1, 0.9)) * 70)
        y = top + (number // 6 + chance.uniform(0.1, 0.9)) * (bottom - top) / 6
        angle, size, colour = chance.uniform(0, pi), chance.uniform(4, 9), chance.choice(_CONFETTI)
        corners = [angle + turn for turn in (-0.45, 0.45, pi - 0.45, pi + 0.45)]
        if chance.random() < 0.8:
            canvas.polygon([(x + size * cos(a), y + size * sin(a)) for a in corners], colour)


def _trophy(canvas: Canvas, x: float, floor: float, size: float) -> None:
    def turned(profile: Sequence[Point]) -> None:
        """Draw a round part from its half-widths at each height."""
        outline = [*profile, *((-out, up) for out, up in reversed(profile))]
        shine = (GOLD.body, GOLD.light, GOLD.body, GOLD.body, GOLD.dark)
        canvas.shaded([(x + out * size, floor - up * size) for out, up in outline], shine, across=True)

    bend = [n * pi / 32 for n in range(17)]
    handle = [(84, 230), *((108 + 22 * sin(a), 208 + 22 * cos(a)) for a in bend)]
    handle += [(40 + 90 * cos(a), 208 - 80 * sin(a)) for a in bend]
    for side in (-1, 1):
        canvas.stroke(
            [(x + side * out * size, floor - up * size) for out, up in handle], 13 * size, "#e3a11a"
        )
    turned([(52 - 39 * sin(a), 84 - 56 * cos(a)) for a in bend] + [(13, 104)])
    turned([(92 * cos(a) ** 0.8, 250 - 152 * sin(a)) for a in bend[:-1]] + [(0, 98)])
    for half, low, high in ((100, 246, 262), (25, 86, 99), (58, 20, 32), (72, 0, 20)):
        turned([(half - 3, low), (half, low + 3), (half, high - 3), (half - 3, high)])
        canvas.box(
            (x - half * size + 3, floor - low * size - 1, x + half * size - 3, floor - low * size), GOLD.dark
        )
    solid_die(canvas, 1, x - 35 * size, floor - 222 * size, 70 * size, GOLD._replace(body="#fffdf5"))


def _step(canvas: Canvas, x: float, floor: float, player: Player | None, named: bool) -> None:
    """Draw one step, with its number and what stands on it. A step that nobody reached is low and bare."""
    top = floor - (_HEIGHTS.get(player.place, _HEIGHTS[3]) if player else 90)
    left, right = x - _STEP / 2, x + _STEP / 2
    face = [(left + 3, top), (right - 3, top), (right - 3, floor), (left + 3, floor)]
    won = player is not None and player.place == 1
    canvas.shaded(face, ("#ffd458", GOLD.body, "#e59d14") if won else ("#34477c", "#24335a"))
    if player is None:
        canvas.box((left + 3, top, right - 3, top + 10), "#44578a")
        return
    metal = MEDALS.get(player.place, SILVER)
    canvas.box((left + 3, top, right - 3, top + 10), metal.light if won else metal.body)
    if won:
        _trophy(canvas, x, top, 1 if x == _MIDDLE else 0.66)
    else:
        solid_die(canvas, min(player.place, 6), x - 40, top - 86, 80, metal)
    ink = GROUND if won else metal.body
    if named and can_draw(player.name):
        canvas.text(x, (top + floor - 60) / 2, str(player.place), 60 if player.place < 3 else 52, ink)
        name = fit(shown_name(player), _STEP - 28, 36, 22, wrapped=27)
        canvas.lines(x, floor - 44, name, GROUND if won else INK)
    elif not won:
        canvas.text(x, (top + 10 + floor) / 2, str(player.place), 80, ink)
    else:
        _laurels(canvas, x, top + 112, 72, "#9a5f06")
        canvas.text(x, top + 108, "1", 104, GROUND)


def _title(canvas: Canvas, title: str) -> None:
    fitted = fit(title, 620, 32, 24)
    canvas.lines(_MIDDLE, 58, fitted, GOLD.body)
    half = width(fitted.lines[0], fitted.size) / 2
    for left in (_MIDDLE - half - 60, _MIDDLE + half + 18):
        canvas.box((left, 58, left + 42, 60), GOLD.dark)


def _others(canvas: Canvas, players: Sequence[Player], top: float) -> None:
    """List the finalists who have no step, two to a line."""
    for number, player in enumerate(players):
        alone = number == len(players) - 1 and number % 2 == 0
        name = fit(shown_name(player), 600 if alone else 280, 30, 22)
        wide = width(name.lines[0], name.size) + 86 if alone else 359
        left = _MIDDLE - wide / 2 if alone else 37 + number % 2 * 367
        y = top + (number // 2 + 0.5) * _LISTED
        canvas.box((left, y - 29, left + wide, y + 29), CARD, 29)
        canvas.badge(left + 29, y, 21, player.place)
        canvas.lines(left + 62, y, name, INK if can_draw(player.name) else MUTED, "l")


def podium(players: Sequence[Player], title: str) -> bytes:
    """Draw the finalists. The title is left out if the font cannot draw it."""
    title, others = drawable(title), players[3:MOST_PLAYERS]
    floor = 716 if title else 664
    canvas = Canvas(floor + 36 + (len(others) + 1) // 2 * _LISTED)
    _rays(canvas, floor - 380, floor)
    _confetti(canvas, floor - 510, floor - 275)
    if title:
        _title(canvas, title)
    champions = [shown_name(player) for player in players[:3] if player.place == 1]
    size = min((fit(name, 720, 96 // len(champions), 28).size for name in champions), default=28)
    headline = tuple(fit(name, 720, size, size).lines[0] for name in champions)
    canvas.lines(_MIDDLE, floor - 570, Fitted(headline, size), INK)
    for row, column in enumerate((0, -1, 1)):
        player = players[row] if row < len(players) else None
        # A sole champion's name is the headline, so their step does not repeat it.
        _step(canvas, _MIDDLE + column * _STEP, floor, player, named=row > 0 or len(champions) != 1)
    canvas.box((20, floor, WIDTH - 20, floor + 10), "#44578a", 5)
    _others(canvas, others, floor + 22)
    return canvas.png()
