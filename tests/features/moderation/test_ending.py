"""`end`, and that it spares its user no loss."""

from tests.features import needs
from tests.features.sharing.test_links import linked
from tests.tournaments import board, play, started, state

from .test_bans import reveal


async def test_a_forced_ending_says_who_did_it_and_returns_the_stakes(world):
    mod = world.player("Mod", admin=True)
    assert "no table or tournament here" in await mod.type("end")
    for command in ("end", "stop"):
        await world.lobby("Ann")
        await mod.type(command)
        assert "Mod, a moderator, closed this lobby" in mod.screen
    players = await world.game("Ann", "Bob", stake=100)
    await mod.type("end")
    assert "Mod, a moderator, stopped the game" in mod.screen
    assert [await world.balance(player) for player in players] == [1000, 1000]


async def test_a_moderator_cannot_end_their_own_game_even_anonymously_or_from_outside_it(on_telegram):
    world, mod = on_telegram, on_telegram.player("Mod", admin=True)
    await world.game(mod, "Bob", "Cy", stake=100, turn=300)
    assert "who isn't seated" in await mod.ask("end")
    assert "who isn't seated" in await world.player("Anon", anonymous=True).ask("end")
    await mod.type("leave")
    assert "who isn't seated" in await mod.ask("end")
    assert ((await world.draft()).table.live, await world.balance(mod)) == (True, 900)


@needs("scores")
async def test_nor_one_that_only_a_rating_rides_on(on_discord):
    mod = on_discord.player("Mod", admin=True)
    await reveal(on_discord, await on_discord.game(mod, "Bob"))
    assert "who isn't seated" in await mod.type("end")


async def test_a_linked_game_is_only_taken_out_of_the_moderators_chat(both):
    ann, _, cy, _ = await linked(both, stake=100)
    await ann.tap("Start")
    ann.person.admin = True
    assert "who isn't seated" in await ann.type("end")
    assert "only took it out of this one" in await both.player("Mod", admin=True).type("end")
    table = (await both.draft()).table
    assert (table.live, len(table.humans_in), len(table.chats), await both.balance(cy)) == (True, 4, 1, 900)


@needs("tournaments")
async def test_with_several_things_to_end_it_asks_which(world):
    mod, ann = world.player("Mod", admin=True), world.player("Ann")
    await ann.type("tournament", at="in 3h", game="perudo")
    await ann.type("tournament", at="in 2h")
    await ann.type("start")

    async def live():
        return [record.live for record in await world.records()]

    asked = await mod.ask("end")
    assert "end table" in asked and "2 · 🏆 Tournament · Perudo" in asked
    assert "Say which" in await mod.ask("end", what="tournament")
    assert "Say which" in await mod.ask("end", number=3)
    await mod.type("end", what="tournament", number=2)
    assert await live() == [False, True, True]
    await mod.type("end", what="table")
    assert await live() == [False, True, False]
    await mod.type("end")
    assert await live() == [False] * 3


async def test_a_heat_ends_alone_the_final_ends_it_all_and_no_entrant_can_do_either(on_discord):
    world, mod = on_discord, on_discord.player("Mod", admin=True)
    players = await started(world, stake=100, minutes=1)
    rival, [thread] = players[0], world.chat.threads
    rival.person.admin = True
    for place in (thread, world.chat):
        assert "You may be playing" in await rival.type("end", at=place)
    await mod.type("end", at=thread)
    assert any("Mod, a moderator, stopped the game" in seen.text for seen in thread.messages)
    assert (await state(world)).live

    await play(world, players, lambda tournament: tournament.stage == "final")
    assert "You may be playing" in await rival.type("end")
    await mod.type("end")
    assert "Mod, a moderator, called this tournament off" in board(mod).text
    assert [await world.balance(player) for player in players] == [1000] * 4
