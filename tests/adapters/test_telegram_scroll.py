"""A table that chat has buried comes back, and no other does."""

import pytest
from telegram import Chat

from adapters.telegram.scroll import Scroll

GROUP = Chat(-1, Chat.SUPERGROUP)


async def chatter(player, chat, count):
    for _ in range(count):
        await player.person.say(chat, "ha")


async def comes_back(world, player):
    """Says whether a typed bid brings a new copy in place of the old."""
    await world.wait(8)
    old = player.table
    await player.act(player.person.say(player.chat, "2 2", reply_to=old))
    assert await world.moves() == ["2x2"]
    return old.id not in [seen.id for seen in player.chat.messages]


@pytest.mark.parametrize(("count", "buried"), [(2, False), (8, True)])
async def test_a_gap_in_the_ids_shows_chat_that_privacy_mode_hid(on_telegram, count, buried):
    first, second = await on_telegram.game("Ann", "Bob", turn=599)
    await chatter(second, second.chat, count)
    assert await comes_back(on_telegram, first) == buried
    await on_telegram.wait(8)
    copy = first.table
    await second.tap("2x3")
    assert first.table.id == copy.id


@pytest.mark.parametrize("kind", ["topic", "general", "basic", "comments"])
async def test_chat_elsewhere_buries_nothing(on_telegram, kind):
    world, group = on_telegram, on_telegram.chat
    dee = world.player("Dee")
    if kind == "basic":
        here, there = world.fake.chat(basic=True), dee.person.dm
    elif kind == "comments":
        here, there = group.comments(), group.comments()
    else:
        here, there = group.thread("games") if kind == "topic" else group, group.thread("news")
    first, _ = await world.game("Ann", "Bob", chat=here, turn=599)
    await chatter(dee, there, 8)
    assert not await comes_back(world, first)


async def test_an_admin_sees_the_chat_in_a_topic(on_telegram):
    await on_telegram.chat.promote()
    first, second = await on_telegram.game("Ann", "Bob", chat=on_telegram.chat.thread("games"), turn=599)
    await chatter(second, second.chat, 8)
    assert await comes_back(on_telegram, first)


async def test_answers_bury_a_table_in_a_dm(on_telegram):
    ann = on_telegram.player("Ann")
    ann.chat = ann.person.dm
    await on_telegram.game(ann)
    old = ann.table
    for _ in range(2):
        await ann.type("rules")
    await on_telegram.wait(3)
    await ann.tap(next(c for c in old.controls if ":move:" in (c.data or "")), on=old)
    assert old not in ann.chat.messages
    assert ann.chat.find(old).deleted


def test_what_we_deleted_buries_nothing_and_memory_is_bounded():
    scroll = Scroll()
    for number in range(2, 100):
        scroll.saw("here", GROUP, number, 3, None)
        scroll.deleted("here", number)
    assert not scroll.is_off_screen("here", 1)
    scroll.saw("here", GROUP, 110, 3, None)
    assert scroll.is_off_screen("here", 1)
    for place in range(2000):
        scroll.saw(str(place), GROUP, 1, 3, None)
    assert not scroll.is_off_screen("here", 1)
