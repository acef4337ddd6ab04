"""Moves and table talk, as replies through Telegram."""

import pytest

from ..screens.test_hearing import lines

LINES = lines("typed-moves.jsonl")


async def reply(player, text, to=None):
    await player.world.wait(1.3)  # or a DM for the answer would be held back by its pacing
    return await player.act(player.person.say(player.chat, text, reply_to=to or player.table))


async def put_back(world, saved):
    """The same turn again, which is much quicker than a new game."""
    async with world.coordinator.core.tables.edit(saved.table.id) as draft:
        draft.table.moved(saved.table.view, world.clock.now())
        draft.secrets = saved.secrets
    await world.settle()


def stage_of(line):
    """The moves that lead to a turn for it, with a low bid standing."""
    if line["game"] != "poker":
        return ["2x2" if line["game"] == "duel" else "1x2"]
    return ["claim high-die"] + ["accept"] * (line["want"] not in ("accept", None))


@pytest.mark.parametrize(
    ("game", "stage"), sorted({(line["game"], ",".join(stage_of(line))) for line in LINES})
)
@pytest.mark.long
async def test_every_line_as_a_reply(on_telegram, game, stage):
    world = on_telegram
    options = {"raise": "quantity"} if game == "classic" else {}  # so that any higher bid is legal
    players = await world.game("Ann", "Bob", game=game, turn=3600, **options)
    for move in stage.split(","):
        await (await world.on_turn(players)).type("bid", move=move)
    player, saved = await world.on_turn(players), await world.draft()
    if game == "poker":  # so that there is a 2 and a 3 to reroll
        saved.secrets.cups = tuple(cup and (1, 2, 3, 3, 6) for cup in saved.secrets.cups)
        await put_back(world, saved)

    for line in (line for line in LINES if (line["game"], ",".join(stage_of(line))) == (game, stage)):
        before, chat = len(await world.moves()), len(world.chat.messages)
        answer = await reply(player, line["text"])
        assert (await world.moves())[before:] == ([line["want"]] if line["want"] else []), line
        if line["want"]:
            await put_back(world, saved)
        else:
            assert (answer, len(world.chat.messages)) == ("", chat), line


async def test_a_reply_to_an_older_message_is_talk(on_telegram):
    world = on_telegram
    players = first, second = await world.game("Ann", "Bob")
    await reply(first, "1 2s")
    await first.type("table")
    last_round = second.table
    await reply(second, "liar")
    opener = await world.on_turn(players)
    await reply(opener, "1 2s")
    assert await reply(await world.on_turn(players), "liar", to=last_round) == ""
    assert await world.moves() == ["1x2", "liar", "1x2"]


async def test_a_reply_to_a_copy_that_was_just_replaced_is_a_move(on_telegram):
    world = on_telegram
    first, second = await world.game("Ann", "Bob")
    await world.wait(20)
    copy = first.table
    await second.type("table")
    assert first.table.id != copy.id
    await reply(first, "2 4s", to=copy)
    assert await world.moves() == ["2x4"]


async def test_only_the_player_on_turn_gets_an_example(on_telegram):
    world = on_telegram
    first, second = await world.game("Ann", "Bob")
    assert "3 4 for three fours" in await reply(first, "3 7")
    assert "This game has no Sole" in await reply(first, "3 4 zhai")
    assert await reply(second, "3 7") == await reply(world.player("Cy"), "liar") == ""
    assert "turn" in await reply(second, "3 4")
    assert await world.moves() == []
    assert not any("Show my answer" in seen.labels for seen in world.chat.messages)


async def test_plain_text_in_a_dm(on_telegram):
    world = on_telegram
    first, second = await world.game("Ann", "Bob")

    async def write(player, text):
        await world.wait(1.3)
        return await player.act(player.person.say(player.person.dm, text))

    await write(first, "3-4")
    for question in ("are you lying?", "liar?"):
        assert "If it was your move" in await write(second, question)
    assert "couldn't read" in await write(second, "liar? who, me")
    await write(second, "dudo")
    assert await world.moves() == ["3x4", "liar"]


async def test_another_name_for_a_game_opens_its_lobby(on_telegram):
    ann = on_telegram.player("Ann")
    await ann.act(ann.person.say(ann.chat, "/liarsdice dudo"))
    assert (await on_telegram.draft()).table.rules.game == "perudo"
