"""Someone with link previews off sees only a message's plain text."""

from tests.features import needs


def plain_text(seen):
    return seen.raw["content"]


@needs("scores")
async def test_no_screen_of_an_ordinary_game_needs_an_embed(on_discord):
    first, second = await on_discord.game("Ann", "Bob", dice=1, sum_finish=False)
    await first.tap("2x3")
    lines = plain_text(first.table).split("\n")
    assert lines[0].startswith("-# Round 1") and f"## {first.name} bids 2 threes <:die3:" in lines[2]
    await second.tap("Liar!")
    for command in ("help", "rules", "chips", "top", "stats", "settings"):
        await first.type(command)
    assert not any(seen.raw["embeds"] for seen in first.person.history)


async def test_the_largest_reveal_gives_up_its_dim_emojis_and_stays_in_plain_text(on_discord):
    first, second, *_ = await on_discord.game(*(f"Player_number_{n}_of_12" for n in range(12)))
    await first.type("bid", move="20 6")
    await second.tap("Liar!")
    reveal = on_discord.chat.messages[-2]
    assert "die6_counted" in plain_text(reveal) and "_dim" not in plain_text(reveal)
    assert not reveal.raw["embeds"]
