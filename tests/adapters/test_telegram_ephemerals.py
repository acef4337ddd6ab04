"""Messages in a group that one person sees, and what takes over when there can be none."""

import asyncio
import logging

import pytest

from tests.leaks import assert_no_leaks
from tests.world import World, find, moves_on, readable

from .controls import hurried


def own(player):
    return [seen for seen in player.person.sees(player.chat) if seen.private]


def asked_for(world):
    return [r.params for r in world.fake.requests if "ephemeral_message_parameters" in r.params]


def more_bids(player):
    return next(control for control in player.table.controls if ":panel:bids" in (control.data or ""))


async def rested(world, *players, **options):
    """Starts a game whose group has its whole budget."""
    players = await world.game(*(players or ("Ann", "Bob")), turn=599, **options)
    await world.wait(32)  # A nudge comes meanwhile, and the budget recovers from it.
    return players


async def holding_the_cup(world, *players):
    """Starts a game of poker dice, and returns first the player who may now reroll."""
    first, second = await rested(world, *players, game="poker")
    await first.act(first.person.say(first.chat, "/bid pair"))
    await second.tap("accept")
    await world.wait(32)  # A nudge comes meanwhile, and the budget recovers from it.
    return second, first


async def test_a_command_is_answered_in_the_group_and_no_secret_is_in_a_send(on_telegram):
    world = on_telegram
    ann, bob = players = await rested(world)
    before = len(ann.dms), len(world.chat.messages)
    assert await world.cup(ann) in await ann.type("dice")
    assert await world.cup(ann) in readable(own(ann)[0].text)
    assert (len(ann.dms), len(world.chat.messages), own(bob)) == (*before, [])
    assert [sent["text"] for sent in asked_for(world)] == ["…"]
    await assert_no_leaks(world, players)


@pytest.mark.parametrize("expired", [False, True])
async def test_an_answer_replaces_the_last_even_under_the_same_id(on_telegram, expired):
    ann = on_telegram.player("Ann")
    await ann.type("help")
    if expired:
        on_telegram.chat.expire_ephemerals()
    await on_telegram.wait(8)
    answer = await ann.type("rules")
    assert [readable(seen.text) for seen in own(ann)] == [answer]


async def test_with_no_budget_an_answer_takes_the_dm_or_else_waits(on_telegram):
    world = on_telegram
    ann, bob, cy = world.player("Ann"), world.player("Bob"), world.player("Cy", dms=False)
    for player in (ann, bob, cy):
        await player.type("chips", settle=False)
    assert (len(own(ann)), len(bob.dms), own(bob), own(cy)) == (1, 1, [], [])
    await world.wait(4)
    assert (len(own(cy)), world.chat.messages) == (1, [])


@pytest.mark.parametrize("case", ["public", "late", "admin"])
async def test_a_command_that_gives_no_cause_is_answered_by_dm_unless_we_are_an_admin(on_telegram, case):
    ann = on_telegram.player("Ann")
    ann.person.knows_menu = case == "late"
    if case == "admin":
        await ann.chat.promote()
    await ann.act(ann.person.say(ann.chat, "/help", date=on_telegram.clock.now() - 20 * (case == "late")))
    assert (len(own(ann)), len(ann.dms)) == ((1, 0) if case == "admin" else (0, 1))
    assert len(asked_for(on_telegram)) == len(own(ann))


async def test_an_anonymous_admin_gets_no_secret(on_telegram):
    world = on_telegram
    await world.chat.promote()
    ann = world.player("Ann", anonymous=True)
    players = await rested(world, "Bob", ann)
    assert await world.cup(ann) not in await ann.ask("dice")
    assert asked_for(world) == []
    await assert_no_leaks(world, players)


@pytest.mark.parametrize("method", ["sendMessage", "editEphemeralMessageText"])
async def test_refusals_lose_no_answer_and_three_in_a_row_are_remembered_for_a_while(
    on_telegram, method, caplog, errors
):
    world, ann = on_telegram, on_telegram.player("Ann")
    fault = world.fake.fail(method, 400, "Bad Request: something never seen before", 100, chat=world.chat)
    for _ in range(4):
        await ann.type("chips")
        await world.wait(16)
    assert (len(ann.dms), own(ann), len(asked_for(world))) == (4, [], 3)
    assert (
        "never seen before" in caplog.text
        and "never seen before" in world.coordinator.health.switched_off()[0]
    )
    fault.times = 0
    await world.wait(600)
    await ann.type("chips")
    assert len(own(ann)) == 1 and not world.coordinator.health.switched_off()
    errors[:] = [line for line in errors if "was malformed" not in line]  # An unknown 400 counts as ours.


async def test_taps_that_are_too_old_affect_only_themselves(on_telegram, caplog):
    caplog.set_level(logging.INFO)
    world = on_telegram
    ann, _ = await rested(world)
    too_old = "Bad Request: query is too old and response timeout expired or query ID is invalid"
    world.fake.fail("sendMessage", 400, too_old, 4, having="ephemeral")
    for _ in range(4):
        await ann.tap("How to play" if "How to play" in ann.table.labels else more_bids(ann))
        await world.wait(20)
        if "Back" in " ".join(ann.table.labels):
            await ann.tap(next(each for each in ann.table.controls if "Back" in each.label))
            await world.wait(20)
    assert len(asked_for(world)) == 4 and own(ann) == [] and "too old" in caplog.text
    assert await world.cup(ann) in await ann.type("dice") and len(own(ann)) == 1


async def test_a_long_answer_with_no_secret_goes_in_the_send(on_telegram):
    ann = on_telegram.player("Ann")
    answer = await ann.type("privacy")
    assert len(answer) > 1024 and [readable(seen.text) for seen in own(ann)] == [answer]
    assert "…" not in [seen.text for seen in ann.person.history] and ann.dms == []


async def test_a_page_too_long_for_an_edit_takes_the_place_of_the_one_that_was_tapped(on_telegram):
    ann = on_telegram.player("Ann")
    await ann.type("rules", game="bar")
    await on_telegram.wait(8)
    answer = await ann.tap("Example and fine points", on=own(ann)[0])
    assert len(answer) > 1024 and [readable(seen.text) for seen in own(ann)] == [answer]


async def test_an_ephemeral_command_under_a_channels_post_finds_the_groups_table(on_telegram):
    world = on_telegram
    ann, _ = await rested(world, chat=world.chat.comments())
    assert await world.cup(ann) in await ann.type("dice")
    assert own(ann)[0].chat is ann.chat


async def test_a_slow_edit_is_waited_for_and_not_repeated(on_telegram):
    world = on_telegram
    first, second = await rested(world, *(world.player(name, dms=False) for name in ("Ann", "Bob")))
    gate, before = world.fake.hold("editMessageText"), len(world.fake.requests)
    await first.person.tap(first.table, find(first.table, "2x2"))
    await world.fake.until(lambda: gate.waiting)
    await hurried(asyncio.sleep(9), 10)
    gate.release()
    await world.settle()
    assert [each.status for each in world.fake.requests[before:] if each.method == "editMessageText"] == [200]
    assert "bids 2 twos" in second.screen


@pytest.mark.parametrize("how", ["tap", "command"])
async def test_a_slow_ephemeral_leaves_no_placeholder_and_its_tap_is_still_answered(on_telegram, how):
    world = on_telegram
    ann = world.player("Ann", dms=False)
    await rested(world, ann, "Bob")
    gate = world.fake.hold("sendMessage")
    asking = ann.person.tap(ann.table, "My dice") if how == "tap" else ann.person.command(ann.chat, "dice")
    asking = asyncio.create_task(asking)
    await world.fake.until(lambda: gate.waiting)
    await hurried(asyncio.sleep(9), 10)
    alerts = await asking
    gate.release()
    await world.idle()
    shown = [readable(seen.text) for seen in (*alerts, *own(ann))]
    assert len(shown) == 1 and await world.cup(ann) in shown[0]


async def test_a_placeholder_that_comes_out_public_is_deleted_and_is_the_last(on_telegram):
    world = on_telegram
    world.fake.version = (10, 2)
    ann, _ = players = await rested(world)
    for _ in range(2):
        assert await world.cup(ann) in await ann.type("dice")
        await world.wait(16)
    assert len(asked_for(world)) == 1
    assert "…" not in [seen.text for seen in world.chat.messages]
    assert not any(entry.get("is_ephemeral") for entry in world.fake.commands["all_group_chats"])
    await assert_no_leaks(world, players)


@pytest.mark.parametrize("how", [{"bot_api": (10, 0)}, {"LIARSDICE_TELEGRAM_EPHEMERAL": "false"}])
async def test_an_old_server_or_the_setting_means_none_are_tried(tmp_path, errors, how):
    async with World(tmp_path, ["telegram"], **how) as world:
        players = await holding_the_cup(world, *(world.player(n, dms=False) for n in ("Ann", "Bob")))
        ann = players[0]
        for answer in (await ann.ask("dice"), await ann.tap("My dice")):
            assert await world.cup(ann) in answer
        await ann.tap("Reroll…")
        assert "Reroll these" in ann.table.labels
        assert asked_for(world) == []
        assert not any(entry.get("is_ephemeral") for menu in world.fake.commands.values() for entry in menu)
        await assert_no_leaks(world, players)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_bid_menu_in_a_topic_is_the_players_own_and_goes_once_used(on_telegram, restart):
    world = on_telegram
    ann, bob = players = await rested(world, chat=world.chat.thread("games"))
    labels = ann.table.labels
    await ann.tap(more_bids(ann))
    [menu] = own(ann)
    assert (ann.table.labels, own(bob)) == (labels, [])
    if restart:
        await world.restart()
    move = moves_on(menu)[0]
    await ann.tap(move, on=menu)
    assert (await world.moves(), own(ann)) == ([move], [])
    await assert_no_leaks(world, players)


@pytest.mark.parametrize("why", ["refused", "failed", "no budget"])
async def test_a_menu_that_cannot_be_private_opens_on_the_table(on_telegram, why):
    world = on_telegram
    ann, bob = await rested(world)
    labels = ann.table.labels
    if why == "no budget":
        await bob.type("dice")
    else:
        world.fake.fail("sendMessage", 400 if why == "refused" else 500)
    await ann.tap(more_bids(ann), settle=False)
    assert own(ann) == []
    assert ann.table.labels != labels


async def test_the_picker_is_edited_in_place_and_marks_once_when_it_cannot_be(on_telegram):
    world = on_telegram
    ann, _ = players = await holding_the_cup(world)
    await ann.tap("Reroll…")
    [picker] = own(ann)
    for position in range(3):  # The group can spare only the first edit.
        assert await ann.tap(f"pick:{position}", on=picker, settle=False)
    assert [seen.id for seen in own(ann)] == [picker.id]
    assert own(ann)[0].text != picker.text
    assert (await world.draft()).secrets.picked == (0, 1, 2)
    assert "Reroll these" not in ann.table.labels
    answer = await ann.tap("Reroll these", on=picker)
    assert await world.cup(ann) in answer
    assert own(ann) == []
    await assert_no_leaks(world, players)


async def test_an_answer_is_shown_to_everyone_by_command_or_by_tap(on_telegram):
    world = on_telegram
    ann = world.player("Ann", world.chat.thread("games"))
    assert await ann.type("rules", public=True) == ""
    await world.wait(60)
    await ann.type("rules")
    [answer] = own(ann)
    await ann.tap(answer.controls[-1], on=answer)
    await world.wait(12)
    assert [seen.text.startswith(answer.text) for seen in ann.chat.messages] == [True] * 2
    assert own(ann) == []


async def test_play_takes_what_start_takes(on_telegram):
    ann = on_telegram.player("Ann")
    await ann.act(ann.person.say(ann.chat, "/play perudo dice=3"))
    table = (await on_telegram.draft()).table
    assert (table.phase, table.rules.game) == ("lobby", "perudo")
