import asyncio
import re

from tests.lobby import add_computers, pick
from tests.world import readable


async def test_a_lobby_says_who_is_in_and_what_the_rules_are(world):
    ann, _ = await world.lobby("Ann", "Bob", dice=3, wild="always", turn=90)
    assert len(world.chat.messages) == 1
    for words in (
        "(2 of 12)",
        "Ann (host), Bob",
        "3 dice each",
        "Wild ones: always",
        "90 seconds a turn",
    ):
        assert words in ann.screen
    assert ann.table.labels[:3] == ["Join", "Leave", "Start"]
    assert (await ann.tap("How to play")).endswith("Ones are wild: they count as any face.")


async def test_only_the_host_starts_or_changes_rules_and_hosting_passes_on(world):
    ann, bob, cy = await world.lobby("Ann", "Bob", "Cy")
    for label in ("Start", "Options…"):
        assert "Only the host, Ann" in await bob.tap(label)
    await ann.tap("Leave")
    assert "Bob (host), Cy" in bob.screen
    await cy.tap("Leave")
    assert "It takes two" in await bob.tap("Start")
    await bob.tap("Leave")
    assert "Everyone left" in bob.screen
    await cy.tap("New game")
    assert "Cy (host)" in cy.screen


async def test_the_host_changes_rules_by_preset_button_and_command(world):
    ann, bob = await world.lobby("Ann", "Bob")
    await pick(ann, "Pirate")
    assert "Wild ones: always" in ann.screen
    await pick(ann, "Quick")
    assert "2 dice each" in ann.screen
    assert "Wild ones: always" in ann.screen
    await pick(ann, "Classic")
    assert "Wild ones" not in ann.screen
    await pick(ann, "Quick")
    for want in (
        "Options…",
        "Raise: more of any face",
        "any number of a higher face",
    ):
        await ann.tap(want)
    for want in ("Sum finish: on", "off", "Turn: 60 seconds", "24 hours", "Done"):
        await ann.tap(want)
    await ann.type("start", wild="until-bid")
    table = (await world.draft()).table
    assert table.rules.options == {
        "dice": 2,
        "raise": "face",
        "wild": "until-bid",
        "sum_finish": False,
        "stake": 0,
    }
    assert table.setup.turn_seconds == 86400
    assert "Ann (host), Bob" not in ann.screen  # he joined for a turn of a minute
    await bob.tap("Join")
    assert "Ann (host), Bob" in ann.screen
    await ann.type("start")
    assert "Round 1" in ann.screen


async def test_bad_options_are_refused_privately_with_what_would_work(world):
    ann = world.player("Ann")
    assert "has no chips option. It has dice, raise" in await ann.type("start", chips=2)
    assert "from 2 to 5" in await ann.type("start", game="perudo", dice=1)
    assert "off, until-bid" in await ann.type("start", game="duel", wild="always")
    assert world.chat.messages == []


async def test_a_thirteenth_player_is_told_to_play_next(world):
    ann = world.player("Ann")
    await ann.type("start")
    crowd = [world.player(f"Player {number}") for number in range(12)]
    answers = await asyncio.gather(*(player.person.tap(ann.table, "Join") for player in crowd))
    await world.settle()
    assert sum("full at 12" in seen.text for answer in answers for seen in answer) == 1
    assert "(12 of 12)" in ann.screen


async def test_kicking_from_the_lobby(world):
    ann, bob, cy = await world.lobby("Ann", "Bob", "Cy")
    assert "Only the host" in await bob.type("kick", player=cy)
    assert "The players are Ann, Bob, Cy" in await ann.type("kick", player=world.player("Dee"))
    await ann.type("kick", player=cy)
    assert "Cy" not in ann.screen
    assert "removed from this lobby" in await cy.tap("Join")
    await world.player("Mod", admin=True).type("kick", player=ann)
    assert "Bob (host)" in ann.screen


async def test_lobby_buttons_that_arrive_after_the_start_change_nothing(world):
    ann, bob = await world.lobby("Ann", "Bob")
    lobby = ann.table
    await ann.tap("Start")
    assert "has started" in await bob.tap("Leave", on=lobby)
    assert "has started" in await ann.tap("Start", on=lobby)
    assert "has started" in await ann.forge(lobby.controls[0].data.replace("join:", "preset:quick"), on=lobby)
    assert "Play next" in await world.player("Cy").tap("Join", on=lobby)
    assert (await world.draft()).table.view.left == (5, 5)


async def test_the_start_names_the_opener_and_shows_no_dice(world):
    first, _ = await world.game("Ann", "Bob")
    opening = readable(world.chat.messages[0].text)
    assert f"{first.name} won the roll to go first." in opening and "[" not in opening
    assert not any(control.data for control in world.chat.messages[0].controls)


async def test_a_rematch_keeps_the_rules_seats_those_waiting_and_pings_the_rest_once(world):
    players = await world.game("Ann", "Bob", "Cy", dice=1, wild="always")
    dee, eve, stranger = world.player("Dee"), world.player("Eve"), world.player("Fay")
    assert "still in" in await players[0].tap("Play next")
    await dee.tap("Play next")
    await eve.type("join")
    assert "Playing next: Dee, Eve" in dee.screen
    await eve.type("leave")
    await world.play_out(players)
    result = dee.table
    assert "for those who played" in await stranger.tap("Rematch")

    await players[0].tap("Rematch")
    assert f"{players[0].name} (host), Dee\n" in dee.screen
    assert "1 die each" in dee.screen
    assert "Wild ones: always" in dee.screen
    await players[1].tap("Rematch", on=result)  # the second to tap it joins the first
    assert "(3 of 12)" in dee.screen
    pings = [name for seen in dee.person.history for name in seen.pings]
    assert sorted(pings) == sorted(player.name for player in [*players[1:], dee])

    await players[0].tap("Start")
    await world.play_out([*players, dee])
    assert "Tonight, after 2 games" in dee.screen
    assert "That game is over" in await players[0].tap("Rematch", on=result)
    first, second = await world.drafts()
    assert first.table.seal != second.table.seal


async def test_a_typed_start_names_who_can_no_longer_cover_the_stake(on_discord):
    ann, bob = await on_discord.lobby("Ann", "Bob", stake=900)
    cy = on_discord.player("Cy", on_discord.fake.chat("other"))
    await cy.type("start", stake=900)
    await bob.tap("Join", on=cy.table)
    await cy.tap("Start")
    assert "Bob can no longer cover the stake" in await ann.type("start")


async def test_advice_on_a_preset_works(on_telegram):
    ann = on_telegram.player("Ann")
    advice = await ann.act(ann.person.say(ann.chat, "/liarsdice start duel quick"))
    presets = re.search("can be (.*)\\.", advice)[1].split(", ")
    for preset in presets:
        await on_telegram.wait(5)
        assert await ann.act(ann.person.say(ann.chat, f"/liarsdice start duel {preset}")) == ""
    assert len(presets) == 2


async def test_a_preset_keeps_the_rules_of_the_house(on_discord):
    mod = on_discord.player("Mod", admin=True)
    await mod.type("settings", wild="always")
    await mod.type("start", preset="quick")
    assert "2 dice each" in mod.screen
    assert "Wild ones: always" in mod.screen


async def test_a_forfeit_keeps_the_computers_and_none_clears_it(on_discord):
    [ann] = await on_discord.lobby("Ann")
    await add_computers(ann, "Easy")
    await ann.type("start", forfeit="sing a song")
    assert "(2 of 12)" in ann.screen
    await ann.type("start", forfeit="None")
    assert "song" not in ann.screen
    assert "none" not in ann.screen.lower()


async def test_a_lobby_of_long_turns_promises_no_short_game(on_discord):
    [ann] = await on_discord.lobby("Ann", turn=86400)
    assert "minutes a game" not in ann.screen
    assert "24 hours a turn" in ann.screen


async def test_start_during_a_game_gives_advice_that_is_true_for_the_asker(on_discord):
    first, _ = await on_discord.game("Ann", "Bob", game="duel")
    assert "Play next" not in await on_discord.player("Cy").type("start")
    assert "You're at the table" in await first.type("start")
