"""Bans, and that none of them decides a game."""

import pytest

from tests.features import needs
from tests.features.privacy.test_privacy import forget, on_disk
from tests.features.sharing.test_links import code_from, linked
from tests.scoring import ratings_at


async def reveal(world, players):
    await (await world.on_turn(players)).type("bid", move="1 2")
    await (await world.on_turn(players)).type("liar")


@needs("tournaments")
async def test_a_ban_keeps_someone_out_of_one_house_until_it_is_lifted(world):
    mod, troll = world.player("Mod", admin=True), world.player("Troll")
    [ann, _] = await world.lobby("Ann", troll)
    assert "Troll is banned" in await mod.type("ban", player=troll)
    assert "Troll" not in ann.screen
    await world.restart()
    assert "banned you" in await troll.tap("Join")
    await world.player("Bob").tap("Join")
    await ann.tap("Start")
    assert "banned you" in await troll.ask("join")
    other = world.chat.thread("other")
    for command in ("start", "duel", "tournament", "tellme"):
        assert "banned you" in await troll.ask(command, at=other), command
    await troll.type("start", at=world.fake.chat("another house"))
    assert (await world.draft()).table.host.person == troll.id

    assert "(1), the latest first:\nTroll" in await mod.ask("unban")
    assert "isn't banned" in await mod.ask("unban", player=ann)
    assert "can't ban yourself" in await mod.ask("ban", player=mod)
    assert "can play here again" in await mod.ask("unban", player=troll)
    await troll.type("join")
    assert [seat.name for seat in (await world.drafts())[0].table.series.next_up] == ["Troll"]


async def test_on_telegram_it_is_typed_by_an_administrator_in_reply_or_with_a_name(on_telegram):
    world = on_telegram
    world.chat = world.fake.chat("basic", basic=True)
    mod = world.player("Mod", admin=True)
    ann, bob, cy = await world.lobby("Ann", "Bob", world.player("Cy", username="cyrus"))

    async def say(player, line, **how):
        await world.wait(5)
        return await player.act(player.person.say(world.chat, f"/liarsdice {line}", **how))

    for line in ("ban", "unban", "end", "limits stake=1"):
        assert "Only a moderator" in await say(ann, line, reply_to=bob.person)
    assert "Say whom" in await say(mod, "ban")
    for name in ("An", "@Ann"):
        assert "can't tell who" in await say(mod, f"ban {name}")
    assert "Say whom" in await say(mod, "ban", reply_to=world.player("Anon", anonymous=True).person)
    assert "Bob is banned" in await say(mod, "ban", reply_to=bob.person)
    assert "Cy is banned" in await say(mod, "ban @Cyrus")
    assert "Cy can play" in await say(mod, "unban @cyrus")
    assert "only in a server or group" in await mod.type("unban", at=mod.person.dm)
    await cy.tap("Join")
    await world.chat.upgrade()
    await world.wait(10)
    assert "banned you" in await bob.ask("join")


async def test_a_role_that_is_granted_the_command_has_that_and_no_more(on_discord):
    world, helper = on_discord, on_discord.player("Helper")
    ann, bob = await world.game("Ann", "Bob")
    with pytest.raises(AssertionError, match="hidden"):
        await helper.type("end")
    world.chat.guild.granted.add(helper.person)
    assert "Only an admin" in await helper.type("settings", quiet=True)
    assert "Only the players" in await helper.type("stop")
    await ann.type("bid", move=f"ban {bob.name}")
    assert "Nobody is banned" in await helper.type("unban")
    assert "is banned" in await helper.type("ban", player=bob)
    await helper.type("end")
    assert "Helper, a moderator, stopped the game" in ann.screen


async def test_a_seated_player_goes_after_the_reveal_whatever_they_tap_and_loses_no_rating(on_discord):
    world, mod = on_discord, on_discord.player("Mod", admin=True)
    troll, second, third = players = await world.game("Ann", "Bob", "Cy", dice=2)
    await mod.type("ban", player=second)
    await mod.type("unban", player=second)
    assert "after its next reveal" in await mod.type("ban", player=troll)
    assert f"by a moderator's decision: {troll.name}\n" in mod.screen
    await world.crash()
    await troll.tap("My dice")
    await reveal(world, players)
    assert f"{troll.name} was removed by a moderator" in mod.screen
    assert {seat.name for seat in (await world.draft()).table.humans_in} == {second.name, third.name}
    await world.play_out(players)
    assert ratings_at((await world.draft()).table) == {}
    assert "banned you" in await troll.tap("Rematch")


@needs("scores")
@pytest.mark.parametrize("options", [{"stake": 100}, {}, {"game": "duel", "stake": 0}], ids=str)
async def test_a_ban_hands_out_no_loss_of_chips_or_rating(on_discord, options):
    world, mod, bob = on_discord, on_discord.player("Mod", admin=True), on_discord.player("Bob")
    players = await world.game(mod, bob, **options or {"dice": 3})
    if not options:
        await reveal(world, players)
    assert "They finish the game" in await mod.type("ban", player=bob)
    await world.play_out(players)
    table = (await world.draft()).table
    assert (table.result.reason, table.play.leavers, len(ratings_at(table))) == ("won", [], 2)
    await mod.tap("Rematch")
    assert "Bob" not in mod.screen
    assert "banned you" in await bob.tap("Join")


async def test_forget_me_erases_the_name_and_keeps_the_ban(on_each_database):
    world = on_each_database
    mod, zed = world.player("Mod", admin=True), world.player("Zedekiah")
    await mod.type("ban", player=zed)
    await zed.type("tellme", at=world.fake.chat("another house"))
    assert "so the ban holds" in await zed.type("privacy")
    assert "You have been forgotten" in await forget(zed)
    kept = repr([world.sql(f"SELECT * FROM {table}") for table in ("house_bans", "tell_me")]).encode()
    for trace in ("Zedekiah", str(zed.person.id), zed.person.user()["username"]):
        assert trace.encode() not in kept + on_disk(world)
    await world.pass_days(40)
    assert "banned you" in await zed.type("start")
    assert "Someone" in await mod.type("unban")
    await mod.type("unban", player=zed)
    await zed.type("start")
    assert "Zedekiah (host)" in zed.screen


async def test_a_ban_reaches_no_seat_of_another_chat_but_keeps_its_subject_from_taking_one(both):
    ann, bob, cy, _ = await linked(both, stake=10)
    mod, eve = both.player("Mod", cy.chat, cy.fake, admin=True), both.player("Eve", cy.chat, cy.fake)
    await mod.type("ban", player=eve)
    assert "banned you" in await eve.tap("Join")

    next_door = both.fake.chat("next door")
    owner = both.player("Owner", next_door, admin=True)
    await owner.type("ban", player=bob)
    code = await code_from(ann)
    assert "Someone at that table is banned" in await owner.type("link", code=code)
    await bob.tap("Leave")
    await owner.type("link", code=code)
    assert "shared with a chat that has banned you" in await bob.tap("Join")
    await owner.type("ban", player=ann)
    await ann.type("start", dice=2)
    table = (await both.draft()).table
    assert (table.host.name, table.rules.dice) == ("Ann", 2)
