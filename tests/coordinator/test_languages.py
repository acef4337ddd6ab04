import re

import pytest

from bot.screens import plain, say
from bot.screens.language.text import catalogue, language_for
from tests.world import moves_on


def speaks(player, locale):
    player.person.locale = locale
    return player


def only_english(language):
    """The words of English lines that none of this language's lines use."""

    def words(code):
        lines = [" ".join(forms) for forms in catalogue(code)[0].values()]
        return set(re.findall(r"\w+", re.sub(r"\{\w+\}|`.*?`", " ", " ".join(lines)).lower()))

    return words("en") - words(language)


@pytest.mark.parametrize(
    ("locale", "game"),
    [
        *(("zh-CN", game) for game in ("classic", "perudo", "poker", "duel")),
        ("zh-TW", "bar"),
        ("fr", "perudo"),
        ("de", "poker"),
        ("pt-BR", "classic"),
        ("es-419", "duel"),
        ("ru", "duel"),
    ],
)
@pytest.mark.long
async def test_a_game_shows_no_english(world, locale, game):
    language = language_for(locale)
    if world.fake.name == "telegram":
        locale = {"zh-CN": "zh-hans", "zh-TW": "zh-hant"}.get(locale, locale.lower())
    world.chat = world.fake.chat("酒吧")
    players = [speaks(world.player(name), locale) for name in ("小明", "阿花")]
    short = {"classic": {"dice": 2}, "perudo": {"dice": 2}, "bar": {"rounds": 3}}
    await players[0].type("start", game=game, stake=10, **short.get(game, {}))
    for want in ("how:", "join:"):
        await players[1].tap(want)
    if game != "duel":
        await players[0].tap("begin:")
    await world.wait(20)
    for command in ("dice", "liar", "rules", "chips", "settings", "help", "privacy"):
        await players[0].type(command)
    while player := await world.on_turn(players):
        await player.tap(world.random.choice(moves_on(player.table)[-3:]))
    for command in ("review", "stats", "top"):
        await players[1].type(command)

    english = only_english(language)
    assert any(plain(say("button.rematch"), language) in seen.labels for seen in players[0].person.history)
    for seen in players[0].person.history + players[1].person.history:
        text = "\n".join([seen.text, *seen.labels, *(control.menu or "" for control in seen.controls)])
        # Commands, dice emojis, the seal, and the fakes' own rendering of a countdown.
        text = re.sub(
            r"/\w+(@\w+)?( [\w=:-]+)*|:die\w+:|[0-9a-f]{32}|in \d+ seconds", "", text, flags=re.ASCII
        )
        text = text.replace("owner (Discord)", "")  # This is the operator's name.
        text = re.sub(r"\b(zh-hant|de|en|es|fr|pt|ru|zh)\b", "", text)
        assert not english & set(re.findall(r"\w+", text.lower())), text
        assert not (language.startswith("zh") and re.search("[A-Za-z]", text)), text


async def test_a_chat_keeps_its_language_and_private_answers_follow_the_person(world):
    ana = speaks(world.player("Ana"), "es-419")
    await ana.type("start")
    spanish = plain(say("button.join"), "es")
    assert ana.table.labels[0] == spanish != "Join"
    ivan = speaks(world.player("Ivan", admin=True), "ru")
    await ivan.tap(spanish)
    assert plain(say("no.seated"), "ru") == await ivan.tap(spanish)
    await ivan.type("settings", my_language="en")
    assert "You're in already" in await ivan.tap(spanish)
    await ana.tap("begin:")
    assert "Your dice" in ivan.dms[-1].text
    assert "Your dice" not in ana.dms[-1].text

    first = await world.on_turn([ana, ivan])
    for player, move in (
        (first, "tres cuatros"),
        (ana if first is ivan else ivan, "три пятёрки"),
        (first, "开"),
    ):
        await player.type("bid", move=move)
    assert await world.moves() == ["3x4", "3x5", "liar"]
    await ana.type("leave")
    await ivan.type("start")
    assert ivan.table.labels[0] == spanish
    await ivan.type("stop")
    await ivan.type("settings", language="en")
    await ana.type("start")
    assert ana.table.labels[0] == "Join"


async def test_command_descriptions_are_localised_on_both_platforms(both):
    discord, telegram = both.fakes.values()
    start = discord.commands[0]["options"][0]["description_localizations"]
    assert start["zh-CN"] == plain(say("command.start"), "zh") != plain(say("command.start"))
    assert {"es-ES", "es-419", "ru", "fr", "de", "pt-BR"} <= start.keys()
    assert start["zh-TW"] == plain(say("command.start"), "zh-hant") != start["zh-CN"]
    menus = {scope.partition("/")[2] for scope in telegram.commands}
    assert menus == {"", "de", "es", "fr", "pt", "ru", "zh"}
    menu = {entry["command"]: entry["description"] for entry in telegram.commands["default/ru"]}
    assert menu["dice"] == plain(say("command.dice"), "ru")
