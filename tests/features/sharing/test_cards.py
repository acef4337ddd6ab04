"""An invitation waits for days, and its card can be sent into any Telegram chat."""

import pytest

from bot.store.db.schema import table_names
from tests.features import needs
from tests.leaks import assert_no_leaks
from tests.world import World, moves_on


@pytest.fixture
async def world(tmp_path, errors):
    world = World(tmp_path, ["telegram"])
    world.fake.inline_mode = True
    async with world:
        yield world


async def by_dm(world, name):
    player = world.player(name)
    player.chat = player.person.dm
    await player.act(player.person.say(player.chat, "/start"))
    await world.wait(3)
    return player


async def card_of(player):
    [card], _ = await player.person.type_the_bots_name()
    return card


async def follow(player, url):
    await player.world.wait(3)
    return await player.act(player.fake.settle(player.person.open_link(url)))


def everything(world):
    return {name: world.sql(f"SELECT * FROM {name}") for name in table_names()}


async def test_a_friend_who_comes_two_days_later_finishes_a_game_with_the_sender(world):
    ann = await by_dm(world, "Ann")
    [invite] = [
        key
        for row in ann.table.raw["reply_markup"]["inline_keyboard"]
        for key in row
        if "Invite" in key["text"]
    ]
    assert "switch_inline_query" in invite
    card = await card_of(ann)
    assert "Ann invites you" in card.text
    await world.pass_days(2)
    bob = world.player("Bob", dms=False)
    bob.chat, before = bob.person.dm, len(ann.person.history)
    await follow(bob, card.controls[0].url)
    await world.wait(3600)
    assert len({seen.id for seen in ann.person.history[before:] if not seen.silent}) == 1
    assert (await world.draft()).table.phase == "lobby" and "Slow: a day a turn" in ann.table.labels
    await ann.tap("Start")
    await world.play_out([ann, bob])
    assert "wins!" in ann.screen and "wins!" in bob.screen
    await assert_no_leaks(world, [ann, bob])
    assert "started or closed" in await follow(await by_dm(world, "Cy"), card.controls[0].url)


@pytest.mark.long
async def test_a_thousand_queries_store_nothing(world):
    ann, stranger = await by_dm(world, "Ann"), world.player("Zed", dms=False)
    await world.wait(65)
    before = everything(world)
    for number in range(500):
        assert len((await ann.person.type_the_bots_name(str(number)))[0]) == 1
        cards, button = await stranger.person.type_the_bots_name(str(number))
        assert cards == [] and "Open a chat" in button["text"]
    await world.idle()
    assert everything(world) == before


async def test_a_card_that_is_forged_or_old_opens_nothing(world):
    ann, bob = await by_dm(world, "Ánn Ünïcode Long Name"), await by_dm(world, "Bob")
    url = (await card_of(ann)).controls[0].url
    head, payload = url.split("start=c-")
    for at in (0, 14, 20, 27, 35):
        forged = payload[:at] + ("A" if payload[at] != "A" else "B") + payload[at + 1 :]
        assert "started or closed" in await follow(bob, f"{head}start=c-{forged}")
    for short in ("c-", "c-A", "c-AAAA"):
        assert "started or closed" in await follow(bob, f"{head}start={short}")
    await world.pass_days(3.01)
    assert "started or closed" in await follow(bob, url)
    assert await world.drafts() == []


async def test_a_card_is_never_staked_and_dies_with_forget_me(world):
    ann, bob = await by_dm(world, "Ann"), await by_dm(world, "Bob")
    await follow(bob, (await card_of(ann)).controls[0].url)
    await ann.forge(f"{(await world.draft()).table.id}:0:choose:stake=50")
    assert (await world.draft()).table.rules.stake == 0
    url = (await card_of(bob)).controls[0].url
    await bob.forge(":0:forget:yes")
    assert "started or closed" in await follow(ann, url)


@needs("computers")
async def test_an_invitation_blocks_neither_dm_and_a_duel_waits_for_start(world):
    ann, bob = await by_dm(world, "Ann"), await by_dm(world, "Bob")
    await bob.type("start")
    await bob.tap("Start")
    await follow(bob, (await card_of(ann)).controls[0].url)
    await ann.forge(f"{(await world.draft()).table.id}:0:choose:game=duel")
    await bob.tap("Join")
    lobby = ann.table
    await world.wait(601)
    await ann.type("start")
    await ann.tap("Start")
    assert [draft.table.phase for draft in await world.drafts()] == ["playing", "lobby", "playing"]
    await world.pass_days(2)
    await ann.tap("Start", on=lobby)
    duel = (await world.drafts())[1].table
    mover = ann if duel.on_turn.person == ann.id else bob
    await mover.type("bid", move="2 3")
    assert len((await world.drafts())[1].table.view.bids) == 1


@needs("reactions")
async def test_friends_react_with_a_tap_and_only_so_often(world):
    ann, bob = await by_dm(world, "Ann"), await by_dm(world, "Bob")
    await follow(bob, (await card_of(ann)).controls[0].url)
    await ann.tap("Start")
    mover = await world.on_turn([ann, bob])
    other = bob if mover is ann else ann
    assert "😏" not in mover.table.labels
    row, posts = other.table, len(mover.chat.messages)
    for emoji in ("😏", "🤔"):
        await other.tap(emoji, on=row)
        assert f"{other.name} {emoji}" in mover.screen
    assert "enough reactions" in await other.tap("😱", on=row)
    assert "out of date" in await mover.forge(f"{(await world.draft()).table.id}:0:react:hello")
    assert len(mover.chat.messages) == posts
    await mover.tap(moves_on(mover.table)[0])
    await other.tap("Liar!")
    assert "🤔" not in mover.screen


async def link_of(world):
    return f"https://t.me/{world.fake.username}?start=table-{(await world.draft()).secrets.code}"


async def invited(world, **terms):
    ann, bob = await by_dm(world, "Ann"), await by_dm(world, "Bob")
    await ann.forge(":0:invite:")
    if terms:
        await ann.type("start", **terms)
    await follow(bob, await link_of(world))
    return ann, bob


@needs("chips")
async def test_a_friend_who_joined_long_ago_is_not_put_on_a_quick_clock_for_chips(world):
    ann, bob = await invited(world, stake=100)
    await bob.tap("Join")
    await world.pass_days(2)
    assert "Bob joined a while ago" in await ann.tap("Start")
    await follow(bob, await link_of(world))
    await ann.tap("Start")
    assert (await world.draft()).table.phase == "playing"


@needs("duels")
async def test_nobody_can_start_a_second_clock_in_someones_dm(world):
    ann, bob = await invited(world)
    for player in (bob, await by_dm(world, "Cy")):
        await player.type("duel")
    await world.wait(8)
    assert "Bob is in another quick game" in await ann.tap("Start")


@needs("computers")
async def test_a_move_that_could_be_for_either_game_in_a_dm_is_asked_about(world):
    ann, bob = await invited(world, turn=86400)
    await ann.tap("Start")
    mover = await world.on_turn([ann, bob])
    await mover.forge(":0:solo:")
    await world.wait(5)
    assert "Which do you mean?" in await mover.act(mover.person.say(mover.chat, "9 6s"))
    await mover.tap("Classic · Ann, Bob")
    assert len((await world.drafts())[0].table.view.bids) == 1


async def test_a_waiting_invitation_does_not_swallow_a_move_in_a_groups_game(world):
    mover, _ = await world.game("Ann", "Bob")
    mover.chat = mover.person.dm
    await mover.forge(":0:invite:", on=mover.table)
    assert len(await world.drafts()) == 2
    await mover.act(mover.person.say(mover.chat, "2 3s"))
    assert len((await world.drafts())[0].table.view.bids) == 1
