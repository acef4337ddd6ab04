"""What can delay Forget me, what it leaves behind, and what it must not get anyone out of."""

import pytest

from bot.store import faults
from bot.store.db.schema import table_names
from tests.coordinator.test_hosts import hosting
from tests.fakes.discord.chats import CREATE_THREADS
from tests.features import needs
from tests.features.moderation.test_bans import reveal
from tests.features.operator.test_operating import admin
from tests.features.sharing.test_friends import alone
from tests.tournaments import board, over, play, signed_up, started, state

from .test_privacy import forget

DONE = "You have been forgotten"


def assert_no_trace(world, player):
    everything = repr([world.sql(f"SELECT * FROM {table}") for table in table_names()]).casefold()
    for trace in (player.name, str(player.person.id), getattr(player.person, "username", None)):
        assert not trace or trace.casefold() not in everything


def assert_stand_ins_own_nothing(world):
    assert world.sql("SELECT * FROM accounts WHERE id LIKE 'forgotten:%' AND balance != 0") == []
    for table in ("players", "played", "standings", "rivals", "achievements"):
        assert world.sql(f"SELECT * FROM {table} WHERE person LIKE 'forgotten:%'") == []


@pytest.mark.parametrize("how", ["kicked", "invited", "seated"])
async def test_a_lobby_does_not_delay_it(world, how):
    ann, zed = world.player("Ann"), world.player("Zedekiah")
    if how == "invited":
        await ann.type("duel", opponent=zed, turn=86400)
    else:
        await world.lobby(ann, zed, turn=86400)
    if how == "kicked":
        await ann.type("kick", player=zed)
    await world.wait(12)  # Telegram's pacing must leave room for the private buttons.
    assert DONE in await forget(zed)
    assert_no_trace(world, zed)
    assert "Zedekiah" not in ann.screen
    await zed.type("start", at=world.fake.chat("other"))
    assert (await world.draft()).table.host.person == zed.id


async def test_an_invitation_by_handle_is_withdrawn(on_telegram):
    world = on_telegram
    ann, zed = world.player("Ann"), world.player("Zedekiah", username="zed_the_great")
    await ann.act(ann.person.say(world.chat, "/liarsdice duel @Zed_The_Great"))
    assert "Zed_The_Great" in ann.screen
    await world.wait(12)
    assert DONE in await forget(zed)
    assert "zed_the_great" not in repr(world.sql("SELECT * FROM tables")).casefold()
    assert "declined" in ann.screen


@pytest.mark.parametrize("ending", ["played out", "called off"])
async def test_a_game_that_they_have_left_does_not_delay_it_and_keeps_their_stake(world, ending):
    zed, ann, bob = (world.player(name) for name in ("Zedekiah", "Ann", "Bob"))
    await reveal(world, await world.game(ann, bob, zed, stake=100, dice=2, forfeit="toasts Zedekiah"))
    await zed.type("leave")
    assert DONE in await forget(zed)
    assert_no_trace(world, zed)
    if ending == "played out":
        await world.play_out([ann, bob])
        assert sorted([await world.balance(ann), await world.balance(bob)]) == [900, 1194]
        assert "toasts Someone" in ann.screen
    else:
        await world.player("Mod", admin=True).type("end")
    assert_no_trace(world, zed)
    assert_stand_ins_own_nothing(world)
    assert await faults(world.path) == []
    assert "You have 900 chips" in await zed.ask("chips")


async def test_a_game_among_friends_goes_on_without_the_dm_of_someone_who_is_out(on_telegram):
    world = on_telegram
    ann, bob, zed = players = [alone(world, name) for name in ("Ann", "Bob", "Zedekiah")]
    await ann.act(ann.person.say(ann.chat, "/start"))
    await ann.tap("Invite a friend")
    code = (await world.draft()).secrets.code
    await ann.type("start", dice=1)
    for friend in (bob, zed):
        await friend.act(friend.person.say(friend.chat, f"/start table-{code}"))
    await ann.tap("Start")
    await reveal(world, players)
    table = (await world.draft()).table
    [out] = [each for each in players if each.id == table.seats[table.view.out[0]].person]
    assert DONE in await forget(out)
    assert str(out.person.id) not in repr(
        world.sql("SELECT * FROM tables") + world.sql("SELECT * FROM places")
    )
    players.remove(out)
    await world.play_out(players)
    await players[0].tap("Rematch")
    assert len((await world.draft()).table.chats) == 2


@pytest.mark.parametrize("finished", [True, False])
async def test_a_chat_that_will_not_show_the_table_does_not_delay_it(on_telegram, finished):
    world, zed = on_telegram, on_telegram.player("Zedekiah")
    first, _ = await world.game(zed, "Bob")
    table = first.table
    world.chat.mute()
    await first.tap("2x2", on=table)
    if finished:
        async with world.coordinator.core.tables.edit((await world.draft()).table.id) as draft:
            draft.end("stopped", world.clock.time)
    zed.chat = zed.person.dm
    assert DONE in await forget(zed)
    assert_no_trace(world, zed)


async def test_a_tournament_delays_it_only_during_their_heat_and_keeps_their_stake(world):
    players = await signed_up(world, stake=100, minutes=2)
    await (zed := world.player("Zedekiah")).tap("Join", on=board(zed))
    await players[0].tap("Start", on=board(zed))
    await world.wait(12)
    zed.chat = zed.person.dm
    assert "as soon as your live games end" in await forget(zed)
    zed.chat = world.chat
    await zed.type("leave", at=world.chat.threads[0] if world.fake.name == "discord" else zed.person.dm)
    await world.wait(61)
    assert_no_trace(world, zed)
    assert "cannot enter it again" in await zed.tap("Join", on=board(zed))
    await play(world, players, over)
    assert sum(each.prize for each in (await state(world)).podium) == 485
    assert_stand_ins_own_nothing(world)
    assert await faults(world.path) == []


async def test_a_moderator_who_stepped_in_still_cannot_enter(world):
    _, bob, *_ = await started(world, minutes=10)
    mod = world.player("Modesty", admin=True)
    await mod.type("ban", player=bob)
    mod.chat = mod.person.dm
    assert DONE in await forget(mod)
    assert_no_trace(world, mod)
    assert "stepped in" in await mod.tap("Join", on=board(bob))


async def test_a_moderator_who_played_still_cannot_call_the_game_off(on_discord):
    world, mod = on_discord, on_discord.player("Modesty", admin=True)
    await world.game(mod, "Bob", "Cy", stake=100)
    await mod.type("leave")
    assert DONE in await forget(mod)
    for command in ("stop", "end"):
        assert "only a named admin who isn't seated" in await mod.type(command)


async def test_a_moderator_who_played_still_cannot_call_the_tournament_off(on_discord):
    world = on_discord
    *_, mod = await started(world, stake=100, minutes=10, dice=2)
    mod.person.admin = True
    await mod.type("leave", at=world.chat.threads[0])
    assert DONE in await forget(mod)
    assert "You may be playing" in await mod.type("end")


@needs("tournaments")
async def test_a_member_still_cannot_open_a_third_board_and_can_still_stop_their_own(world):
    zed = world.player("Zedekiah")
    for at in ("in 2h", "in 3h"):
        await zed.type("tournament", at=at)
    assert DONE in await forget(zed)
    assert_no_trace(world, zed)
    assert "You have two" in await zed.ask("tournament", at="in 4h")
    await zed.type("stop")
    assert len(await world.records("phase = 'tournament'")) == 1


async def test_a_ban_that_comes_while_they_wait_keeps_no_id(on_discord):
    world, zed = on_discord, on_discord.player("Zedekiah")
    await world.game(zed, "Bob")
    assert "as soon as your live games end" in await forget(zed)
    await admin(world, "ban", zed.id)
    await world.wait(65)
    assert_no_trace(world, zed)
    assert "banned you" in await zed.ask("start")


async def test_a_kick_still_holds(world):
    ann, zed = await world.lobby("Ann", "Zedekiah")
    lobby = ann.table
    await ann.type("kick", player=zed)
    assert DONE in await forget(zed)
    assert "removed from this lobby" in await zed.tap("Join", on=lobby)


async def test_a_thread_that_is_named_for_them_does_not_bring_the_name_back(on_each_database):
    world = on_each_database
    world.chat.permissions |= CREATE_THREADS
    mod, zed, bob, cy = world.player("Mod", admin=True), *map(world.player, ("Zedekiah", "Bob", "Cy"))
    await mod.type("settings", threads=True)
    await zed.type("start", dice=1)
    [thread] = world.chat.threads
    assert "Zedekiah" in thread.name
    zed.chat = bob.chat = cy.chat = thread
    for player in (bob, cy):
        await player.tap("Join")
    await hosting(zed, "Make Bob host")
    await bob.tap("Start")
    await world.play_out([zed, bob, cy])
    assert DONE in await forget(zed)
    await bob.tap("Rematch")
    await mod.type("settings", at=thread, where="only-here")
    assert (await world.draft()).table.phase == "lobby"
    assert_no_trace(world, zed)


async def test_nobody_is_held_to_a_forfeit_that_forgetting_has_reworded(on_discord):
    ann, _, pizza = await on_discord.lobby("Ann", "Bob", "pizza", forfeit="buys pizza for all")
    await forget(pizza)
    assert "buys" not in ann.screen
