"""What a feature can do without the core knowing of it."""

import pytest

from bot.coordinator import Place
from bot.coordinator.core.context import tell
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import AT_END, DEADLINE, Deadline
from bot.coordinator.tables import playing
from bot.coordinator.tables.new import new_table
from bot.features import FEATURES
from bot.rules import make_rules
from bot.screens import Argument, Command, Root, Usage
from bot.screens.language.text import catalogue
from bot.table import Seat
from tests.features import needs
from tests.scoring import ratings_at
from tests.world import World


@pytest.fixture
def feature():
    return Feature()


def add(feature, monkeypatch):
    """The adapters read the commands from FEATURES, so that is changed in place until the test ends."""
    for name, mine in vars(Feature(FEATURES, feature)).items():
        for key, value in mine.items() if isinstance(mine, dict) else ():
            monkeypatch.setitem(getattr(FEATURES, name), key, value)


@pytest.mark.parametrize("platform", ["discord", "telegram"])
async def test_a_command_in_a_group_under_a_second_top_level_command(
    tmp_path, errors, monkeypatch, feature, platform
):
    for key in ("command.liarsdice-mod", "command.league", "command.league.reset", "command.league.show"):
        monkeypatch.setitem(catalogue("en", brief=True)[0], key, ("About it",))
    mod = Root("liarsdice-mod", moderators=True)

    @feature.command(Command("league show", root=mod))
    @feature.command(Command("league reset", [Argument("page", "number", bounds=range(9))], root=mod))
    async def league(ctx):
        return tell(f"{ctx.verb} {dict(ctx.arguments)} ", Usage("league", "show"))

    add(feature, monkeypatch)
    async with World(tmp_path, [platform]) as world:
        ann = world.player("Ann", admin=True)
        answer = await ann.type("league reset", page=3)
        assert "league reset {'page': 3}" in answer
        if platform == "discord":
            assert "/liarsdice-mod league show" in answer
            assert [(c["name"], c.get("default_member_permissions")) for c in world.fake.commands] == [
                ("liarsdice", None),
                ("liarsdice-mod", 32),
            ]
        else:
            assert f"/liarsdice@{world.fake.username} league show" in answer
            assert "show, reset" in await ann.type("league")


def test_a_command_or_button_cannot_be_declared_twice(feature):
    feature.button("join")(None)
    with pytest.raises(AssertionError, match="join"):
        Feature(FEATURES, feature)


async def test_a_features_deadline_and_its_part_of_the_ending_transaction(
    tmp_path, errors, feature, monkeypatch
):
    async def bell(core, draft):
        draft.end("forced", core.clock.now())

    feature.on(DEADLINE)(lambda table, _: Deadline(table.touched + 5, bell) if table.view else None)

    @feature.on(AT_END)
    async def count(core, draft):
        draft.writes.append(lambda run: run("INSERT INTO bells (id) VALUES (?)", draft.table.id))

    add(feature, monkeypatch)
    async with World(tmp_path, ["discord"]) as world:
        ann, _ = await world.game("Ann", "Bob", stake=100)
        await world.wait(6)  # there is no such table, so the whole ending is undone
        assert ((await world.draft()).table.phase, await world.balance(ann)) == ("playing", 900)
        errors.clear()
        world.sql("CREATE TABLE bells (id TEXT)")
        await world.wait(6)
        assert ("stopped the game" in ann.screen, await world.balance(ann)) == (True, 1000)
        assert len(world.sql("SELECT * FROM bells")) == 1


@needs("scores")
async def test_code_can_open_a_table_and_start_its_game_with_no_request(on_telegram):
    world, core = on_telegram, on_telegram.coordinator.core
    players, address = [world.player("Ann"), world.player("Bob")], f"telegram:{world.chat.id}"
    draft = new_table(core, Place(address, community=address))
    draft.table.setup.rules = make_rules("perudo", {"dice": 2, "stake": 10})
    draft.table.seats += [Seat(player.id, player.name, address) for player in players]
    playing.begin(draft, core.clock.now())
    await core.save(draft)
    await world.settle()
    await world.play_out(players)
    assert "+10, now has 1,010" in players[0].screen and ratings_at((await world.draft()).table)
