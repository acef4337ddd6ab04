"""Pictures of the screens at phone width, from simcord's imitation of Discord's client.

    python -m tools.screenshots FOLDER

It also puts some side by side as screens.png, alone.png and tournament.png, which are the pictures in docs/.
Needs the `screenshots` extra, and Chromium on the PATH.
"""

import asyncio
import functools
import shutil
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from PIL import Image
from playwright.async_api import BrowserType

from adapters.discord import emojis
from bot import ai
from bot.coordinator import Person, Request, Tap
from bot.features.crew.members import CREW
from bot.features.crew.store import count_game
from bot.features.daily.puzzles import puzzle_of, today
from bot.rules import spell
from bot.screens.screen import act
from bot.store.notes import KEY
from tests.simulated import simulated

_OFFLINE = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
_SHEETS = {
    "screens": ("lobby", "table dice", "reveal", "picture rated"),
    "alone": ("position", "answer shared", "crew"),
    "tournament": ("board", "podium"),
}


async def main(folder):
    # simcord has no setting for the browser's path.
    BrowserType.launch = functools.partialmethod(
        BrowserType.launch, executable_path=shutil.which("chromium"), args=_OFFLINE.split()
    )
    with tempfile.TemporaryDirectory() as scratch:
        async with simulated(Path(scratch), seed=4) as sim:
            ann, bob, cy = sim.join("Ann", "Bob", "Cy")
            pictures = {emojis.name_of(face): emojis.picture(face) for face in emojis.FACES}
            assets = {
                f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": (
                    f"{emoji.name}.png",
                    pictures[emoji.name],
                )
                for emoji in await sim.env.bot.fetch_application_emojis()
            }

            async def shoot(name, message=None, viewer=ann):
                now = datetime.fromtimestamp(sim.env.now().timestamp(), UTC)
                async with sim.env.preview(
                    sim.channel, viewers=[viewer], assets=assets, presentation_time=now
                ) as page:
                    target = message or sim.table
                    await page.screenshot(
                        folder / f"{name}.png", viewer=viewer, target=target, viewport=(390, 900)
                    )

            async def play(*moves):
                for move in moves:
                    if move in sim.moves:
                        await sim.on_turn.click(sim.table, custom_id=sim.moves[move])
                    else:
                        await sim.on_turn.slash(sim.channel, "liarsdice bid", move=move)
                    await sim.wait()

            await ann.slash(sim.channel, "liarsdice start", forfeit="buys the pizza")
            for person in (bob, cy):
                await sim.click(person, label="Join")
            await ann.slash(sim.channel, "liarsdice start", preset="pirate")
            await shoot("lobby")
            await sim.click(ann, label="Start")
            await shoot("opening", sim.messages[-2])
            await play("4x3", "5x5", "7x5", "liar", "3x2", "4x4")
            await shoot("reveal", sim.messages[-2])
            await shoot("table")
            await shoot(
                "dice",
                next(m for m in sim.channel.history(viewer=sim.on_turn)[::-1] if "Your dice" in m.content),
                sim.on_turn,
            )
            random = Random(2)
            while sim.on_turn:
                moves = sim.moves
                liar = "liar" in moves and random.random() < 0.5
                await sim.click(
                    sim.on_turn, custom_id=moves["liar"] if liar else random.choice([*moves.values()])
                )
            await shoot("picture", sim.messages[-2])
            await shoot("rated")

            await ann.slash(sim.channel, "liarsdice start", game="poker")
            await sim.click(bob, label="Join")
            await sim.click(ann, label="Start")
            await play("pair", "accept")
            await shoot("poker")
            await shoot("reroll", (await sim.click(sim.on_turn, label="Reroll…")).response, sim.on_turn)
            await play("full house", "liar")
            await shoot("poker-reveal", sim.messages[-2])
            await bob.slash(sim.channel, "liarsdice leave")
            await sim.wait(15)

            await ann.slash(sim.channel, "liarsdice duel", opponent=bob, forfeit="buys the pizza")
            await shoot("duel-lobby")
            await sim.click(bob, label="Join")
            await play("2x6", "3x5")
            await shoot("duel")
            await play("liar")
            await shoot("result")

            async def begin(**options):
                await ann.slash(sim.channel, "liarsdice start", **options)
                for person in (bob, cy):
                    await sim.click(person, label="Join")
                await sim.click(ann, label="Start")

            await begin(game="bar", rounds=3, forfeit="sings")
            await play("5x4", "4 3 sole")
            await shoot("bar")
            await play("split")
            await shoot("bar-split")
            await play("counter", "show")
            await shoot("bar-reveal", sim.messages[-2])
            while sim.on_turn:
                await play("6x6", "liar")
            await shoot("bar-picture", sim.messages[-2])
            await shoot("bar-result")

            await begin(preset="cacho")
            await play("4x3", "pass")
            await shoot("cacho")
            for person in (bob, cy):
                await person.slash(sim.channel, "liarsdice leave")
                await sim.wait(15)

            await begin(preset="faces")
            await play("pair of fives", "accept")
            await shoot("faces")
            for person in (bob, cy):
                await person.slash(sim.channel, "liarsdice leave")
                await sim.wait(15)

            await sim.coordinator.core.store.set_note(KEY, "00")  # This fixes the day's puzzle.
            page = (await ann.slash(sim.channel, "liarsdice daily")).response
            day = today(sim.coordinator.core)
            for number, position in enumerate(await puzzle_of(sim.coordinator.core, day)):
                pick = (position.best + (number == 3)) % len(position.moves)
                for name, data in (("position", f"solve:{day} {number} {pick}"), ("answer", f"daily:{day}")):
                    if number == 2:
                        await shoot(name, page)
                    await ann.click(page, custom_id=f":0:{data}")
                    page = sim.channel.history(viewer=ann)[-1]
            await ann.click(page, label="Share")
            await shoot("shared")
            for member in CREW[:3]:
                await sim.coordinator.core.store.database.commit(
                    count_game(f"discord:{ann.id}", member, won=True)
                )
            await sim.coordinator.core.store.database.commit(
                count_game(f"discord:{ann.id}", CREW[3], won=False)
            )
            page = (await ann.slash(sim.channel, "liarsdice help")).response
            await shoot("crew", (await ann.click(page, custom_id=":0:crew:")).response)

            crowd = [ann, bob, cy, *sim.join("Dee", "Eve", "Fay", "Gus", "Hal")]
            await ann.slash(sim.channel, "liarsdice tournament", minutes=3, stake=50, preset="pirate")
            for person in crowd:
                await sim.click(person, label="Join")
            await shoot("sign-up")
            await sim.click(ann, label="Start")
            for second in range(0, 900, 2):
                await play_heats(sim, random)
                if second == 150:
                    await shoot("board", next(m for m in sim.messages[::-1] if m.components))
                if "Champion" in sim.table.content:
                    break
            await shoot("podium", sim.messages[-2])
            await shoot("champion")


async def play_heats(sim, random):
    """Straight to the coordinator, since only the channel is pictured."""
    store = sim.coordinator.core.store
    for id in {id for person in sim.people.values() for id in await store.live_with(f"discord:{person.id}")}:
        draft = await store.load(id)
        seat, view = draft.table.on_turn, draft.table.view
        move = Tap(act(draft.table, "move", spell(ai.choose(draft.seen_by(view.turn), random, "easy"))))
        place = draft.table.showing_for(seat).place
        await sim.coordinator.handle(
            Request(id, sim.clock.now(), place, Person(seat.person, seat.name), move)
        )
    await sim.wait(2)


def side_by_side(folder, *names):
    columns = [[Image.open(folder / f"{name}.png") for name in each.split()] for each in names]
    height = max(sum(shot.height + 12 for shot in column) for column in columns) + 12
    sheet = Image.new("RGB", (390 * len(columns), height), columns[0][0].getpixel((0, 0)))
    for number, column in enumerate(columns):
        top = 12
        for shot in column:
            sheet.paste(shot, (390 * number, top))
            top += shot.height + 12
    return sheet.quantize(method=Image.Quantize.FASTOCTREE)  # a palette keeps the file small


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(target))
    for name, columns in _SHEETS.items():
        side_by_side(target, *columns).save(target / f"{name}.png", optimize=True)
