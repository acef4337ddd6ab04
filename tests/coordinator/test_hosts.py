"""A host who hands over, or runs a table without playing."""

from tests.features.privacy.test_privacy import forget, on_disk
from tests.lobby import add_computers


async def hosting(host, choice):
    for want in ("Options…", "Hosting…", choice):
        await host.tap(want)


async def test_the_host_hands_over_and_keeps_their_seat(world):
    ann, bob, cy = await world.lobby("Ann", "Bob", "Cy", stake=100)
    await ann.tap("Options…")
    await ann.tap("Hosting…")
    menu = ann.table
    assert "Only the host" in await bob.tap("Make Bob host")
    await ann.tap("Make Cy host")
    assert "Cy (host), Ann, Bob" in ann.screen
    assert "Only the host" in await ann.tap("Start")
    await cy.tap("Start")
    for choice in ("Make Bob host", "Host without playing"):  # which would take their stake off the table
        assert "has started" in await cy.tap(choice, on=menu)
    assert len((await world.draft()).table.humans_in) == 3


async def test_a_host_runs_a_game_and_its_rematch_without_playing(world):
    ann, bob = await world.lobby("Ann", "Bob", dice=1, forfeit="sings")
    await hosting(ann, "Host without playing")
    assert "Bob\nAnn hosts, and is not playing" in ann.screen
    assert "Tap Join first" in await ann.ask("start", game="duel")
    await ann.type("start", stake=100)
    await world.restart()
    for player in (players := [bob, world.player("Cy")]):
        await player.tap("Join")
    assert "Only the host" in await bob.tap("Start")
    await ann.tap("Start")
    await world.play_out(players)
    assert "sings" in ann.screen and "Ann" not in ann.screen
    assert world.sql("SELECT * FROM ledger WHERE account = ? AND reason = 'stake'", ann.id) == []
    await ann.tap("Rematch")
    assert "Ann hosts, and is not playing" in ann.screen
    await bob.tap("Join")
    await ann.tap("Join")
    assert "Ann (host), Bob" in ann.screen and "not playing" not in ann.screen


async def test_when_such_a_host_goes_the_next_player_hosts(on_discord):
    world = on_discord
    ann, bob, cy, zed = await world.lobby("Ann", "Bob", "Cy", "Zedekiah")
    for host, go in (
        (ann, lambda: ann.tap("Leave")),
        (bob, lambda: world.player("Mod", admin=True).type("ban", player=bob)),
    ):
        await hosting(host, "Host without playing")
        await go()
        assert host.name not in host.screen
    await hosting(cy, "Make Zedekiah host")
    await hosting(zed, "Host without playing")
    assert "You have been forgotten" in await forget(zed)
    assert b"Zedekiah" not in on_disk(world)
    assert "Cy (host)" in cy.screen

    await add_computers(cy, "Easy", "Easy")
    await cy.tap("Done")
    await hosting(cy, "Host without playing")
    assert "At least one person" in await cy.tap("Start")
    await cy.tap("Leave")
    assert "Everyone left" in cy.screen
