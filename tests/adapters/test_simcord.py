from tests.simulated import simulated


async def test_a_whole_game_under_simcord(tmp_path, errors):
    async with simulated(tmp_path) as sim:
        ann, bob, cy = sim.join("Ann", "Bob", "Cy")
        closed = f"/channels/{cy.user.dm_channel.id}/messages"
        sim.env.inject_error("POST", closed, status=403, code=50278, times=None)

        opened = await ann.slash(
            sim.channel, "liarsdice start", dice=2, wild="always", **{"raise": "quantity"}
        )
        assert opened.ephemeral and "New to the game" in opened.response.content
        await sim.click(bob, label="Join")
        await sim.click(cy, label="Join")
        await sim.click(ann, label="Start")
        assert "Your dice" in ann.user.dm_channel.last_message.content
        assert cy.user.dm_channel.last_message is None
        for viewer in (ann, bob, cy):
            own = [message for message in sim.channel.history(viewer=viewer) if message.flags.ephemeral]
            assert sum("Your dice" in message.content for message in own) == 1
        mine = await sim.click(cy, label="My dice")
        assert mine.ephemeral
        assert "Your dice" in mine.response.content

        choices = await sim.on_turn.autocomplete(sim.channel, "liarsdice bid", "move", "two 6")
        assert choices[0] == {"name": "2 sixes", "value": "2x6"}
        assert (await sim.on_turn.slash(sim.channel, "liarsdice bid", move="two 6s")).ephemeral
        [menu] = [row.children[0] for row in sim.table.components if hasattr(row.children[0], "options")]
        await sim.on_turn.select(sim.table, [menu.options[0].value], custom_id=menu.custom_id)
        while sim.on_turn:
            await sim.click(sim.on_turn, custom_id=sim.moves.get("liar") or next(iter(sim.moves.values())))

        assert "wins!" in sim.table.content
        await sim.click(bob, label="Rematch")
        assert "Rematch!" in sim.table.content
