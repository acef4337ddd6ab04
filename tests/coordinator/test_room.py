"""Nobody holds a chat: a slow game or a game against the computer leaves room for a quick one."""

from tests.fakes.discord.chats import CREATE_THREADS
from tests.features import needs
from tests.leaks import assert_no_leaks
from tests.lobby import add_computers
from tests.world import moves_on, readable


async def table_of(player):
    [id] = await player.world.store.live_with(player.id)
    return (await player.world.store.load(id)).table


async def message_of(player):
    id = (await table_of(player)).id
    return next(
        seen for seen in player.chat.messages[::-1] if any(id in (c.data or "") for c in seen.controls)
    )


async def three_games(world):
    slow = await world.game("Ann", "Bob", turn=86400)
    [cy] = await world.lobby("Cy")
    await add_computers(cy, "Normal")
    await cy.tap("Start")
    return slow, [cy], await world.game("Dee", "Eve", turn=300)


@needs("computers")
async def test_three_games_share_a_chat_by_buttons_and_by_typing(world):
    games = await three_games(world)
    assert len(await world.drafts("phase = 'playing'")) == 3
    for typed in (False, True, True, False):
        for players in games:
            table = await table_of(players[0])
            mover = next(each for each in players if each.id == table.on_turn.person)
            others = [(await table_of(each[0])).turn for each in games if each is not players]
            move = moves_on(await message_of(mover))[0]
            await (mover.type("bid", move=move) if typed else mover.tap(move, on=await message_of(mover)))
            assert (await table_of(mover)).turn > table.turn
            assert [(await table_of(each[0])).turn for each in games if each is not players] == others
    await assert_no_leaks(world, [player for players in games for player in players])


@needs("computers")
async def test_a_chat_has_room_for_two_beside_its_quick_table_and_a_person_for_one(on_discord):
    world = on_discord
    (ann, _), _, (dee, eve) = await three_games(world)
    fay = world.player("Fay")
    assert "two slow or solo games" in await fay.type("start", turn=3600)
    assert "Play next" in await fay.type("start")
    for player in (dee, eve):
        await player.type("stop")
    await fay.type("start")
    assert "at another table here" in await ann.tap("Join", on=await message_of(fay))
    assert "two slow or solo games" in await fay.type("start", turn=3600)
    assert (await table_of(fay)).setup.turn_seconds == 60


async def test_a_slow_lobby_cannot_turn_quick_beside_a_quick_table(on_discord):
    [ann] = await on_discord.lobby("Ann", turn=3600)
    await on_discord.lobby("Bob")
    assert "quick table already" in await ann.type("start", turn=30)


@needs("moderation")
async def test_anyone_else_is_asked_which_table(world):
    await world.game("Ann", "Bob", turn=86400, game="perudo")
    [cy] = await world.lobby("Cy")
    dee, mod = world.player("Dee"), world.player("Mod", admin=True)
    for player, command, choice in ((dee, "join", "Classic · Cy"), (mod, "end", "Perudo · Ann, Bob")):
        await world.wait(30)
        assert "Which do you mean?" in await player.ask(command)
        await player.tap(
            choice, on=next(seen for seen in player.person.history[::-1] if choice in seen.labels)
        )
    assert [draft.table.reason for draft in await world.drafts()] == ["forced", None]
    assert [seat.name for seat in (await table_of(cy)).seats] == ["Cy", "Dee"]


async def test_one_tables_reveal_leaves_the_others_dice_on_screen(on_discord):
    ann, _ = await on_discord.game("Ann", "Bob", turn=86400)
    cy, dee = await on_discord.game("Cy", "Dee")

    def dice_of(player):
        return [seen for seen in player.person.sees(player.chat) if "Your dice" in seen.text]

    before = dice_of(ann)
    await cy.type("bid", move="1 2")
    await dee.type("liar")
    assert dice_of(ann) == before != []


async def test_a_plain_move_in_a_telegram_group_goes_to_its_senders_table(on_telegram):
    world = on_telegram
    await world.chat.promote()
    ann, _ = await world.game("Ann", "Bob", turn=86400)
    cy, _ = await world.game("Cy", "Dee")
    await ann.act(ann.person.say(world.chat, "2 3s"))
    assert [len((await table_of(each)).view.bids) for each in (ann, cy)] == [1, 0]


@needs("computers")
async def test_where_there_are_threads_a_slow_or_solo_game_goes_to_one(on_discord):
    world = on_discord
    world.chat.permissions |= CREATE_THREADS
    assert "new thread" in await world.player("Ann").type("start", turn=3600)
    [bob] = await world.lobby("Bob", dice=1)
    await add_computers(bob, "Easy")
    await bob.tap("Start")
    assert "moved to a thread" in bob.screen and bob.table.labels == ["Go to the table"]
    bob.chat = world.chat.threads[1]
    assert any("Bob" in seen.pings for seen in bob.chat.messages)
    await world.play_out([bob])
    assert (
        "wins!" in bob.screen
        and await world.store.tables_at(f"{(await world.draft()).table.showings[1].place.address}") == []
    )


async def test_discord_offers_another_table_in_a_thread(on_discord):
    world = on_discord
    world.chat.permissions |= CREATE_THREADS
    await world.game("Ann", "Bob")
    cy = world.player("Cy")
    await cy.type("start")
    offer = cy.person.history[-1]
    assert "new thread" in await cy.tap("Another table", on=offer)
    assert "Cy (host)" in readable(world.chat.threads[0].messages[-1].text)
    assert "at another table here" in await cy.tap("Another table", on=offer)


@needs("computers")
async def test_someone_who_is_left_with_computers_holds_no_chat(on_discord):
    ann, bob = await on_discord.lobby("Ann", "Bob", turn=599)
    await add_computers(ann, "Normal")
    await ann.tap("Start")
    await bob.type("leave")
    assert "lobby is open" not in await ann.type("start")
    [cy] = await on_discord.lobby("Cy")
    assert (await table_of(cy)).phase == "lobby"


async def test_a_host_cannot_keep_a_lobby_open_for_ever(on_discord):
    [ann] = await on_discord.lobby("Ann")
    for dice in (1, 2, 3, 4):
        await on_discord.wait(440)
        await ann.type("start", dice=dice)
    await on_discord.wait(60)
    assert (await on_discord.draft()).table.reason == "lapsed"


@needs("rematch")
async def test_a_slow_table_takes_no_part_in_the_quick_ones_series(on_discord):
    world = on_discord
    players = ann, _ = await world.game("Ann", "Bob", dice=1)
    cy, dee = world.player("Cy"), world.player("Dee")
    for player in (cy, dee):
        await player.type("join")
    await world.play_out(players)
    result = ann.table
    await dee.type("start", turn=86400)
    assert "Rematch" not in dee.screen
    await ann.tap("Rematch", on=result)
    assert [seat.name for seat in (await table_of(ann)).seats] == [ann.name, "Cy"]


@needs("moderation")
async def test_each_question_carries_out_its_own_command(on_telegram):
    world = on_telegram
    await world.game("Ann", "Bob", turn=86400, game="perudo")
    await world.lobby("Cy")
    mod = world.player("Mod", admin=True)
    await world.wait(30)
    await mod.ask("table")
    question = next(seen for seen in mod.person.history[::-1] if "Perudo · Ann, Bob" in seen.labels)
    await mod.ask("end")
    await mod.act(mod.person.say(world.chat, "/liarsdice history"))
    await mod.tap("Perudo · Ann, Bob", on=question)
    assert [draft.table.live for draft in await world.drafts()] == [True, True]


async def test_a_person_gets_one_thread_and_it_has_the_terms_that_they_typed(on_discord):
    world = on_discord
    world.chat.permissions |= CREATE_THREADS
    await world.game("Ann", "Bob")
    cy = world.player("Cy")
    await cy.type("start", game="perudo")
    await cy.tap("Another table", on=cy.person.history[-1])
    assert (await table_of(cy)).rules.game == "perudo"
    assert "at another table here" in await cy.type("start", turn=3600)
    assert len(world.chat.threads) == 1
