"""Someone with link previews off sees only a message's plain text."""

from tests.features import needs


def plain_text(seen):
    return seen.raw["content"]


@needs("scores")
async def test_the_plain_text_carries_the_gist(on_discord):
    first, second = await on_discord.game("Ann", "Bob", dice=1, sum_finish=False)
    await first.tap("2x3")
    assert "at least **2 ×" in plain_text(first.table)
    await second.tap("Liar!")
    reveal, result = (
        next(s for s in on_discord.chat.messages if word in s.text) for word in ("called", "wins!")
    )
    assert "loses" in plain_text(reveal) or "is out" in plain_text(reveal)
    assert "wins!" in plain_text(result)
    for command in ("help", "rules", "chips", "top", "stats", "settings"):
        await first.type(command)
    assert all(len(plain_text(seen)) > 10 for seen in first.person.history)
    assert "start" in plain_text(next(seen for seen in first.person.history if "The rules" in seen.labels))
