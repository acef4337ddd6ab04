"""Someone who plays alone is never kept waiting, and is never hurried past a reveal."""

from tests.leaks import assert_no_leaks
from tests.world import moves_on


async def alone(world, opponents=1, **options):
    ann = world.player("Ann")
    ann.chat = ann.person.dm
    await ann.type("start", **options)
    if opponents > 1:
        await ann.tap("Opponents…")
        for _ in range(opponents - 1):
            await ann.tap("More opponents")
    await ann.tap("Start")
    return ann


async def to_a_reveal(ann):
    while "Next round" not in ann.table.labels:
        await ann.tap("Liar!" if "Liar!" in ann.table.labels else moves_on(ann.table)[0])
    return ann.table


async def test_every_tap_is_answered_with_no_time_passing(world):
    ann, taps = await alone(world, opponents=3, dice=2), 0
    while "Rematch" not in ann.table.labels and (await world.draft()).table.humans_in:
        await world.wait(3)  # She reads the screen.
        before = ann.table.text
        await ann.tap((moves_on(ann.table) or ["Next round"])[0], settle=False)
        taps += 1
        if (await world.draft()).table.humans_in and (await world.draft()).table.live:
            assert ann.table.text != before and "thinking" not in ann.screen
            assert moves_on(ann.table) or ann.table.labels == ["Next round"]
    assert taps > 3
    await assert_no_leaks(world, [ann])


async def test_a_reveal_waits_for_a_tap_through_a_restart(world):
    ann = await alone(world)
    reveal = await to_a_reveal(ann)
    await world.wait(120)
    await world.crash()
    await world.pass_days(2)
    assert (ann.table.text, ann.table.labels) == (reveal.text, ["Next round"])
    await ann.tap("Next round")
    assert "Round 2" in ann.screen
    [read] = [seen for seen in ann.chat.messages if seen.text == reveal.text]
    assert read.labels == []

    second = await to_a_reveal(ann)
    await ann.tap("Next round", on=reveal)  # A late double tap skips nothing.
    assert (ann.table.text, ann.table.labels) == (second.text, ["Next round"])


async def test_typing_goes_on_too_and_plays_no_move_unseen(world):
    ann = await alone(world)
    for command in ("liar", "table"):
        await to_a_reveal(ann)
        mine = sum(call.seat == 0 for call in (await world.draft()).table.view.calls)
        await ann.type(command)
        table = (await world.draft()).table
        assert table.showings[0].page == table.page
        assert sum(call.seat == 0 for call in table.view.calls) == mine


async def test_a_game_that_is_stopped_at_a_reveal_shows_its_end(world):
    ann = await alone(world)
    await to_a_reveal(ann)
    await ann.type("stop")
    assert not [seen for seen in ann.chat.messages if "Next round" in seen.labels]
    assert [seen for seen in ann.chat.messages if "Rematch" in seen.labels]


async def test_a_reveal_that_was_refused_at_first_still_waits_its_thirty_days(on_telegram):
    world, ann = on_telegram, await alone(on_telegram)
    while "Liar!" not in ann.table.labels:
        await ann.tap(moves_on(ann.table)[0])
    await world.wait(3)
    ann.chat.blocked = True
    await ann.tap("Liar!", settle=False)
    await world.wait(3)
    ann.chat.blocked = False
    await world.wait(60)
    assert [seen.labels for seen in ann.chat.messages if seen.labels] == [["Next round"]]
    await world.pass_days(3)
    assert (await world.draft()).table.live


async def test_a_brisk_player_on_telegram_gets_the_next_round_within_a_second(on_telegram):
    ann = await alone(on_telegram)
    await to_a_reveal(ann)
    await on_telegram.wait(0.5)
    await ann.tap("Next round", settle=False)
    await on_telegram.wait(1)
    assert "Round 2" in ann.screen
