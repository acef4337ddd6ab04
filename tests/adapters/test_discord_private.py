"""What one person alone sees in a server: whispered dice, and answers with buttons."""

import asyncio
import logging

import pytest

from adapters.discord.draw import Painter
from adapters.discord.tokens import MOST_PLACES
from bot.coordinator import ClockOffset
from bot.screens import Button, Menu, Screen
from tests.clock import ManualClock
from tests.leaks import assert_no_leaks
from tests.world import moves_on, readable

from .controls import hurried, platform_of, stalled

HELLO = Screen(["Hello"])


def own(player):
    return [seen for seen in player.person.sees(player.chat) if seen.private]


def whispers(player):
    return [readable(seen.text) for seen in own(player) if "Your dice" in seen.text]


def whisper(world, player):
    address = f"discord:{player.chat.guild.id}/{player.chat.id}"
    return platform_of(world).whisper(address, player.id, HELLO)


async def assert_dice_below_the_table(world, player):
    [dice] = whispers(player)
    assert await world.cup(player) in dice
    assert readable(player.person.sees(player.chat)[-1].text) == dice


async def test_three_with_closed_dms_finish_without_tapping_my_dice(on_discord, caplog):
    world = on_discord
    caplog.set_level(logging.DEBUG, "discord")
    players = await world.game(*(world.player(name, dms=False) for name in ("Ann", "Bob", "Cy")), dice=2)
    while player := await world.on_turn(players):
        await assert_dice_below_the_table(world, player)
        await player.tap("Liar!" if "Liar!" in player.table.labels else moves_on(player.table)[0])
    assert "wins!" in players[0].screen
    await assert_no_leaks(world, players)
    assert not any(token in caplog.text for token in world.fake.interactions)


async def test_a_busy_bot_leaves_old_dice_and_still_shows_the_new(on_discord):
    world = on_discord
    players = await world.game(*(world.player(name, dms=False) for name in ("Ann", "Bob")))
    tidying = platform_of(world).follow_ups._tidying

    async def play_a_round():
        for _ in range(2):
            player = await world.on_turn(players)
            await player.tap("Liar!" if "Liar!" in player.table.labels else moves_on(player.table)[0])
        return await world.on_turn(players)

    tidying.block(10)  # Other tables' reveals have used up the ration.
    player = await play_a_round()
    old, new = whispers(player)
    assert "Round 1" in old and "Round 2" in new and await world.cup(player) in new
    await world.wait(15)
    player = await play_a_round()
    assert [text.split()[1] for text in whispers(player)] == ["1", "3"]


async def test_a_lapsed_or_lost_token_whispers_nothing_until_the_next_tap(on_discord):
    world = on_discord
    ann, bob = await world.lobby("Ann", "Bob", turn=3600)
    await world.wait(15 * 60)
    await ann.tap("Start")
    assert (len(whispers(ann)), whispers(bob), len(bob.dms)) == (1, [], 1)
    assert not any(request.code for request in world.fake.requests)
    await world.restart()
    assert not await whisper(world, ann)
    await ann.tap("My dice")
    assert await whisper(world, ann)


async def test_the_writer_can_whisper_on_the_command_that_is_waiting_for_it(on_discord):
    world = on_discord
    first, _ = await world.game("Ann", "Bob", turn=300)
    await world.restart(after=60)
    before = first.table.id
    await first.type("table", settle=False)
    assert first.table.id != before
    assert await world.cup(first) in readable(first.person.sees(world.chat)[-1].text)


async def test_only_a_command_or_tap_in_that_place_carries_a_whisper(on_discord):
    world = on_discord
    ann = world.player("Ann")
    await ann.type("help", at=world.fake.chat("other", beside=world.chat))
    await ann.person.autocomplete(world.chat, "bid", "move", "")
    assert not await whisper(world, ann)
    await ann.type("help")
    assert await whisper(world, ann)


async def test_a_whisper_waits_briefly_for_an_answer_and_never_fills_its_placeholder(on_discord):
    world = on_discord
    first, _ = await world.game("Ann", "Bob")
    await world.restart()

    async def advance(seconds):
        await asyncio.sleep(0)
        await world.clock.advance(seconds, lambda: asyncio.sleep(0))

    with stalled(world) as held:
        asking = asyncio.create_task(first.person.command(world.chat, "dice"))
        await world.until(lambda: held)
        await advance(2)
        await asking
        early = asyncio.create_task(whisper(world, first))
        await advance(1)
        assert not await early
        patient = asyncio.create_task(whisper(world, first))
        await advance(0)
    assert await patient
    answer, hello = own(first)[-2:]
    assert "Your dice" in answer.text and hello.text == "Hello"


@pytest.mark.parametrize("fault", [(401, 50027), (None, 0), (200, 0), "hang"])
async def test_a_whisper_that_fails_gives_up(on_discord, fault):
    world = on_discord
    [ann] = await world.lobby("Ann")
    if fault == "hang":
        world.fake.hold("POST", "/webhooks/")
    else:
        world.fake.fail("POST", "/webhooks/", *fault, html=fault[0] == 200)
    async with asyncio.timeout(5):
        assert not await hurried(whisper(world, ann), 3 if fault == "hang" else 0)


async def test_a_whisper_that_hangs_is_sent_again(on_discord):
    world = on_discord
    [ann] = await world.lobby("Ann")
    gate = world.fake.hold("POST", "/webhooks/")
    sending = asyncio.create_task(whisper(world, ann))
    await world.fake.until(lambda: gate.waiting)
    gate.pattern = "nothing"
    assert await hurried(sending, 1)
    assert own(ann)[-1].text == "Hello"


async def test_the_place_that_has_been_idle_longest_gives_up_its_tokens(on_discord):
    world = on_discord
    ann, bob = await world.lobby("Ann", "Bob")
    [idle] = await world.lobby("Cy", chat=world.fake.chat("idle"))
    await bob.type("help")
    tokens = platform_of(world).tokens
    [token, _] = tokens.usable(f"discord:{world.chat.guild.id}/{world.chat.id}")
    for number in range(MOST_PLACES - 2):
        tokens.keep(f"discord:1/{number}", token)
    await world.lobby("Dee", chat=world.fake.chat("new"))
    assert await whisper(world, ann)  # Bob has kept their place alive.
    assert not await whisper(world, idle)


async def test_a_receipt_closes_the_menu_that_it_came_from(on_discord):
    world = on_discord
    first, second = await world.game("Ann", "Bob")
    await first.tap(next(control for control in first.table.controls if ":panel:" in control.data))
    menu = own(first)[-1]
    await first.tap(next(control for control in menu.controls if ":move:" in control.data), on=menu)
    closed = own(first)[-1]
    assert (closed.id, closed.controls, len(await world.moves())) == (menu.id, [], 1)
    assert " bids " in second.screen
    await assert_no_leaks(world, [first, second])


async def test_a_private_answer_can_be_shown_to_everyone_unless_we_are_muted(on_discord):
    world = on_discord
    ann = world.player("Ann")
    await ann.type("rules")
    [private] = own(ann)
    await ann.tap(private.controls[-1], on=private)
    [public] = world.chat.messages
    assert public.text.startswith(private.text) and "Example." in public.text and not public.pings
    world.chat.mute()
    assert await ann.type("rules", public=True)
    assert world.chat.messages == [public]


async def test_a_slow_public_answer_is_still_public(on_discord):
    world = on_discord
    ann = world.player("Ann")
    with stalled(world) as held:
        asking = asyncio.create_task(ann.person.command(world.chat, "rules", public=True))
        await world.until(lambda: held)
        await world.clock.advance(2, lambda: asyncio.sleep(0))
        await asking
    await world.idle()
    assert (len(world.chat.messages), own(ann)) == (1, [])


async def test_a_note_describes_a_choice():
    menu = Menu("Game", [Button("A", "a", note="x" * 101), Button("B", "b")])
    [row] = Painter(ClockOffset(ManualClock())).message(Screen(["Pick"], rows=[menu]))["view"].to_components()
    assert [each.get("description") for each in row["components"][0]["options"]] == ["x" * 99 + "…", None]
