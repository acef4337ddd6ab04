"""A table among friends, each in their own Telegram DM."""

import re
from urllib.parse import unquote

import pytest

from bot.screens import plain
from tests.leaks import assert_no_leaks


def alone(world, name):
    player = world.player(name)
    player.chat = player.person.dm
    return player


async def invited(world):
    """The host, and the link that they would send."""
    ann = alone(world, "Ann")
    await ann.act(ann.person.say(ann.chat, "/start"))
    await ann.tap("Invite a friend")
    link = re.search(r"https://\S+", ann.screen)[0]
    assert unquote(ann.table.control("Send the link").url) == f"https://t.me/share/url?url={link}"
    return ann, link


async def follow(player, link):
    await player.world.wait(2)
    return await player.act(player.fake.settle(player.person.open_link(link)))


async def test_the_greeting_offers_each_way_to_play(on_telegram):
    ann = alone(on_telegram, "Ann")
    await ann.act(ann.person.say(ann.chat, "/start"))
    ways = [
        "Play",
        "Learn by playing",
        *(plain(button.label) for button in on_telegram.coordinator.core.pastimes),
        "Find an opponent",
        "Invite a friend",
        "Add to a group",
        "🌐 Language",
    ]
    assert ann.table.labels == ways
    for want in ("🌐 Language", "Español", "queue:"):
        await on_telegram.wait(2)
        await ann.tap(want)
    assert (await on_telegram.draft()).table.seeking
    assert "Looking" not in ann.screen


async def test_three_friends_play_and_play_again(on_telegram):
    world = on_telegram
    ann, link = await invited(world)
    players = [ann, alone(world, "Bob"), alone(world, "Cy")]
    await ann.type("start", dice=1)
    for player in (*players[1:], players[1]):
        await follow(player, link)
    assert all("Ann (host), Bob, Cy" in player.screen for player in players)
    await ann.tap("Start")
    assert "has started or closed" in await follow(alone(world, "Dee"), link)
    await world.restart()
    await world.play_out(players)
    assert all("wins!" in player.screen for player in players)
    await players[1].tap("Rematch")
    await ann.tap("Join")
    await players[1].tap("Start")
    assert "Round 1" in ann.screen
    assert "no longer at this table" in players[2].screen
    await assert_no_leaks(world, players)


async def test_a_link_stakes_nobody_and_leaving_frees_the_dm(on_telegram):
    ann, link = await invited(on_telegram)
    await ann.type("start", stake=500)
    bob = alone(on_telegram, "Bob")
    await bob.type("start")  # a lobby of his own gives way
    await follow(bob, link)
    assert "(1 of 12)" in bob.screen
    await bob.tap("Join")
    await ann.tap("Leave")
    assert "Bob (host)" in bob.screen
    await ann.type("start")
    assert "🤖" in ann.screen
    await bob.tap("Leave")
    assert "Everyone left" in bob.screen


async def test_someone_waiting_is_offered_the_stakes_at_which_others_wait(on_telegram):
    ann, bob = alone(on_telegram, "Ann"), alone(on_telegram, "Bob")
    await ann.type("duel", stake=37)
    await bob.type("duel", stake=100)
    await on_telegram.wait(5)
    await bob.tap("👋 Stake 37")
    await on_telegram.wait(10)
    assert all("Round 1 · 10 dice" in player.screen for player in (ann, bob))


async def three(world):
    ann, link = await invited(world)
    players = [ann, alone(world, "Bob"), alone(world, "Cy")]
    for player in players[1:]:
        await follow(player, link)
    return players


async def test_neither_a_game_that_one_has_left_nor_a_rematch_holds_ones_dm(on_telegram):
    ann, bob, cy = await three(on_telegram)
    await ann.tap("Start")
    await cy.type("leave")
    assert "no longer at this table" in cy.screen
    await ann.type("leave")
    await bob.tap("Rematch")
    assert "no longer at this table" in cy.screen
    assert "Join" not in ann.table.labels  # she left too


async def test_a_lobby_that_one_has_not_joined_gives_way(on_telegram):
    ann, link = await invited(on_telegram)
    await ann.type("start", game="duel")
    bob, cy = alone(on_telegram, "Bob"), alone(on_telegram, "Cy")
    for player in (bob, cy):
        await follow(player, link)
        assert "Join" in player.table.labels
    await bob.type("start")
    assert "🤖" in bob.screen


async def test_a_host_who_blocks_the_bot_hands_the_lobby_on(on_telegram):
    ann, bob, cy = await three(on_telegram)
    ann.person.block()
    await cy.tap("Leave")
    assert "Bob (host)" in bob.screen


async def test_an_invitation_that_is_refused_as_busy_leaves_their_lobby_open(on_telegram):
    ann = alone(on_telegram, "Ann")
    await ann.act(ann.person.say(ann.chat, "/start"))
    greeting = ann.table
    await ann.type("start")
    await on_telegram.wait(2)
    on_telegram.coordinator.behind("a test says so")
    assert "too busy" in await ann.tap("Invite a friend", on=greeting)
    assert len(await on_telegram.store.live_with(ann.id)) == 1


async def test_inviting_opens_a_new_lobby_if_the_one_just_found_has_left_the_dm(on_telegram, monkeypatch):
    _, bob, _ = await three(on_telegram)
    finder = type(on_telegram.store)
    tables_at, stale = finder.tables_at, [(await on_telegram.draft()).table.id]
    await bob.tap("Leave")
    await on_telegram.wait(10)
    await bob.act(bob.person.say(bob.chat, "/start"))

    async def found_too_early(store, address):
        return [stale.pop()] if stale else await tables_at(store, address)

    monkeypatch.setattr(finder, "tables_at", found_too_early)
    await bob.tap("Invite a friend")
    assert not stale
    assert "Bob (host)" in bob.screen


@pytest.mark.parametrize("button", ["Play", "Learn by playing", "Find an opponent", "Invite a friend"])
async def test_a_lobby_that_has_just_left_a_dm_is_neither_in_the_way_nor_harmed(
    on_telegram, monkeypatch, button
):
    ann, link = await invited(on_telegram)
    bob, left = alone(on_telegram, "Bob"), (await on_telegram.draft()).table.id
    await follow(bob, link)
    await bob.tap("Leave")
    await on_telegram.wait(10)
    await bob.act(bob.person.say(bob.chat, "/start"))

    async def found_too_early(store, address):
        return [left]

    monkeypatch.setattr(type(on_telegram.store), "tables_at", found_too_early)
    await bob.tap(button)
    assert await on_telegram.store.live_with(ann.id) == [left]
    assert len(await on_telegram.store.live_with(bob.id)) == 1
