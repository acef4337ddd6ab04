"""Draws contact sheets of the screens as a 390 px phone shows them, and lists the labels that are cut off.

It needs the `test` and `screenshots` extras, and Chromium on the PATH.
"""

import argparse
import asyncio
import sys
from collections import defaultdict
from functools import partial
from itertools import product
from pathlib import Path

from bot.rules import GAMES
from bot.screens.language.text import LANGUAGES

from .driving import NAMES, PLATFORMS, new_world
from .scenes import alone_screens, game_screens, other_screens
from .sheets import figure, new_page, photograph

_NO_GAME = {"other": other_screens, "alone": alone_screens}


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m tools.phone", description=__doc__)
    parser.add_argument("out", type=Path)
    games = [*GAMES, *_NO_GAME]
    about = "'alone' is the puzzle and the crew, and 'other' is the rest that belong to no game"
    parser.add_argument("--games", nargs="+", choices=games, default=games, help=about)
    parser.add_argument("--platforms", nargs="+", choices=PLATFORMS, default=PLATFORMS)
    parser.add_argument("--players", nargs="+", type=int, choices=range(2, len(NAMES) + 1), default=[2, 8])
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=["en", "de", "zh"])
    return parser.parse_args()


def _walks(asked):
    for game in asked.games:
        if game in _NO_GAME:
            yield game, _NO_GAME[game]
            continue
        for count in [2] if game == "duel" else asked.players:
            yield f"{game}-{count}", partial(game_screens, game=game, count=count)


async def main(asked):
    asked.out.mkdir(parents=True, exist_ok=True)
    cut = defaultdict(list)
    async with new_page() as page:
        for platform, language, (name, walk) in product(asked.platforms, asked.languages, _walks(asked)):
            # Each sheet has its own world, so that its dice are the same whichever others are drawn.
            async with new_world(platform) as world:
                figures = [figure(world.fake, *screen) async for screen in walk(world, language=language)]
            path = asked.out / f"{platform}-{language}-{name}.png"
            for label, caption in await photograph(page, path, platform, language, figures):
                cut[platform, language, label].append(f"{name}: {caption}")
            print(path, flush=True)
    for (platform, language, label), places in cut.items():
        print(f"Cut off on {platform} in {language}: {label!r} ({'; '.join(dict.fromkeys(places))})")
    print(f"Labels cut off: {len(cut)}")
    return 1 if cut else 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main(_arguments())))
