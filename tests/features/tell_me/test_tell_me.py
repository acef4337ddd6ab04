"""Tell me, and the role that a tournament pings."""

from tests.fakes.discord.chats import CREATE_THREADS
from tests.features import needs


def pings(player):
    return [name for seen in player.person.history if not seen.private for name in seen.pings]


async def test_one_ping_in_that_place_and_never_for_the_opener_or_the_banned(world):
    mod = world.player("Mod", admin=True)
    ann, bob, troll, cy = players = [world.player(name) for name in ("Ann", "Bob", "Troll", "Cy")]
    for player in [bob, *players]:
        assert "I'll ping you once" in await player.ask("tellme")
    assert "won't ping" in await cy.tap("Never mind", on=cy.person.history[-1])
    await mod.type("ban", player=troll)
    await world.crash()
    await cy.type("start", at=world.chat.thread("other"))
    await ann.type("start")
    assert (ann.table.pings, ann.table.silent) == (("Bob",), False)
    await world.crash()
    await ann.type("table")
    await ann.type("stop")
    await cy.type("start")
    assert pings(mod) == ["Bob"]
    assert "only in a server or group" in await bob.type("tellme", at=bob.person.dm)


@needs("tournaments")
async def test_a_lapsed_lobby_offers_it_and_a_rematch_or_tournament_answers_it(world):
    [ann], bob = await world.lobby("Ann"), world.player("Bob")
    await world.wait(620)
    lapsed = ann.table
    await bob.tap("Tell me of the next")
    await ann.tap("New game")
    assert ann.table.pings == ("Bob",)
    await bob.tap("Tell me of the next", on=lapsed)
    await ann.type("tournament")
    assert ann.table.pings == ("Bob",)


async def test_the_list_is_bounded_and_everyone_on_it_is_notified_within_the_platforms_limit(world):
    crowd, ann = [world.player(f"P{number}") for number in range(20)], world.player("Ann")
    for player in crowd:
        await player.type("tellme")
    assert "list here is full" in await ann.ask("tellme")
    await world.wait(60)
    await ann.type("start")
    sizes = [len(seen.pings) for seen in world.chat.messages]
    assert sizes == ([20] if world.fake.name == "discord" else [5] * 4)
    assert sorted(pings(ann)) == sorted(player.name for player in crowd)
    await ann.type("stop")
    assert len(world.chat.messages) == 1


async def test_it_follows_a_game_into_its_thread_and_lapses_after_a_month(on_each_database):
    world = on_each_database
    mod, bob, cy = world.player("Mod", admin=True), world.player("Bob"), world.player("Cy")
    world.chat.permissions |= CREATE_THREADS
    await mod.type("settings", threads=True, who="admins")
    await cy.type("tellme")
    await world.pass_days(31)
    await bob.type("start")
    await bob.tap("Tell me of the next", on=bob.person.history[-1])
    await mod.type("start")
    assert world.chat.threads[0].messages[0].pings == ("Bob",)


@needs("tournaments")
async def test_the_role_is_pinged_only_when_a_moderator_opens_a_tournament(on_discord):
    world, guild = on_discord, on_discord.chat.guild
    mod, role = world.player("Mod", admin=True), guild.role("Dicers")
    guild.everyone.mentionable = True
    for bad in (guild.role("Staff", mentionable=False), guild.everyone):
        assert "can't ping that role" in await mod.type("limits", role=bad)
    assert "opens a tournament: Dicers" in await mod.type("limits", role=role)
    await world.player(f"<@&{role.id}>").type("tournament", at="in 2h")
    await mod.type("start")
    assert pings(mod) == []
    await mod.type("tournament")
    assert mod.table.pings == ("@Dicers",)
    await world.crash()
    await mod.tap("Join")
    await mod.type("limits", clear="role")
    await mod.type("tournament", at="in 3h")
    assert pings(mod) == ["@Dicers"]


async def test_telegram_has_no_roles(on_telegram):
    assert "Only a Discord server" in await on_telegram.player("Mod", admin=True).type("limits", role="@all")
