"""Nobody gets out of a loss, or wins, by having the table hidden."""

import re

import pytest

from bot import rules
from bot.coordinator.tables.replaying import record_of
from bot.store import faults
from tests.fakes.discord.chats import CREATE_THREADS
from tests.features import needs
from tests.features.operator.test_operating import admin
from tests.features.sharing.test_links import code_from
from tests.scoring import ratings_at, win
from tests.tournaments import board, over, play, signed_up, started, state
from tests.world import moves_on

pytestmark = pytest.mark.long


async def balances(world, *players):
    return [await world.balance(player) for player in players]


async def across(world, *, dms, **options):
    """Bob has linked his lobby to the chat of Ann and her spare admin account, and Ann has joined."""
    chat = world.fake.chat("den")
    ann, alt = world.player("Ann", chat, dms=dms), world.player("Alt", chat, admin=True)
    [bob] = await world.lobby("Bob", **options)
    await alt.type("link", code=await code_from(bob))
    await ann.tap("Join")
    if options.get("game") != "duel":
        await bob.tap("Start")
    return ann, alt, bob


async def open_dms(player):
    if player.fake.name == "discord":
        player.person.dms = True
    else:
        await player.act(player.person.say(player.person.dm, "/start"))


def shut_dms(player):
    if player.fake.name == "discord":
        player.person.dms = False
    else:
        player.person.block()


async def lose_a_die(world, loser, *others):
    players = [loser, *others]
    while (player := await world.on_turn(players)) is not loser:
        await player.type("bid", move=f"{len(await world.moves()) + 1} 2")
    await loser.type("bid", move=f"{sum((await world.draft()).table.view.left)} 6")
    await (await world.on_turn(players)).tap("Liar!")
    table = (await world.draft()).table
    assert table.view.left[table.seat_of(loser.id)] < table.rules.dice


async def against_an_admin(world, **options):
    mod, bob = world.player("Mod", admin=True), world.player("Bob", dms=False)
    await world.game(mod, bob, **{"stake": 100} | options)
    return mod, bob


async def a_day_passes(world):
    await world.wait(200)
    assert (await world.draft()).table.live
    await world.pass_days(1)


@pytest.mark.parametrize("options", [{"stake": 100}, {"stake": 0}, {"game": "duel"}])
async def test_a_linked_game_starts_only_once_a_dm_has_reached_each_player(world, options):
    ann, _, bob = await across(world, dms=False, **options)
    assert "Ann: I can't DM you" in ann.screen
    assert (ann.table.pings, bob.table.pings) == (("Ann",), ())
    assert ("Get my dice by DM" in ann.table.labels) == (world.fake.name == "telegram")
    await bob.tap("Start")
    assert (await world.draft()).table.phase == "lobby"
    assert sum("it goes on here" in seen.text for seen in bob.dms) == 1
    await open_dms(ann)
    await bob.tap("Start")
    assert "Round 1" in ann.screen


async def test_the_rematch_of_a_linked_game_tries_the_dms_again(world):
    ann, _, bob = await across(world, dms=True, game="duel")
    await world.play_out([ann, bob])
    shut_dms(ann)
    await bob.tap("Rematch")
    await ann.tap("Join")
    assert "Ann: I can't DM you" in ann.screen


async def test_a_linked_game_with_a_computer_needs_no_dms(on_discord):
    ann, _, bob = await across(on_discord, dms=False)
    await bob.forge(f"{(await on_discord.draft()).table.id}:0:computers:add easy 0")
    await bob.tap("Start")
    assert "Round 1" in ann.screen


async def test_shutting_ones_dms_and_ending_a_linked_game_is_no_way_out(world):
    ann, alt, bob = await across(world, dms=True, stake=100, turn=15)
    await lose_a_die(world, ann, bob)
    shut_dms(ann)
    await alt.type("end")
    for _ in range(80):
        if (moves := moves_on(bob.table)) and await world.on_turn([ann, bob]) is bob:
            await bob.tap(f"move:{moves[0]}", settle=False)
        await world.wait(5)
    await world.pass_days(1)
    assert await balances(world, ann, bob) == [900, 1097]


async def test_an_admin_of_both_servers_wins_nothing_by_kicking_the_bot_from_one(on_discord):
    world, chat = on_discord, on_discord.fake.chat("den")
    ann, mod = world.player("Ann", chat), world.player("Mod", admin=True)
    await world.lobby(mod, game="duel")
    await mod.type("link", at=chat, code=await code_from(mod))
    await ann.tap("Join")
    if await world.on_turn([ann, mod]) is mod:
        await mod.tap(moves_on(mod.table)[0])
    shut_dms(ann)
    chat.mute()
    await a_day_passes(world)
    assert await balances(world, ann, mod) == [1097, 900]


@pytest.mark.parametrize("game", ["classic", "duel"])
async def test_an_admin_who_mutes_the_bot_is_told_and_loses_after_a_day(world, game):
    mod, bob = await against_an_admin(world, game=game)
    world.chat.mute()
    await world.wait(200)
    assert "only the side of Mod could have done that" in mod.dms[-1].text
    assert not mod.dms[-1].silent
    await a_day_passes(world)
    assert await balances(world, mod, bob) == [900, 1097]
    assert any("Mod loses: the table stayed hidden" in seen.text for seen in mod.dms)
    draft = await world.draft()
    assert ratings_at(draft.table)[0][1] < 1000
    rules.verify(await record_of(world.store, draft))


async def test_so_does_one_who_shuts_their_own_dms_too(world):
    mod, bob = await against_an_admin(world)
    shut_dms(mod)
    world.chat.mute()
    await a_day_passes(world)
    assert await balances(world, mod, bob) == [900, 1097]


async def test_so_does_one_who_then_walks_out_of_a_duel(on_telegram):
    mod, bob = await against_an_admin(on_telegram, game="duel")
    on_telegram.chat.mute()
    await mod.act(on_telegram.chat.lose(mod.person))
    await a_day_passes(on_telegram)
    assert await balances(on_telegram, mod, bob) == [900, 1097]


async def test_so_does_one_who_keeps_deleting_the_turn(world):
    mod, bob = await against_an_admin(world, turn=15)
    if await world.on_turn([mod, bob]) is mod:
        await mod.tap(moves_on(mod.table)[0])
    for _ in range(40):
        for seen in world.chat.messages:
            world.chat.delete(seen)
        await world.wait(5)
    assert (await world.draft()).table.live
    for seen in world.chat.messages:
        world.chat.delete(seen)
    await world.pass_days(1)
    assert await balances(world, mod, bob) == [900, 1097]


async def test_an_admin_who_is_ahead_only_gets_it_called_off(world):
    mod, bob = await against_an_admin(world)
    await lose_a_die(world, bob, mod)
    world.chat.mute()
    await a_day_passes(world)
    assert await balances(world, mod, bob) == [1000, 1000]


async def test_showing_the_table_again_at_night_costs_the_other_player_no_turn(world):
    mod, bob = await against_an_admin(world, turn=15)
    if await world.on_turn([mod, bob]) is mod:
        await mod.tap(moves_on(mod.table)[0])
    world.chat.mute()
    await world.wait(200)
    await world.restart(after=20 * 3600)
    world.chat.unmute()
    await mod.type("table")
    await world.restart(after=8 * 3600)
    await world.wait(100)
    await bob.tap("2x6")
    await mod.tap("Liar!")
    assert "timeout" not in await world.moves()
    assert "Round 2" in bob.screen
    assert "hidden" not in bob.screen


async def test_between_two_admins_neither_wins_by_hiding_the_table(world):
    mod, max_ = world.player("Mod", admin=True), world.player("Max", admin=True, dms=False)
    await world.game(mod, max_, game="duel", turn=15)
    if await world.on_turn([mod, max_]) is mod:
        await mod.tap(moves_on(mod.table)[0])
    world.chat.mute()
    await world.wait(200)
    assert await balances(world, mod, max_) == [1000, 1000]


@pytest.mark.parametrize("left", [False, True])
async def test_among_three_the_admin_loses_and_the_others_share_the_stake(world, left):
    mod, bob, cy = world.player("Mod", admin=True), world.player("Bob", dms=False), world.player("Cy")
    await world.game(mod, bob, cy, stake=100)
    await lose_a_die(world, mod, bob, cy)
    if left:
        await mod.type("leave")
    world.chat.mute()
    await a_day_passes(world)
    assert await balances(world, mod, bob, cy) == [900, 1048, 1048]
    assert "Bob +48" in cy.dms[-1].text
    ratings = ratings_at((await world.draft()).table)
    assert all((after < before) == (seat == 0) for seat, (before, after) in ratings.items())
    assert await faults(world.path) == []


async def test_nobody_is_blamed_when_the_platform_finds_fault_with_our_message(on_discord, errors):
    mod, bob = await against_an_admin(on_discord)
    for _ in range(20):
        on_discord.fake.fail("POST", f"/channels/{on_discord.chat.id}/messages", 400, code=50035)
    await on_discord.wait(200)
    assert await balances(on_discord, mod, bob) == [1000, 1000]
    assert errors and all("was malformed" in line for line in errors)
    errors.clear()


@needs("scores")
async def test_an_admin_cannot_stop_their_own_rated_duel(world):
    mod, _ = await against_an_admin(world, game="duel", stake=0)
    for command in ("stop", "end"):
        await mod.type(command)
    assert (await world.draft()).table.live


async def test_closing_ones_dms_is_no_way_out_of_a_duel_with_a_stranger(on_discord):
    world = on_discord
    players = [world.player(name) for name in ("Ann", "Bob")]
    for player in players:
        await player.type("duel", at=player.person.dm, stake=100)
    await world.wait(10)
    [draft] = await world.drafts("phase = 'playing'")
    cheat = next(player for player in players if player.id == draft.table.on_turn.person)
    shut_dms(cheat)
    await world.wait(200)
    assert await world.balance(cheat) == 900


async def test_a_player_whom_a_rival_could_shut_out_of_the_channel_gets_the_turn_by_dm(on_discord):
    mod, bob = on_discord.player("Mod", admin=True), on_discord.player("Bob")
    await on_discord.game(mod, bob, game="duel", turn=30)
    if await on_discord.on_turn([mod, bob]) is mod:
        await mod.tap(moves_on(mod.table)[0])
    await on_discord.wait(50)
    await bob.tap(moves_on(bob.dms[-1])[0], on=bob.dms[-1])
    assert await on_discord.on_turn([mod, bob]) is mod


async def test_hiding_the_final_returns_nobodys_stake(on_discord):
    world = on_discord
    players = await started(world, minutes=1, stake=100)
    await play(world, players, lambda tournament: tournament.stage == "final")
    for player in players:
        shut_dms(player)
    world.chat.mute()
    await world.wait(300)
    assert sorted(await balances(world, *players)) == [900, 900, 1094, 1094]


async def test_hiding_the_board_from_the_benched_wins_no_tournament(on_telegram):
    world = on_telegram
    players = await started(world, minutes=3, turn=15)
    await play(world, players, lambda tournament: all(each.heats for each in tournament.entrants))
    world.chat.mute()
    for player in players[1:]:
        shut_dms(player)
    await play(world, players[:1], over)
    assert [each.place for each in (await state(world)).podium] == [1, 1]


@needs("tournaments")
@pytest.mark.parametrize("game", ["classic", "duel"])
async def test_an_admin_who_hides_every_heat_gets_no_prize_and_no_stake_back(on_discord, game):
    """They first walk out of their own heat, if its game lets them."""
    world = on_discord
    world.chat.permissions |= CREATE_THREADS
    players = [world.player(name, admin=name == "Mod", dms=False) for name in ("Mod", "Bob", "Cy", "Dee")]
    await (mod := players[0]).type("tournament", minutes=1, game=game, stake=100)
    for label, player in (*(("Join", each) for each in players), ("Start", mod)):
        await player.tap(label, on=board(player))
    await world.wait(12)
    [heat] = [each.table for each in await world.drafts() if each.table.seat_of(mod.id) is not None]
    [thread] = [each for each in world.chat.threads if heat.showings[0].place.address.endswith(str(each.id))]
    await mod.type("leave", at=thread)
    for place in (world.chat, *world.chat.threads):
        place.mute()
    await play(world, [], over)
    assert await world.balance(mod) == 900


async def test_a_heat_whose_players_have_all_blocked_the_bot_is_called_off(on_telegram, errors):
    players = await signed_up(on_telegram)
    for player in players:
        player.person.block()
    await players[0].tap("Start", on=board(players[0]))
    await on_telegram.wait(120)
    assert errors == []
    assert [each.table.result.reason for each in await on_telegram.drafts() if each.table.arranged] == [
        "unseen"
    ]


@pytest.mark.parametrize("game", ["duel", "classic"])
async def test_a_day_long_turn_gives_the_other_player_a_day_again(world, game):
    mod, bob = await against_an_admin(world, game=game, turn=30)
    if await world.on_turn([mod, bob]) is mod:
        await mod.tap(moves_on(mod.table)[0])
    world.chat.mute()
    await world.wait(130)
    world.chat.unmute()
    await mod.type("table")
    await bob.tap(moves_on(bob.table)[0])
    assert "hidden" not in bob.screen
    await world.restart(after=14 * 3600)
    await mod.tap(moves_on(mod.table)[0])
    await world.wait(300)
    assert await world.on_turn([mod, bob]) is bob and "timeout" not in await world.moves()


async def test_promoting_the_rival_does_not_make_them_a_second_side(on_discord):
    mod, bob = await against_an_admin(world := on_discord)
    await lose_a_die(world, mod, bob)
    bob.person.admin = True
    await bob.tap("My dice")
    world.chat.mute()
    await a_day_passes(world)
    assert await balances(world, mod, bob) == [900, 1097]


async def test_a_telegram_admin_who_was_promoted_after_joining_is_known_by_a_command(on_telegram):
    world = on_telegram
    mod, bob = world.player("Mod"), world.player("Bob", dms=False)
    await world.game(bob, mod, game="duel", stake=100, turn=500)
    mod.person.admin = True
    await world.wait(330)
    await mod.ask("end")
    world.chat.mute()
    await world.wait(1200)
    await world.pass_days(1)
    assert await balances(world, mod, bob) == [900, 1097]


async def test_an_admin_is_not_blamed_when_another_admin_removes_their_rival(on_telegram):
    mod, bob = await against_an_admin(world := on_telegram, game="duel")
    await bob.act(world.chat.lose(bob.person, by=world.player("Other", admin=True).person))
    await world.wait(200)
    assert await balances(world, mod, bob) == [1000, 1000]


@needs("scores")
async def test_a_hidden_game_costs_the_stronger_of_the_innocent_no_rating(on_discord):
    world = on_discord
    mod, bob, cy = world.player("Mod", admin=True), world.player("Bob", dms=False), world.player("Cy")
    for _ in range(5):
        await win(world, cy, bob)
        await world.wait(30)
    await world.game(mod, bob, cy, stake=100)
    await lose_a_die(world, mod, bob, cy)
    world.chat.mute()
    await a_day_passes(world)
    assert re.search(r"Cy · ⭐ [\d,]+ \(\+", cy.dms[-1].text), cy.dms[-1].text


async def test_an_admin_who_bans_every_rival_does_not_get_their_own_stake_back(world):
    mod, *others = players = await started(world, 4, stake=100, minutes=2)
    mod.person.admin = True
    await play(world, players, lambda tournament: all(each.heats for each in tournament.entrants))
    for each in others:
        assert (await mod.ask("ban", player=each)).endswith(("its pool.", "podium."))
    await play(world, players, over)
    assert await balances(world, *players) == [900, 1000, 1000, 1000]


async def test_a_ban_refunds_nobody_who_has_already_missed_the_final(on_discord):
    players = await started(world := on_discord, 4, stake=100, minutes=1)
    await play(world, players, lambda tournament: tournament.stage == "bell")
    last = (await state(world)).standings[-1].person
    await world.player("Mod", admin=True).ask(
        "ban", player=(loser := next(p for p in players if p.id == last))
    )
    await play(world, players, over)
    assert await world.balance(loser) == 900


@needs("tournaments")
async def test_a_finalist_whom_the_operator_bans_from_a_duel_is_no_champion(on_discord):
    world = on_discord
    world.chat.permissions |= CREATE_THREADS
    players = [world.player(name) for name in ("Ann", "Bob", "Cy", "Dee")]
    await players[0].type("tournament", minutes=1, game="duel", stake=100)
    for label, player in (*(("Join", each) for each in players), ("Start", players[0])):
        await player.tap(label, on=board(player))
    await world.wait(12)
    await play(world, players, lambda tournament: tournament.stage == "final")
    await admin(world, "ban", (troll := await world.on_turn(players)).id)
    await world.wait(90)
    assert (await state(world)).entrant(troll.id).place == 2
