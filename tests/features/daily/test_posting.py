from .solving import next_day, page, plant, solve


def posts(world):
    return [seen for seen in world.chat.messages if "🧩 Daily puzzle" in seen.labels]


async def with_the_post_on(world):
    await plant(world)
    eve = world.player("Eve", admin=True)
    assert "is on" in await eve.ask("daily", post=True)
    await world.wait(30)
    return eve


async def test_there_is_no_post_and_no_name_is_kept_unless_an_admin_asks(on_discord):
    world, ann = on_discord, on_discord.player("Ann")
    await plant(world)
    assert "Only an admin" in await ann.type("daily", post=True)
    assert "Only an admin" in await ann.forge(":0:dailypost:discord:1 post=on", on=await _any_page(ann))
    await solve(ann)
    await next_day(world)
    assert world.chat.messages == [] and world.sql("SELECT * FROM daily_scores") == []


async def _any_page(player):
    await player.ask("help")
    return page(player)


async def test_one_post_a_day_names_the_best_and_stops_when_nobody_plays(world):
    eve = await with_the_post_on(world)
    assert "Five positions" in posts(world)[0].text
    for name, right in (("Ann", range(4)), ("Bob", range(4)), ("Cy", [])):
        await world.wait(60)
        await solve(world.player(name), right)
    for switch in (False, True):
        await eve.ask("daily", post=switch)
    await world.crash()
    await world.wait(30)
    assert len(posts(world)) == 1

    await next_day(world)
    assert "Yesterday's best, with 4/5: Ann, Bob\n🔥 This chat's streak: 1 day" in posts(world)[1].text
    for _ in range(6):
        await next_day(world)
    assert len(posts(world)) == 4
    await solve(eve)
    await next_day(world)
    assert len(posts(world)) == 5 and "5/5: Eve" in posts(world)[-1].text
    await eve.ask("daily", post=False)
    await next_day(world)
    assert len(posts(world)) == 5


async def test_quiet_mode_leaves_one_post_and_the_banned_are_not_named(on_each_database):
    world = on_each_database
    eve, ann = await with_the_post_on(world), world.player("Ann")
    await eve.type("settings", quiet=True)
    await solve(ann)
    await solve(world.player("Bob"), right=[0])
    await eve.type("ban", player=ann)
    await next_day(world)
    [post] = posts(world)
    assert "with 1/5: Bob" in post.text


async def test_the_switch_is_in_the_settings_panel(on_discord):
    eve = on_discord.player("Eve", admin=True)
    await eve.type("settings")
    for label in ("More…", "Daily post…", "Post it in this chat"):
        await eve.tap(label, on=page(eve))
    await on_discord.wait(10)
    assert len(posts(on_discord)) == 1
    assert "is off" in await eve.tap("Stop posting it", on=page(eve))


async def test_a_chat_that_refuses_the_post_is_asked_once_a_day(on_telegram):
    world = on_telegram
    await with_the_post_on(world)
    world.chat.mute()
    before = len(world.fake.requests)
    await next_day(world)
    await world.wait(120)
    assert sum("sendMessage" in str(each) for each in world.fake.requests[before:]) == 1
    world.chat.unmute()
    await next_day(world)
    assert len(posts(world)) == 2
