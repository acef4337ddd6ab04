"""Moves and talk on Telegram: in a group's own chat, in replies that name people, and at a table in a DM."""

import logging
import re

import pytest

from bot.coordinator.core.limits import PER_MINUTE
from bot.store import StoreError

from ..features import needs

QUANTITY = {"raise": "quantity"}


async def write(player, text, chat=None, **how):
    """Send a line, and give what its writer alone was told."""
    await player.world.wait(1.3)  # A DM for the answer would otherwise be held back by its pacing.
    return await player.act(player.person.say(chat or player.chat, text, **how))


async def overheard_game(world, *names, **options):
    world.chat.bot_is_admin = True
    return await world.game(*names, turn=3600, **QUANTITY, **options)


async def test_the_player_on_turn_need_not_reply(on_telegram):
    first, second = await overheard_game(on_telegram, "Ann", "Bob")
    await write(first, "2 3s")
    await write(second, "raise one")
    await write(first, "liar!")
    assert await on_telegram.moves() == ["2x3", "3x3", "liar"]


async def test_a_move_in_a_topic_is_no_reply(on_telegram):
    world = on_telegram
    world.chat.bot_is_admin = True
    first, _ = await world.game("Ann", "Bob", chat=world.chat.thread("dice"))
    await write(first, "2 3s")
    assert await world.moves() == ["2x3"]


async def test_other_chat_is_not_answered_counted_stored_or_logged(on_telegram, monkeypatch, caplog):
    world = on_telegram
    first, second = await overheard_game(world, "Ann", "Bob")
    await write(first, "2 3s")
    await world.wait(10)
    cy, requests, used = world.player("Cy"), world.coordinator.meter.requests.total(), []
    for method in ("commit", "transaction"):
        monkeypatch.setattr(
            world.store.database, method, counting(getattr(world.store.database, method), used)
        )
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "adapters")
    caplog.clear()

    talk = [
        "7",
        "+1",
        "one more",
        "bullshit",
        "you liar",
        "4 5s?",
        "lol 4 5s",
        "2 3s",
        "4-5",
        "liar 😂",
        "3 7",
    ]
    lines = [*((second, text) for text in talk * 6), *((who, "4 5s") for who in (first, cy))]
    assert len(lines) > PER_MINUTE
    for player, text in lines:
        assert await player.act(player.person.say(world.chat, text), settle=False) == "", text
    logged = [line for line in caplog.messages if "getUpdates" not in line]  # Each poll has a debug line.
    assert (used, logged, world.coordinator.meter.requests.total()) == ([], [], requests)

    await second.act(second.person.say(world.chat, "4 5s"))
    assert await world.moves() == ["2x3", "4x5"]


def counting(method, calls):
    def counted(*arguments):
        calls.append(method.__name__)
        return method(*arguments)

    return counted


async def test_what_was_meant_for_someone_else_or_another_time_is_not_played(on_telegram):
    world = on_telegram
    first, second = await overheard_game(world, "Ann", "Bob")
    assert await write(first, "liar!") == ""
    earlier = world.clock.now()
    await write(first, "2 3s")
    assert await write(second, "liar!", reply_to=first.person) == ""
    assert await write(second, "liar!", date=earlier) == ""
    await write(second, "hello")
    assert await second.act(second.person.edit_last("liar!")) == ""
    assert await world.moves() == ["2x3"]


async def test_an_overheard_bid_that_is_too_low_is_explained(on_telegram):
    first, second = await overheard_game(on_telegram, "Ann", "Bob")
    await write(first, "3 3s")
    assert await write(second, "2 5s")
    assert await on_telegram.moves() == ["3x3"]


async def test_chat_is_not_told_that_the_database_is_down(on_telegram, monkeypatch):
    async def fail(address):
        raise StoreError("it is down")

    first, _ = await overheard_game(on_telegram, "Ann", "Bob")
    monkeypatch.setattr(on_telegram.store, "active_at", fail)
    assert await first.act(first.person.say(first.chat, "2 3s"), settle=False) == ""


async def test_replies_with_names_and_one_more(on_telegram):
    world = on_telegram
    first, second, third = await world.game("Catalina", "阿花", "Bob", game="perudo", turn=3600)

    async def reply(player, text):
        return await write(player, text, reply_to=player.table)

    await reply(first, f"4 quinas, te toca {second.name}")
    assert await reply(third, "+1") == await reply(second, f"{first.name} dijo 5 quinas") == ""
    await reply(second, "una más")
    await reply(third, f"六个六 @{first.name}")
    await reply(first, "dudo ctm")
    assert await world.moves() == ["4x5", "5x5", "6x6", "liar"]


async def test_bid_takes_one_more_and_a_name(world):
    first, second = await world.game("Ann", "Bob", **QUANTITY)
    await first.type("bid", move="2 3s")
    await second.type("bid", move="+1")
    await first.type("bid", move=f"4 fives {second.name}")
    assert await world.moves() == ["2x3", "3x3", "4x5"]


TALK = [
    "haha good luck",
    "😂",
    "nice",
    "...",
    "2 mins",
    "stop lying",
    "leave me alone",
    "rules are weird",
    "加油",
]


@needs("sharing")
async def test_talk_at_a_friends_table_is_no_error(on_telegram):
    world = on_telegram
    players = ann, bob = [world.player(name) for name in ("Ann", "Bob")]
    for player in players:
        player.chat = player.person.dm
    await write(ann, "/start")
    await ann.tap("invite:")
    await bob.act(world.fake.settle(bob.person.open_link(re.search(r"https://\S+", ann.screen)[0])))

    async def chat():
        for player in players:
            for text in TALK:
                assert await write(player, text) == "", text

    await chat()
    await ann.tap("Start")
    await chat()
    opener = await world.on_turn(players)
    await write(opener, "2 3s")
    other = await world.on_turn(players)
    for text in ("haha no way", "5/5", "liar was a good film"):
        await write(other, text)
    assert await write(opener, "are you lying?") == await write(opener, "+1") == ""
    for text in ("tabel", "strat perudo", "rules perduo", "/haha", "help me", "my dice", "dice please"):
        assert await write(other, text), text
    await write(other, "one more")
    assert await world.moves() == ["2x3", "3x3"]


@pytest.mark.parametrize("text", ["haha", "😂"])
async def test_someone_at_no_table_is_still_shown_the_way(on_telegram, text):
    ann = on_telegram.player("Ann")
    assert await write(ann, text, ann.person.dm)
