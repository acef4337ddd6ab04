"""Many four-player tables on a fake, and people who play at them at a set rate."""

import asyncio
import time
from dataclasses import dataclass
from itertools import count

from discord.http import handle_message_parameters

from adapters.discord.draw import Painter
from adapters.telegram import draw
from bot.coordinator import ClockOffset, Settings, SystemClock
from bot.coordinator.core.core import Core
from bot.coordinator.tables import playing
from bot.features import FEATURES
from bot.rules import legal_moves, make_rules, seal
from bot.screens.screen import Viewer
from bot.screens.table import pages
from bot.store import Draft
from bot.table import Place, Seat, Secrets, Setup, Showing, Table
from bot.table.parts import SLOW
from tests.fakes.discord.messages import Message
from tests.fakes.telegram import methods
from tests.fakes.telegram.people import Person
from tests.process import on_turn

NAMES = ("Ann", "Bob", "Cy", "Dee")
PIRATE = {"raise": "quantity", "wild": "always"}  # the menu of bids is full, so the message is at its largest
_SKEW = ClockOffset(SystemClock())


@dataclass
class Party:
    fake: object
    chat: object
    people: list
    tapped: object = None  # the message as it was at their last tap
    joined: int = 0


def gather(fake, parties):
    """Four new people in a new chat; on Discord, five chats to a server."""
    if fake.name == "discord":
        chat = fake.chat(beside=parties[-1].chat if len(parties) % 5 else None)
        return Party(fake, chat, [fake.person(name) for name in NAMES])
    # Not through the fake's own list of people, to all of whom it would show every message.
    return Party(fake, fake.chat(), [Person(fake, n, False, True, None, False) for n in NAMES])


def post(party, body):
    """Put the bot's message straight into a chat, and give its id."""
    if party.fake.name == "discord":
        return Message(party.chat, body, {}).id
    return methods.send_message(party.fake, body | {"chat_id": party.chat.id})["message_id"]


def _deal(party, random, dice, bids, idle, options):
    fake, chat, now, secret = party.fake, party.chat, time.time(), random.randbytes(32)
    if fake.name == "discord":
        place = Place(f"discord:{chat.guild.id}/{chat.id}", "#general", f"discord:{chat.guild.id}")
    else:
        place = Place(f"telegram:{chat.id}", "general", f"telegram:{chat.id}")
    rules = make_rules("classic", options | {"dice": dice})
    table = Table(seal(secret), id=random.randbytes(8).hex(), setup=Setup(rules, SLOW - 1, 3), touched=now)
    table.showings = [showing := Showing(place)]
    table.seats = [
        Seat(f"{fake.name}:{p.id}", p.name, place.address, f"user{p.id}", told=1) for p in party.people
    ]
    playing.begin(draft := Draft(table, Secrets(secret)), now)
    for _ in range(bids):
        playing.play(draft, legal_moves(table.view)[0], now)
    screen = pages.current(table, Viewer(now, now + SLOW - 1)).in_language("en")
    if fake.name == "discord":
        body = handle_message_parameters(**Painter(_SKEW).message(screen)).payload
    else:
        body = draw.message(screen, fake.username, _SKEW)
    # Unless it is to be `idle`, its clock starts only with the first move, however long that is in coming.
    showing.message, showing.sent, showing.shown_at = str(post(party, body)), 2, now - (idle or -86400)
    showing.page, showing.revision, showing.turn = table.page, table.revision, table.turn
    table.nudged = not idle
    table.play.rated = True
    draft.was = table.phase  # so that no wallet is opened for it
    return draft


async def seat(store, fake, tables, random, *, dice=(5,), bids=(1,), idle=0, options=PIRATE):
    """Games under way, as the bot would have left them. After `idle` seconds, each is owed a nudge."""
    parties, core = [], Core(store, SystemClock(), Settings(), FEATURES)
    while len(parties) < tables:
        drafts = []
        for _ in range(min(200, tables - len(parties))):
            parties.append(gather(fake, parties))
            drafts.append(_deal(parties[-1], random, random.choice(dice), random.choice(bids), idle, options))
        await core.save(*drafts)
    return parties


def forget(fake, seconds=40):
    """Drop the fake's history, which would otherwise outgrow the machine."""
    fake.requests.clear()
    if fake.name == "discord":
        fake.shown.clear()
        fake.interactions = {token: each for token, each in fake.interactions.items() if each.age < seconds}
        for shard in fake.gateway.shards:
            shard.events = [None] * len(shard.events)
    else:
        fake.queries = {id: query for id, query in fake.queries.items() if not query.answered}


def _next_tap(party, random, liar):
    """Who taps what, or None while they are waiting for the bot."""
    seen = (party.chat.messages or [None])[-1]
    if seen is None or seen is party.tapped:
        return None
    if mover := on_turn(party.chat, party.people):
        moves = [control for control in seen.controls if ":move:" in (control.data or "")]
        calls = moves[-1].label == "Liar!" and random.random() < liar
        party.joined = 0
        return mover, seen, moves[-1] if calls else min(moves[:6], key=_size)
    if "Join" in seen.labels:
        party.joined += 1
        return (
            (party.people[party.joined], seen, "Join")
            if party.joined < 4
            else (party.people[0], seen, "Start")
        )
    return (party.people[0], seen, "Rematch") if liar and "Rematch" in seen.labels else None


def _size(control):
    return [int(part) for part in control.data.rpartition(":")[2].split("x") if part.isdecimal()] or [999]


class Crowd:
    def __init__(self, parties, random, liar=0.0):
        """With `liar`, the chance of a challenge, they play games and rematches. Without, they only bid."""
        self.parties, self.random, self.liar = parties, random, liar
        self.moves = 0
        self.waits = {"discord": [], "telegram": []}  # from each tap to its answer
        self._turns = count()
        self._unanswered = asyncio.Semaphore(50)

    async def _tap(self, party, person, seen, control):
        began = time.perf_counter()
        answer = await person.tap(seen, control)
        self._unanswered.release()
        self.waits[party.fake.name].append(time.perf_counter() - began)
        if answer and not answer[0].text.startswith("You said") and not isinstance(control, str):
            party.tapped = None  # refused, so it is still their turn
        elif not isinstance(control, str):
            self.moves += 1

    async def play(self, rate, until):
        """Taps go out on time, unless many are unanswered. An overload is for load.py to measure."""
        due = time.perf_counter()
        async with asyncio.TaskGroup() as taps:
            while not until():
                for _ in range(min(len(self.parties), 200)):
                    party = self.parties[next(self._turns) % len(self.parties)]
                    if tap := _next_tap(party, self.random, self.liar):
                        party.tapped = tap[1]
                        await self._unanswered.acquire()
                        taps.create_task(self._tap(party, *tap))
                        break
                due = max(due + self.random.expovariate(rate), time.perf_counter() - 0.1)
                await asyncio.sleep(max(0, due - time.perf_counter()))

    async def play_for(self, rate, seconds):
        end = time.perf_counter() + seconds
        await self.play(rate, lambda: time.perf_counter() > end)
