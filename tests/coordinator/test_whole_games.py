"""Whole games through the real client libraries."""

import json
import re
from itertools import takewhile

import pytest

from bot import rules
from tests.leaks import assert_no_leaks
from tests.world import World


@pytest.mark.parametrize(
    "options",
    [
        {"game": "classic", "dice": 2},
        {"game": "perudo", "dice": 3, "stake": 50},
        {"game": "poker", "chips": 3, "stake": 10},
        {"game": "duel", "wild": "until-bid"},
        {"game": "poker", "claims": "faces", "chips": 2},
        {"game": "perudo", "preset": "cacho"},
        {"game": "bar", "rounds": 5, "stake": 30, "bonus": True},
    ],
    ids=lambda options: " ".join(map(str, options.values())),
)
async def test_a_game_by_buttons_leaks_nothing_and_exports_its_record(world, options):
    players = [world.player("Ann"), world.player("Bob", dms=False)]
    if options["game"] != "duel":
        players.append(world.player("Cy"))
    watcher = world.player("Dee")
    await world.game(*players, **options)
    await players[1].tap("My dice")
    await watcher.tap("My dice")
    await world.play_out(players)

    table = (await world.draft()).table
    assert f"{table.seats[table.view.winner].name} wins!" in watcher.screen
    assert watcher.table.labels == ["Rematch", "Review", "Check the dice"]
    assert players[0].dms
    assert not players[1].dms
    await assert_no_leaks(world, [*players, watcher])

    await world.wait(20)
    await watcher.type("export")
    [(_, content)] = watcher.records
    record = rules.read_record(json.loads(content))
    rules.verify(record)
    assert rules.replay(record).game.view == table.view
    before_any_dice = takewhile(lambda seen: "Round 1" not in seen.text, players[0].person.history)
    assert any(record.hash[:32] in seen.text for seen in before_any_dice)
    reveals = [seen for seen in world.chat.messages if re.match(r"Round \d+\n", seen.text)]
    assert len(reveals) == table.view.round - 1


def secrets_that_open_alike(game):
    """Two secrets with the same opening roll and different cups."""
    found = {}
    while True:
        secret = len(found).to_bytes(32)
        _, opening = rules.begin(rules.make_rules(game), 2, rules.stream(secret))
        if opening in found:
            return found[opening], secret
        found[opening] = secret


@pytest.mark.parametrize("platform", ["discord", "telegram"])
@pytest.mark.parametrize("game", ["classic", "poker"])
async def test_what_others_see_does_not_depend_on_the_dice(tmp_path_factory, platform, game):
    """This would catch a leak in any form, such as bare digits, the order of buttons or their data."""
    histories, cups = [], []
    for secret in secrets_that_open_alike(game):
        async with World(tmp_path_factory.mktemp("world"), [platform]) as world:
            world.secrets.append(secret)
            watcher = world.player("Dee")
            first, second = await world.game("Ann", "Bob", game=game)
            await first.tap("My dice")
            await first.type("dice")
            await first.tap("claim pair" if game == "poker" else "2x3")
            if game == "poker":
                await second.tap("accept")
                await world.reroll(second, (0, 1) if histories else (2, 4))
            await watcher.tap("My dice")
            await world.wait(16)
            draft = await world.draft()
            shown = repr([(seen.text, seen.rows) for seen in watcher.person.history])
            histories.append(shown.replace(draft.table.id, "").replace(draft.table.seal[:32], ""))
            cups.append(draft.secrets.cups)
    assert cups[0] != cups[1]
    assert histories[0] == histories[1]


async def test_a_game_against_the_computer_in_a_dm(world):
    ann = world.player("Ann")
    ann.chat = ann.person.dm
    await ann.type("start", dice=2)
    await ann.tap("Opponents…")
    await ann.tap("More opponents")
    await ann.tap("Start")
    assert f"Your dice: {await world.cup(ann)}" in ann.screen
    await world.restart(after=3 * 24 * 3600)
    await world.wait(90)
    assert await world.on_turn([ann])  # no clock moved for her
    await world.play_out([ann])
    assert "wins!" in ann.screen
    await ann.tap("Rematch")
    assert "(3 of 12)" in ann.screen
    await assert_no_leaks(world, [ann])
