"""The limits that moderators set."""

import pytest

from bot.screens.language.zones import read_zone, zones_like
from tests.features import needs
from tests.features.sharing.test_links import code_from


async def terms(world):
    table = (await world.records())[-1]
    return table.rules.game, table.setup.turn_seconds, table.rules.stake


@needs("tournaments")
async def test_what_is_asked_for_is_refused_and_defaults_are_cut_down(world):
    mod, ann = world.player("Mod", admin=True), world.player("Ann")
    assert "classic, poker" in await mod.ask("limits", games="chess")
    said = await mod.ask("limits", games="poker dice, duel", turn=20, stake=50)
    assert "allowed here: Poker dice, " in said and "20 seconds" in said
    await mod.type("settings", reset=True)
    await world.restart()
    assert "highest stake allowed here: 50" in await ann.ask("settings")
    for player, command in ((ann, "start"), (ann, "tournament"), (mod, "settings")):
        assert "games allowed here" in await player.ask(command, game="classic")
        assert "longest turn" in await player.ask(command, turn=21)
        assert "highest stake" in await player.ask(command, stake=51)
    assert "games allowed here" in await ann.ask("start", preset="cacho")
    await ann.type("duel")
    assert await terms(world) == ("duel", 20, 50)
    await ann.type("stop")
    await ann.type("tournament")
    assert await terms(world) == ("poker", 20, 0)
    await mod.type("limits", clear="turn", games="classic perudo")
    assert "games allowed here" in await ann.ask("duel")
    await ann.type("start", turn=300)
    assert await terms(world) == ("classic", 300, 0)
    assert "Any game, turn and stake" in await mod.ask("limits", clear="all")


async def test_the_lobbys_menus_offer_nothing_over_them(on_discord):
    await on_discord.player("Mod", admin=True).type("limits", games="classic,bar", turn=45, stake=60)
    [ann] = await on_discord.lobby("Ann")

    def offered(name):
        return [c.data.split("=")[1] for c in ann.table.controls if f":{name}=" in c.data]

    assert offered("game") == ["classic", "bar"]
    join = ann.table.controls[0].data
    assert "games allowed" in await ann.forge(join.replace("join:", "choose:game=poker"))
    assert "highest stake" in await ann.forge(join.replace("join:", "set:stake=100"))
    await ann.forge(join.replace("join:", "panel:turn"))
    assert offered("turn") == ["15", "30", "45"]
    await ann.forge(join.replace("join:", "panel:stake"))
    assert max(map(int, offered("stake"))) == 60


async def test_they_change_no_game_in_play_and_bind_its_rematch(on_discord):
    world, mod = on_discord, on_discord.player("Mod", admin=True)
    await world.game(mod, "Bob", stake=500, turn=300)
    await mod.type("limits", stake=10, turn=15, games="poker")
    assert await terms(world) == ("classic", 300, 500)
    await mod.type("leave")
    assert await world.balance(mod) == 500
    assert "games allowed here" in await mod.tap("Rematch")
    await mod.type("limits", clear="games")
    await mod.tap("Rematch")
    assert await terms(world) == ("classic", 15, 10)


async def test_a_linked_table_keeps_to_those_of_every_chat(on_discord):
    [ann] = await on_discord.lobby("Ann", stake=100)
    mod = on_discord.player("Mod", on_discord.fake.chat("strict"), admin=True)
    await mod.type("limits", stake=50, games="classic")
    code = await code_from(ann)
    assert "beyond the limits here" in await mod.type("link", code=code)
    await ann.type("start", stake=50)
    await mod.type("link", code=code)
    assert "highest stake" in await ann.type("start", stake=100)
    assert "games allowed" in await ann.type("start", game="poker")
    await mod.tap("Join")
    await ann.tap("Start")
    await mod.type("leave")
    await mod.type("limits", stake=10)
    await ann.tap("Rematch")
    assert (await on_discord.draft()).table.kind == "chat"


@needs("tournaments")
async def test_the_time_zone_is_that_of_tournaments(world):
    mod = world.player("Mod", admin=True)
    assert "Did you mean Europe/Berlin" in await mod.ask("limits", timezone="berlni")
    assert "Name a large city" in await mod.ask("limits", timezone="GMT+2")
    assert "America/New_York" in await mod.ask("limits", timezone="new york")
    await mod.type("tournament", at="20:00")
    assert "20:00 (America/New_York)" in mod.screen


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/berlin", "Europe/Berlin"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Москва", "Europe/Moscow"),
        ("北京", "Asia/Shanghai"),
        ("utc", "UTC"),
        ("EST", "America/New_York"),
        ("US/Eastern", "America/New_York"),
        ("MSK", "Europe/Moscow"),
        ("Milan", "Europe/Rome"),
        # Each of these looks like a zone on another continent.
        *(
            (town, None)
            for town in ("Manilla St", "Bern", "Lyme", "Parma", "Dakota", "Salem", "Malaga", "PKT")
        ),
        ("../../etc/passwd", None),
    ],
)
def test_zones_as_people_type_them(typed, zone):
    assert read_zone(typed) == zone
    assert zones_like(typed)[:1] == ([zone] if zone else [])


def test_an_abbreviation_with_two_meanings_offers_both():
    assert (read_zone("CST"), zones_like("CST")) == (None, ["America/Chicago", "Asia/Shanghai"])
