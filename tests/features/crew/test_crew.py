import json

from bot import rules
from bot.features.crew.members import CREW
from bot.features.operator.export import export
from tests.leaks import assert_no_leaks
from tests.lobby import add_computers
from tests.world import moves_on, readable


async def at_the_roster(world):
    ann = world.player("Ann")
    ann.chat = ann.person.dm
    await ann.type("help")
    await ann.tap("🏴‍☠️ The crew", on=ann.person.history[-1])
    await world.wait(2)
    return ann


async def roster(ann):
    await ann.forge(":0:crew:", on=ann.table)
    await ann.world.wait(2)
    return readable(ann.person.history[-1].text)


async def finish(ann, *, win):
    """Play a game of Classic to the end that she wants."""
    world = ann.world
    await ann.go_on()
    while (await world.draft()).table.live:
        draft = await world.draft()
        game = draft.game
        moves = [move for move in rules.legal_moves(game.view) if not isinstance(move, rules.OpenCall)]
        await ann.type("bid", move=rules.spell(_peeking(game, moves, win)))
        await ann.go_on()
    assert ((await world.draft()).table.view.winner == 0) == win


def _peeking(game, moves, win):
    """She sees every cup, so she can choose whether to be right."""
    view, variant = game.view, game.view.rules.variant

    def is_true(move, seat):
        found, bid = variant.weigh(game, rules.Call(seat, move))
        return found >= bid

    if rules.Liar() in moves and is_true(view.standing.move, 1) != win:
        return rules.Liar()
    raises = [move for move in moves if isinstance(move, rules.Bid | rules.Sum)]
    return next((move for move in reversed(raises) if is_true(move, 0) == win), moves[-1])


async def test_a_loss_earns_clues_and_a_win_the_next_opponent(world):
    ann = await at_the_roster(world)
    page = ann.person.history[-1]
    assert "👉 🐣 Pip · Classic" in readable(page.text) and page.text.count("🔒") == 7
    await ann.forge(":0:crew:fathom", on=page)  # Nobody jumps the queue.
    assert await world.drafts() == []

    await ann.tap("Take on 🐣 Pip", on=page)
    assert any("my first voyage" in seen.text for seen in ann.chat.messages)
    await finish(ann, win=False)
    assert "tell the gulls" in ann.screen and "compare Pip's dice" in ann.screen
    await world.restart()
    await ann.tap("Rematch")
    await finish(ann, win=False)
    assert "Pip only ever bids" in ann.screen

    await ann.tap("Rematch")
    await finish(ann, win=True)
    assert "Deckhand" in ann.screen and "🔎" not in ann.screen
    await ann.tap("Take on 🐢 Old Moss")
    assert (await world.draft()).table.seats[1].name == "🐢 Old Moss"
    await world.wait(2)
    assert "The crew: 1 of 8 beaten 🐣" in await ann.type("stats")
    await assert_no_leaks(world, [ann])


async def test_a_hint_warns_once_and_then_the_game_does_not_count(on_discord):
    ann = await at_the_roster(on_discord)
    await ann.tap("Take on 🐣 Pip", on=ann.person.history[-1])
    table = ann.table
    for _ in range(2):  # A double tap is one tap.
        assert "won't count" in await ann.tap("Hint", on=table, settle=False)
    assert not (await on_discord.draft()).table.play.hinted
    await on_discord.wait(2)
    assert "You could" in await ann.tap("Hint", on=table)
    await on_discord.restart()
    await finish(ann, win=True)
    assert "does not count" in ann.screen and "Deckhand" not in ann.screen
    assert "Rematch" in ann.table.labels
    assert "👉 🐣 Pip" in await roster(ann)


async def test_leaving_earns_no_clue(on_discord):
    ann = await at_the_roster(on_discord)
    await ann.tap("Take on 🐣 Pip", on=ann.person.history[-1])
    await on_discord.wait(2)
    await ann.type("leave")
    assert "🔎" not in ann.screen + await roster(ann)


async def test_the_last_win_ends_the_ladder_and_forget_me_starts_it_again(on_each_database):
    world = on_each_database
    ann = await at_the_roster(world)
    for member in CREW[:-1]:
        world.sql("INSERT INTO crew VALUES (?, ?, 1, 0)", ann.id, member.name)
    await ann.forge(":0:crew:fathom", on=ann.person.history[-1])
    await finish(ann, win=True)
    assert "The ship is yours" in ann.screen and "Mutiny" in ann.screen and "Machine breaker" in ann.screen
    assert (await roster(ann)).count("✅") == 8
    assert len(json.loads(await export(world.coordinator.core, ann.id))["rows"]["crew"]) == 8
    await ann.forge(":0:forget:yes")
    assert world.sql("SELECT * FROM crew") == []


async def test_any_of_them_takes_a_seat_in_a_group_by_name(world):
    [ann] = await world.lobby("Ann", dice=1)
    await add_computers(ann)
    if world.fake.name == "telegram":
        await world.wait(15)
        await ann.tap("Add one of the crew…")
    panel = next(seen for seen in reversed(ann.person.history) if "🦈 Snap" in seen.labels)
    await ann.tap("🦈 Snap", on=panel)
    table_id = (await world.draft()).table.id
    assert "out of date" in await ann.forge(f"{table_id}:0:hire:snap")
    assert "host" in await world.player("Bob").forge(f"{table_id}:0:hire:pip")
    await ann.tap("Start")
    assert any("No sudden moves" in seen.text for seen in world.chat.messages)
    await world.play_out([ann])
    assert "🦈 Snap: “" in ann.screen
    assert world.sql("SELECT * FROM crew") == []
    await ann.tap("Rematch")
    assert [seat.person for seat in (await world.draft()).table.seats] == [ann.id, "computer:snap"]


async def test_a_habit_is_kept_at_a_table(on_discord):
    [ann] = await on_discord.lobby("Ann", wild="always")
    await add_computers(ann)
    await ann.tap("🦈 Snap")
    await ann.tap("Start")
    for _ in range(3):
        while not (view := (await on_discord.draft()).table.view).bids:
            await ann.tap(moves_on(ann.table)[0])
        await ann.type("bid", move=f"{min(view.bids[-1].quantity + 2, sum(view.left))} 2")
        assert (await on_discord.draft()).table.play.last.view.calls[-1] == rules.Call(1, rules.Liar())


async def test_the_crew_is_two_taps_from_a_group(world):
    ann = world.player("Ann")
    await ann.act(ann.person.command(ann.person.dm, "help"))
    await ann.ask("help")
    await ann.tap("🏴‍☠️ The crew", on=ann.person.history[-1])
    await world.wait(12)
    await ann.tap("Take on 🐣 Pip", on=ann.person.history[-1])
    await world.settle()
    assert (await world.draft()).table.showings[0].place.owner == ann.id
    assert world.chat.messages == []
