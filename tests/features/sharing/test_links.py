import re

from tests.leaks import assert_no_leaks
from tests.world import World, moves_on


async def code_from(host):
    return re.search(r"Your code: (\S+)", await host.type("link"))[1]


async def linked(world, names=("Ann", "Bob", "Cy", "Dee"), **options):
    """A lobby with the first two on Discord and the other two on Telegram."""
    telegram = world.fakes["telegram"]
    chat = telegram.chat("tavern")
    near = await world.lobby(*names[:2], **options)
    far = [world.player(name, chat, telegram) for name in names[2:]]
    await far[0].type("link", code=(await code_from(near[0])).upper())
    for player in far:
        await player.tap("Join")
    return [*near, *far]


async def test_a_linked_game_of_perudo_with_markup_in_every_name(both):
    names = ("<b>Ann</i>", "**@everyone", "[Cy](x) <@1>", "`_Dee&amp;")
    players = await linked(both, names, game="perudo", dice=2, stake=10)
    for player in players[::2]:
        assert "Shared between #general, tavern. Players' names are shown in each." in player.table.text
        assert all(name in player.table.text for name in names)
    await players[0].tap("Start")
    await both.wait(20)
    waiting = await both.on_turn(players)
    for player in players[::2]:
        assert player.table.pings == ((waiting.name,) if player.chat is waiting.chat else ())
    await both.play_out(players)
    assert all(name in player.table.text and "wins!" in player.screen for name in names for player in players)
    assert all(player.dms for player in players)
    await assert_no_leaks(both, players)

    await players[2].tap("Rematch")
    assert set(players[0].table.pings) == set(names[:2])
    assert players[2].table.pings == (names[3],)


async def test_a_code_is_private_single_use_and_short_lived(world):
    ann, bob = await world.lobby("Ann", "Bob")
    cy, dee = (world.player(name, world.fake.chat(name)) for name in ("Cy", "Dee"))
    assert "Only the host" in await bob.type("link")
    old, code = await code_from(ann), await code_from(ann)
    assert all(code not in seen.text for seen in bob.person.history)
    assert "wrong, used or expired" in await cy.type("link", code=old)
    assert "a table of its own" in await bob.type("link", code=code)
    await cy.type("link", code=code)
    assert "wrong, used or expired" in await dee.type("link", code=code)
    code = await code_from(ann)
    await world.wait(400)
    await cy.tap("Join")
    await world.wait(205)
    assert "wrong, used or expired" in await dee.type("link", code=code)


async def test_an_admin_can_unlink_their_chat_but_not_stop_the_others_game(both):
    players = await linked(both, dice=1)
    ann, _, cy, dee = players
    mod = both.player("Mod", cy.chat, cy.fake, admin=True)
    assert "Only the host" in await mod.type("kick", player="Ann")
    assert "Only the host" in await mod.type("stop")
    await ann.tap("Start")
    assert "another chat's too" in await mod.type("stop")
    assert "Only an admin" in await cy.type("link", code="off")
    table = cy.table
    await mod.type("link", code="off")
    await both.wait(2)
    await both.settle()
    assert "Its players go on by DM" in cy.screen
    assert "out of date" in await cy.tap("My dice", on=table)
    cy.chat, dee.chat = cy.person.dm, dee.person.dm
    await both.play_out(players)
    assert all("wins!" in player.screen for player in players)
    await assert_no_leaks(both, [*players, mod])
    await mod.type("start")
    assert "Mod (host)" in mod.screen


async def test_unlinking_a_lobby_unseats_that_chat(both):
    ann, _, cy, _ = await linked(both)
    await both.player("Mod", admin=True).type("link", code="off")
    await both.wait(2)
    assert "unlinked" in ann.screen
    assert "Cy (host), Dee\n" in cy.screen
    assert "Shared" not in cy.screen


async def test_the_players_of_a_lost_chat_go_on_by_dm(both):
    players = await linked(both, dice=1)
    players[2].chat.remove()
    await players[0].tap("Start")
    for player in players[2:]:
        player.chat = player.person.dm
    await both.play_out(players)
    assert all("wins!" in player.screen for player in players)


async def test_the_clock_follows_the_place_of_the_player_on_turn(both):
    players = await linked(both, turn=30)
    await players[0].tap("Start")
    while (player := await both.on_turn(players)) is not players[1]:
        await player.tap(moves_on(player.table)[0])
    players[2].fake.fail("editMessageText", retry_after=100, having=str(players[2].chat.id))
    await player.tap(moves_on(player.table)[0], settle=False)
    await both.wait(150)
    assert "timeout" not in await both.moves()
    await both.wait(20)
    assert "timeout" in await both.moves()


async def test_links_can_be_forbidden_by_a_house_or_the_operator(tmp_path, errors):
    async with World(tmp_path, ["discord", "telegram"], LIARSDICE_LINKS_CROSS_PLATFORM="false") as world:
        telegram = world.fakes["telegram"]
        [ann] = await world.lobby("Ann", stake=10)
        code = await code_from(ann)
        assert "same platform only" in await world.player("Cy", telegram.chat(), telegram).type(
            "link", code=code
        )
        mod = world.player("Mod", world.fake.chat("strict"), admin=True)
        await mod.type("settings", stakes=False)
        assert "house rules here forbid" in await mod.type("link", code=code)
        await mod.type("settings", stakes=True, links=False)
        assert "turned linking off here" in await mod.type("link", code=code)
        world.environ["LIARSDICE_LINKS_ENABLED"] = "false"
        await world.restart()
        assert "turned off on this bot" in await ann.type("link")


async def test_a_player_who_opens_their_dm_after_an_unlink_gets_the_table_there(both):
    ann, _, cy, dee = await linked(both)
    await ann.tap("Start")
    dee.person.block()
    await both.player("Mod", cy.chat, cy.fake, admin=True).type("link", code="off")
    await both.wait(5)
    before = len(dee.dms)
    await dee.tap("Get my dice by DM")
    assert any("Round 1 · " in seen.text for seen in dee.dms[before:])


async def test_a_chat_unlinked_in_the_lobby_has_no_more_to_do_with_the_game(both):
    ann, bob, cy, _ = await linked(both, dice=1)
    await both.player("Mod", cy.chat, cy.fake, admin=True).type("link", code="off")
    await both.wait(5)
    await ann.tap("Start")
    await both.play_out([ann, bob])
    assert "No game has finished" in await cy.type("export")


async def test_a_rematch_does_not_open_a_table_where_only_admins_may(both):
    players = await linked(both, dice=1)
    await players[0].tap("Start")
    await both.play_out(players)
    await both.player("Mod", players[2].chat, players[2].fake, admin=True).type("settings", who="admins")
    await players[0].tap("Rematch")
    assert "Rematch!" in players[0].screen
    assert "wins!" in players[2].screen


async def test_linking_a_chat_without_stakes_closes_the_stake_menu(both):
    telegram = both.fakes["telegram"]
    mod = both.player("Mod", telegram.chat("tavern"), telegram, admin=True)
    await mod.type("settings", stakes=False)
    [ann] = await both.lobby("Ann")
    code = await code_from(ann)
    await ann.tap("Options…")
    await ann.tap("stake")
    await mod.type("link", code=code)
    assert "Options…" in ann.table.labels
    assert "Ann (host)" in mod.screen


async def test_a_chat_that_is_linked_again_while_it_is_being_told_of_its_unlinking_sees_the_game(both):
    ann, _, cy, _ = await linked(both, dice=1)
    mod, telegram = both.player("Mod", cy.chat, cy.fake, admin=True), cy.fake
    await both.wait(20)
    gate = telegram.hold("editMessageText")
    await mod.person.command(mod.chat, "link", code="off")
    await telegram.until(lambda: gate.waiting)
    [answer] = await ann.person.command(ann.chat, "link")
    await cy.person.command(cy.chat, "link", code=re.search(r"Your code: (\S+)", answer.text)[1])
    gate.release()
    await both.wait(60)
    assert "Shared between" in cy.screen and "Join" in cy.table.labels
