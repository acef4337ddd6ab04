"""A house's settings and limits can be changed by buttons alone."""

from dataclasses import replace

import pytest

from tests.features import needs
from tests.world import World


def panel(player):
    return next(seen for seen in reversed(player.person.history) if seen.private and seen.controls)


async def taps(world, player, *labels):
    for label in labels:
        await world.wait(12)  # for a Telegram group's budget
        answer = await player.tap(label, on=panel(player))
    return answer


async def house(world):
    [(community,)] = world.sql("SELECT community FROM houses")
    return await world.store.house(community)


async def test_an_admin_sets_the_house_rules(world):
    mod = world.player("Mod", admin=True)
    assert "=" not in await mod.type("settings")
    await taps(
        world, mod, "Game…", "Perudo", "Options…", "Passing: off", "on", "Back", "Turn time…", "30 seconds"
    )
    await taps(world, mod, "More…", "Playing for chips: on", "Only admins start games: off")
    answer = await taps(world, mod, "Allow games only here", "Back", "Language…", "Deutsch")
    rules = await house(world)
    assert (rules.game, rules.options, rules.turn_seconds) == ("perudo", {"paso": True}, 30)
    assert (rules.stakes, rules.admins_start, len(rules.places), rules.language) == (False, True, 1, "de")
    assert "Playing for chips: off" in answer


async def test_anyone_else_sees_them_and_can_change_only_their_own(world):
    ann = world.player("Ann")
    assert "Classic, with 60 seconds a turn" in await ann.type("settings")
    assert panel(ann).labels == ["Stop dice by DM", "🌐 My language"]
    await world.wait(12)
    assert "Only an admin" in await ann.forge(":0:settings: game=poker", on=panel(ann))
    assert "Deine Würfel" in await taps(world, ann, "🌐 My language", "Deutsch")


@needs("moderation")
async def test_a_moderator_sets_the_limits(world):
    mod = world.player("Mod", admin=True)
    await mod.type("settings")
    await taps(world, mod, "Limits…", "Stakes…", "500", "Turn time…", "5 minutes", "Game…")
    await taps(world, mod, *(f"✅ {game}" for game in ("Classic", "Poker dice", "Duel", "Bar game")))
    limits = (await house(world)).limits
    assert (limits.games, limits.turn, limits.stake) == (("perudo",), 300, 500)
    assert "One game has to stay" in await taps(world, mod, "✅ Perudo")
    assert "games allowed" not in await taps(world, mod, "No limit")


@pytest.mark.parametrize("still_admin", [True, False])
async def test_a_panel_that_had_to_go_by_dm_still_works_for_an_admin(tmp_path, errors, still_admin):
    async with World(tmp_path, ["telegram"], bot_api=(9, 0)) as world:
        mod, ann = world.player("Mod", admin=True), world.player("Ann")
        for player in (mod, ann):
            await player.type("settings")
        await taps(world, mod, "Game…")
        data = mod.dms[-1].control("Perudo").data
        tapper = mod if still_admin else ann
        await tapper.tap(replace(tapper.dms[-1].controls[0], data=data), on=tapper.dms[-1])
        await world.lobby(ann)
        assert ("Perudo" in ann.screen) == still_admin


async def test_another_channel_is_added_to_the_list_and_does_not_wipe_it(on_discord):
    world = on_discord
    mod = world.player("Mod", admin=True)
    await mod.type("settings", where="only-here")
    mod.chat = world.fake.chat("mods", beside=world.chat)
    await mod.type("settings")
    await taps(world, mod, "More…", "Games in this chat: off")
    assert len((await house(world)).places) == 2
