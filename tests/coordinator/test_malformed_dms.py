"""A DM that fails through a fault of ours is never taken for a closed one."""

import pytest

from tests.adapters.test_own_faults import EVER, faults
from tests.features import needs
from tests.features.sharing.test_links import code_from
from tests.tournaments import board
from tests.world import World


@pytest.fixture(params=["discord", "discord opening", "telegram"])
def case(request):
    return request.param


@pytest.fixture
async def world(case, tmp_path, errors):
    async with World(tmp_path, [case.split()[0]]) as world:
        yield world


def refuse_dms(case, player):
    if case == "discord opening":
        return player.fake.fail("POST", "/users/@me/channels", 400, 50035, None, having=str(player.person.id))
    if case == "discord":
        return player.fake.fail("POST", f"/channels/{player.person.dm.id}/messages", 400, 50035, None)
    return player.fake.fail("sendMessage", 400, "Bad Request: MESSAGE_EMPTY", EVER, chat=player.person.dm)


@needs("tournaments")
async def test_an_entrant_is_told_that_the_fault_is_ours(world, case, errors):
    ann, bob = world.player("Ann"), world.player("Bob")
    await ann.type("tournament")
    fault = refuse_dms(case, bob)
    assert "on my side" in await bob.tap("Join", on=board(bob))
    assert (await world.store.people.profile(bob.id)).dm_refused_at is None and faults(world)
    fault.times = 0
    await bob.tap("Join", on=board(bob))
    assert "Bob" in board(bob).text
    errors.clear()


@needs("sharing")
async def test_a_linked_game_that_cannot_start_says_that_the_fault_is_ours(world, case, errors):
    ann = world.player("Ann", world.fake.chat("den"), admin=True)
    [bob] = await world.lobby("Bob")
    await ann.type("link", code=await code_from(bob))
    await ann.tap("Join")
    fault = refuse_dms(case, ann)
    await bob.tap("Start")
    await world.wait(10)
    assert sum("on my side" in seen.text for seen in bob.chat.messages) == 1
    assert "can't DM you" not in ann.screen and (await world.draft()).table.phase == "lobby"
    assert (await world.store.people.profile(ann.id)).dm_refused_at is None and faults(world)
    fault.times = 0
    await bob.tap("Start")
    await world.wait(10)
    assert "Round 1" in ann.screen
    errors.clear()
