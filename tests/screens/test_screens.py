import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from adapters.telegram.draw import alert
from bot import rules
from bot.features import COMMANDS
from bot.screens import Menu, Name, Screen, plain, say
from bot.screens.answers.private import illegal
from bot.screens.games import display_of
from bot.screens.language.text import catalogue
from bot.screens.screen import Action, Viewer
from bot.screens.table.controls import controls
from bot.table import Play, Setup, Table
from tests.features import needs

ROOT = Path(__file__).parents[2]
SOURCE = "\n".join(
    path.read_text("utf-8") for top in ("bot", "adapters") for path in (ROOT / top).rglob("*.py")
)
KEYS = catalogue()[0]


@needs("tournaments")
def test_every_key_in_the_source_is_in_the_catalogue_and_the_reverse():
    groups = "|".join({key.split(".")[0] for key in KEYS if "." in key})
    calls = "\n".join(re.findall(r"say\([^=]*", SOURCE))
    assert set(re.findall(rf'"((?:{groups})\.[a-z_.-]+)"', calls)) - KEYS.keys() == set()
    patterns = [
        re.sub(r"\{.*?\}", ".+", built.partition("@")[0])
        for built in re.findall(rf'f"((?:{groups})\.[^"]*\{{[^"]*)"', SOURCE)
    ]
    unused = [
        key
        for key in KEYS
        if "@" not in key and f'"{key}"' not in SOURCE and not any(re.fullmatch(p, key) for p in patterns)
    ]
    assert unused == []


@needs("tournaments")
def test_every_sentence_renders_in_each_plural_form_and_names_real_commands():
    for key, forms in KEYS.items():
        slots = {slot for form in forms for slot in re.findall(r"\{(\w+)\}", form)}
        for n in (1, 2):
            assert not re.search(r"[{}*`]", plain(say(key, **{**dict.fromkeys(slots, "x"), "n": n})))
        assert all(form.count("*") % 2 == 0 for form in forms), key
        assert {
            usage.split()[0] for form in forms for usage in re.findall("`(.*?)`", form)
        } <= COMMANDS.keys()


@needs("tournaments")
def test_answers_to_taps_fit_in_a_telegram_alert():
    longest = Name("W" * 20 + " 12")
    for key, forms in KEYS.items():
        if key.startswith(("no.", "done.", "how.", "dms.", "forget.")):
            values = dict.fromkeys(re.findall(r"\{(\w+)\}", forms[0]), longest)
            assert alert(Screen([say(key, **values)]), "a_long_name_for_a_bot"), key


def test_the_docs_list_every_command_and_option():
    page = (ROOT / "docs" / "commands.md").read_text("utf-8")
    for command in COMMANDS.values():
        assert f"| `{command.name}" in page
        assert all(f"`{argument.name}`" in page or argument.bare for argument in command.arguments)


def panels(view):
    return display_of(view.rules).panels(view)


def offered(table, panel):
    rows = controls(replace(table, panel=panels(table.view)[panel] if panel else None), table.view, Viewer(0))
    assert len(rows) <= 5
    buttons = []
    for row in rows:
        assert 0 < len(row.choices) <= 25 if isinstance(row, Menu) else 0 < len(row) <= 5
        buttons += row.choices if isinstance(row, Menu) else row
    assert len({button.data for button in buttons}) == len(buttons)
    return [Action.parse(button.data) for button in buttons], [row for row in rows if isinstance(row, Menu)]


@pytest.mark.parametrize("game", rules.GAMES)
@pytest.mark.parametrize("drop_downs", [True, False])
def test_buttons_offer_every_legal_move_and_no_other(game, drop_downs):
    random, kind = Random(game), rules.GAMES[game]
    for _ in range(25):
        chosen = rules.make_rules(
            game, {name: random.choice(option.values) for name, option in kind.options.items()}
        )
        dice = rules.stream(random.randbytes(8))
        state, _ = rules.begin(chosen, random.randint(2, kind.most_players), dice)
        for _ in range(6):
            view, legal = state.view, rules.legal_moves(state.view)
            if not legal:
                break
            play = Play(view, votes={"stop": [], "redeal": []})
            table = Table("", id="a" * 16, setup=Setup(chosen, 60, 3), touched=0, play=play)
            reached, opened, waiting = set(), set(), [""]
            while waiting:
                opened.add(panel := waiting.pop())
                actions, menus = offered(table, panel)
                for menu in menus if not drop_downs else ():
                    if menu.opens:  # drawn as one button
                        hidden = {Action.parse(choice.data) for choice in menu.choices}
                        actions = [action for action in actions if action not in hidden] + [
                            Action.parse(menu.opens)
                        ]
                reached |= {action.value for action in actions if action.verb == "move"}
                reached |= {f"{action.value} {view.turn}" for action in actions if action.verb == "call"}
                waiting += (
                    {action.value for action in actions if action.verb == "panel"} - opened - {*waiting}
                )
            assert opened <= {"", *panels(view)}
            # A second sole changes nothing, so it is legal but not offered.
            spent = game == "duel" and view.sole_called
            wanted = {rules.spell(move) for move in legal if not (spent and getattr(move, "sole", False))}
            assert reached == wanted - {"reroll"}  # claiming at once keeps all five
            assert alert(Screen([illegal(view, rules.Bid(1, 1))]), "a_long_name_for_a_bot")
            state = rules.apply(state, random.choice(legal[:8] + legal[-2:]), dice).game


@pytest.mark.parametrize("game", ["classic", "perudo", "bar"])
@pytest.mark.long
async def test_the_largest_table_with_the_longest_names_fits(world, game):
    """The fakes enforce the platforms' limits."""
    players = [world.player("&*" * 15 + str(number)) for number in range(12)]
    first, second, *_ = await world.game(*players, game=game, stake=1000, forfeit="<_" * 30)
    for number in range(11):
        await world.player("_<" * 15 + str(number)).tap("Play next")
    await first.type("bid", move="60 6")
    for command in ("stop", "redeal", "pause"):
        await first.type(command)
    await second.tap("Liar!")
    assert "\nOnly " in world.chat.messages[-2].text
    for player in players[1:]:
        await player.type("leave")
    assert "wins!" in first.screen
