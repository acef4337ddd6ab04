"""Prints how much a six-player Classic game asks of a phone's screen, and of a newcomer's thumb.

python -m tools.phone.counts
"""

import asyncio
from statistics import mean, median

from .driving import PLATFORMS, bids, gather, move, new_world, open_lobby, table_of, tap
from .first_bid import fewest_taps


def _spread(numbers):
    return f"{median(numbers):g} / {max(numbers)}"


def _buttons(seen):
    """Count a drop-down as one button."""
    return sum(1 if row[0].menu else len(row) for row in seen.rows)


async def _game(platform):
    async with new_world(platform) as world:
        players = gather(world, 6)
        host = players[0]
        await open_lobby(players)
        for player in players[1:]:
            await tap(player, "join")
        await tap(host, "begin")
        turns, rounds = [], 0
        while await world.on_turn(players):
            rounds += 1
            for challenge in (False, False, False, True):
                seen = table_of(host)
                turns.append(seen)
                await move(players, challenge)
                if not bids(seen):  # No bid was left, so that move was the challenge.
                    break
        await world.wait(30)  # The bot may still be tidying up.
        # The history has deleted messages too, and every edit of a message has the same id.
        dms = [{s.id for s in p.person.history if s.chat is p.person.dm and s.id} for p in players]
        return {
            "Rounds played": rounds,
            "Lines in a round (median / most)": _spread([len(seen.text.split("\n")) for seen in turns]),
            "Buttons in a round (median / most)": _spread([_buttons(seen) for seen in turns]),
            "Rows of buttons (median / most)": _spread([len(seen.rows) for seen in turns]),
            "Messages left in the channel": len(host.chat.messages),
            "DMs sent to a player (mean)": f"{mean(map(len, dms)):.1f}",
        }


async def main():
    columns, routes = [], []
    for platform in PLATFORMS:
        column = await _game(platform)
        for company, friends in (("with friends", True), ("against the computer", False)):
            found = await fewest_taps(platform, friends)
            column[f"Taps to a first bid {company}"] = found[0] if found else "no way"
            if found:
                routes.append(f"{platform}, {company}: {' → '.join(found[1])}")
        columns.append(column)
    print(" " * 42 + "".join(f"{platform:>10}" for platform in PLATFORMS))
    for name in columns[0]:
        print(f"{name:42}" + "".join(f"{column[name]:>10}" for column in columns))
    print("", *routes, sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
