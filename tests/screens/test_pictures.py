"""The closing pictures show names, stay within bounds, and use a place for a name that they cannot draw."""

import io
import subprocess
import sys

import pytest
from PIL import Image, ImageChops

from bot.screens.language.names import label
from bot.screens.language.text import Face
from bot.screens.pictures import Player, can_draw, cups, podium, rounds
from bot.screens.pictures.lettering import CHARACTERS, drawable, fit, font, width

PICTURES = {
    "cups": lambda players: cups(players, [[Face(2), Face(4, "counted")]] * len(players)),
    "rounds": lambda players: rounds(players, [[2, 2, 1]] * len(players)),
    "podium": lambda players: podium(players, ""),
}
each_picture = pytest.mark.parametrize("draw", PICTURES.values(), ids=PICTURES)


def ranked(*names):
    return [Player(place, name) for place, name in enumerate(names, 1)]


def opened(png):
    return Image.open(io.BytesIO(png))


@pytest.mark.parametrize(
    "name", ["Zoë O’Neil", "Łukasz", "Nguyễn Thị Phương", "Ґалина Їжак", "Әлия", "Γιώργος", "007", ":-)"]
)
def test_latin_cyrillic_and_greek_are_drawn_whole(name):
    assert can_draw(name)
    assert drawable(name) == name


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("🎲Bob🔥", "Bob"),
        ("Ann❤️Lee", "Ann Lee"),
        ("👩‍🚀 | Ann", "Ann"),
        ("Alex (王)", "Alex"),
        ("𝓛𝓾𝓷𝓪", "Luna"),
        ("Zoe\u0308", "Zoë"),
        (label("Mohammed علي"), "Mohammed"),
    ],
)
def test_a_mixed_name_keeps_its_letters(name, drawn):
    assert drawable(name) == drawn


@pytest.mark.parametrize("name", ["", "李明", label("محمد"), "😀😀", "😀 2", "李明 2", "田中太郎x", "\ud800"])
def test_a_name_that_would_not_be_recognised_is_not_drawn(name):
    assert not can_draw(name)


def test_the_font_has_every_character_that_is_sent_to_it():
    def shape(char):
        return bytes(font(12).getmask(char))

    missing = shape("李")
    assert any(missing)
    assert [c for c in map(chr, range(0x10000)) if CHARACTERS.match(c) and shape(c) == missing] == []


@pytest.mark.parametrize("name", ["Al", "Maximilian von Habsburg", "W" * 24, "Щ" * 12 + " " + "Ж" * 30])
def test_a_name_fits_its_space_and_stays_legible(name):
    lines, size = fit(name, 250, 30, 22, wrapped=25)
    assert 22 <= size <= 30
    assert all(width(line, size) <= 250 for line in lines)


def test_a_long_name_is_wrapped_before_it_is_shortened():
    assert fit("Александра Константинова", 250, 30, 22, wrapped=25).lines == ("Александра", "Константинова")


def test_a_shortened_name_keeps_the_number_that_tells_it_apart():
    assert fit("W" * 20 + " 2", 250, 30, 22).lines[0].endswith("W… 2")


@each_picture
@pytest.mark.parametrize("count", [2, 5])
def test_every_name_is_on_the_picture(draw, count):
    names = ["Ann"] * count
    pictures = [draw(ranked(*names[:row], "Яна", *names[row + 1 :])) for row in range(count)]
    assert len({draw(ranked(*names)), *pictures}) == count + 1


@each_picture
def test_a_name_that_cannot_be_drawn_becomes_the_place(draw):
    assert draw(ranked("李明", "Ann")) == draw(ranked("#1", "Ann"))


@each_picture
def test_a_shared_place_is_shown(draw):
    players = ranked("Ann", "Bob", "Cy")
    assert draw(players) != draw([*players[:2], Player(2, "Cy")])


def test_a_title_is_shown_only_if_it_can_be_drawn():
    players = ranked("Ann", "Bob")
    assert podium(players, "骰子") == podium(players, "")
    assert podium(players, "Клуб") != podium(players, "Club")


def test_a_players_stacks_are_on_their_own_card():
    players = ranked("Ann", "Bob")
    before, after = (opened(rounds(players, [[3, 3, 3], row])) for row in ([3, 2, 1], [3, 1, 1]))
    _, top, _, _ = ImageChops.difference(before, after).getbbox()
    assert top > before.height / 2


def test_a_counted_die_stands_out():
    players = ranked("Ann", "Bob")
    assert cups(players, [[Face(4)], [Face(4)]]) != cups(players, [[Face(4)], [Face(4, "counted")]])


@pytest.mark.parametrize("to_the_end", [False, True])
@pytest.mark.parametrize("row", [[], [0], [1], [5] * 60, [99, 1] * 5000, [10**9, 1]], ids=len)
@pytest.mark.parametrize("count", [2, 12])
def test_any_game_fits_a_phone(count, row, to_the_end):
    picture = opened(rounds(ranked(*["Ann"] * count), [row] * count, to_the_end=to_the_end))
    assert picture.width == 800
    assert picture.height <= 1100


@each_picture
@pytest.mark.parametrize("count", [0, 1, 500])
def test_a_picture_is_bounded_for_any_players(draw, count):
    assert opened(draw(ranked(*["W" * 10_000] * count))).height < 2400


def test_no_font_is_loaded_until_a_name_is_drawn():
    code = "from bot.screens.pictures import *; from bot.screens.pictures.lettering import font;"
    code += "can_draw('Ann'); assert font.cache_info().currsize == 0"
    subprocess.run([sys.executable, "-c", code], check=True)
