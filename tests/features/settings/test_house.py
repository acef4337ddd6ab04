from bot.rules import make_rules


async def test_only_an_admin_sets_the_defaults_and_they_last(world):
    mod, ann = world.player("Mod", admin=True), world.player("Ann")
    assert "Only an admin" in await ann.type("settings", game="perudo")
    assert "has no raise option" in await mod.type("settings", game="perudo", **{"raise": "face"})
    await mod.type("settings", game="perudo", dice=3, turn=30)
    await mod.type("settings", exact=False)
    await world.restart()
    assert "Perudo, with 30 seconds a turn\nDice each: 3" in await ann.type("settings")
    await ann.type("start", palifico=False)
    table = (await world.draft()).table
    assert (table.rules.game, table.setup.turn_seconds) == ("perudo", 30)
    assert table.rules == make_rules("perudo", {"dice": 3, "palifico": False, "exact": False})
    await ann.type("start", at=world.fake.chat("another server"))
    assert (await world.draft()).table.rules.game == "classic"
    assert "Classic, with 60 seconds" in await mod.type("settings", reset=True)


async def test_where_and_by_whom_games_start(world):
    mod, ann = world.player("Mod", admin=True), world.player("Ann")
    games, other = world.chat.thread("games"), world.chat.thread("other")
    await mod.type("settings", where="only-here", who="admins", at=games)
    assert "Games can't start here" in await mod.type("start")
    assert "Only admins" in await ann.type("start", at=games)
    assert "Say where games may start instead" in await mod.type("settings", where="not-here", at=games)
    await mod.type("settings", where="also-here", who="anyone", at=other)
    await ann.type("start", at=games)
    await ann.type("start", at=other)
    assert [len(chat.messages) for chat in (world.chat, games, other)] == [0, 1, 1]


async def test_stakes_and_forfeits_can_be_turned_off(world):
    mod = world.player("Mod", admin=True)
    await mod.type("settings", stakes=False, forfeits=False)
    assert "Stakes are turned off" in await mod.type("start", stake=10)
    assert "Forfeits are turned off" in await mod.type("start", forfeit="sings")
    await mod.type("duel")
    assert "Stake" not in mod.screen
    assert "Stakes are turned off" in await mod.forge(
        mod.table.controls[0].data.replace("join:", "set:stake=10")
    )


async def test_quiet_mode_leaves_only_the_result(world):
    await world.player("Mod", admin=True).type("settings", quiet=True)
    players = await world.game("Ann", "Bob", "Cy", dice=1)
    await world.wait(20)  # a nudge, too
    await world.play_out(players)
    [result] = world.chat.messages
    assert "wins!" in result.text
    assert sum("calls Liar!" in seen.text for seen in players[0].person.history) == 2


async def test_discord_games_can_open_in_a_thread(on_discord):
    mod = on_discord.player("Mod", admin=True)
    await mod.type("settings", threads=True, where="only-here")
    await mod.type("start")  # without the permission, the game is played here
    await mod.type("stop")
    on_discord.chat.permissions |= 1 << 35
    assert "in a new thread" in await mod.type("start", dice=1)
    [mod.chat] = on_discord.chat.threads
    bob = on_discord.player("Bob", mod.chat)
    await bob.tap("Join")
    await mod.tap("Start")
    await on_discord.play_out([mod, bob])
    await bob.tap("Rematch")
    assert "Rematch!" in bob.screen
    assert (len(on_discord.chat.messages), len(on_discord.chat.threads)) == (1, 1)


async def test_a_record_goes_by_dm_where_files_are_not_allowed(world):
    ann = world.player("Ann")
    assert "No game has finished" in await ann.type("export")
    await world.game(ann, "Bob")
    assert "No game has finished" in await ann.type("export")  # or it would give away the live dice
    await ann.type("leave")
    if world.fake.name == "discord":
        world.chat.permissions &= ~(1 << 15)
    else:
        world.chat.files_allowed = False
    await world.wait(20)
    await ann.type("export")
    await world.wait(5)
    assert [chat for chat, _ in ann.records] == [ann.person.dm]
