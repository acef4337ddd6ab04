"""Playing against a real process, and checking afterwards what it had promised."""

import json

from bot.screens.screen import Action
from tests.process import on_turn
from tests.world import find, moves_on


async def step(fake, chat, people, random):
    table = chat.messages[-1] if chat.messages else None
    if table is None or "New game" in table.labels:
        await people[0].command(chat, "start", dice=1, stake=3, turn=3600)
    elif mover := on_turn(chat, people):
        await mover.tap(table, find(table, random.choice(moves_on(table)[-2:])))
    elif "Join" in table.labels:
        await random.choice(people).tap(table, random.choice(["Join", "Start"]))
    elif "Rematch" in table.labels:
        await people[0].tap(table, "Rematch")


def acknowledged(discord, telegram):
    """Every move whose tap was answered as having worked, by Discord's redraw or Telegram's toast."""
    taps = [
        interaction.data.get("custom_id", "")
        if "values" not in interaction.data
        else interaction.data["values"][0]
        for interaction in discord.interactions.values()
        if interaction.answered
        and interaction.type == 3
        and not interaction.private
        and not any(message.viewer for message in interaction.followups.values())
    ]
    taps += [
        query.update.content["data"]
        for query in telegram.queries.values()
        if any(seen.text.startswith("You said") for seen in query.shown)
    ]
    actions = filter(None, map(Action.parse, taps))
    return {(action.table, action.turn, action.value) for action in actions if action.verb == "move"}


def check(process, discord, telegram, chats):
    promised = acknowledged(discord, telegram)
    lost = promised - set(process.sql("SELECT table_id, turn, move FROM moves"))
    assert not lost, f"acknowledged and lost: {lost}"
    tables = {id: json.loads(state) for id, state in process.sql("SELECT id, state FROM tables")}
    for control in (control for chat in chats for seen in chat.messages[-3:] for control in seen.controls):
        if action := Action.parse(control.data or ""):
            assert action.turn <= tables[action.table].get("turn", 0), (
                "a turn was shown before it was committed"
            )
    paid = process.sql("SELECT table_id FROM ledger WHERE reason = 'won' AND amount > 0")
    assert sorted(paid) == sorted(process.sql("SELECT id FROM tables WHERE phase = 'over'"))
    return len(promised), len(paid)
