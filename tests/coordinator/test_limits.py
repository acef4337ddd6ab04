async def test_ten_tables_a_person(world):
    ann = world.player("Ann")
    for number in range(10):
        await ann.type("start", at=world.fake.chat(f"chat {number}"))
    assert "at 10 tables" in await ann.type("start")
    await world.lobby("Bob")
    assert "at 10 tables" in await ann.tap("Join")


async def test_sixty_commands_a_minute(world):
    ann, bob = await world.lobby("Ann", "Bob")
    await world.wait(5)
    answers = [await bob.tap("How to play", settle=False) for _ in range(62)]
    assert ["over 60 commands" in answer for answer in answers] == [False] * 60 + [True] * 2
    assert "Your dice are secret" in await ann.tap("How to play")
    await world.wait(2)
    assert "Your dice are secret" in await bob.tap("How to play")


async def test_text_lengths(on_telegram):
    ann = on_telegram.player("Ann")
    assert "at most 60 characters" in await ann.type("start", forfeit="x" * 61)
    assert "at most 500 characters" in await ann.type("start", forfeit="x" * 4000)


async def test_the_table_is_not_reposted_at_everyones_whim(world):
    ann, bob = await world.lobby("Ann", "Bob")
    await ann.type("table")
    assert "a moment ago" in await bob.type("table")
    assert len(world.chat.messages) == 1
