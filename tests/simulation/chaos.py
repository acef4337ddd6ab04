"""People who tap at random while everything goes wrong; then calm, and a check of what is left."""

import asyncio
import logging
import re
from collections import Counter
from types import SimpleNamespace

import msgspec
from msgspec.structs import replace

from bot import rules
from bot.coordinator import Left, Tap, Typed
from bot.coordinator.delivery.presenter import presenter_of
from bot.coordinator.tables.replaying import record_of
from bot.screens import plain
from bot.screens.screen import Action
from bot.table import Showing
from tests.leaks import assert_no_leaks
from tests.night import assert_standings_follow

from .escapes import try_escapes
from .stage import Stage, seen
from .witness import buttons

STARTS = (
    "start dice=1", "start dice=1 stake=40", "start dice=2 wild=always raise=free turn=15",
    "start perudo dice=2 stake=300", "start poker chips=1 stake=25", "duel", "duel 50 wild=until-bid",
    "start dice=1 turn=600", "start bar rounds=2 stake=20", "start cacho dice=2", "start faces chips=1",
)  # fmt: skip
TYPED = (
    "join", "leave", "leave", "stop", "redeal", "pause", "table", "dice", "liar", "bid 2 3", "bid 7",
    "link off", "kick East1", "kick West2", "start stake=10", "chips", "review", "settings dms=off",
    "settings dms=on", "settings quiet=on", "settings reset", "bid split", "bid split",
)  # fmt: skip


class Chaos:
    def __init__(self, stage):
        self.stage, self.random = stage, stage.random
        self.acknowledged, self.sent, self.counts = [], [], Counter()

    def send(self, request):
        def answered(answer):
            if "couldn't save" in plain(answer.screen.lines[0]):
                self.stage.witness.unsaved[request.person.id] = self.stage.clock.time
                if isinstance(request.input, Left):
                    self.send(request)
            tap = Action.parse(request.input.data) if isinstance(request.input, Tap) else None
            if tap and tap.verb == "move" and plain(answer.screen.lines[0]).startswith("You said"):
                self.acknowledged.append((tap.table, tap.turn, tap.value))
            if code := re.search(r"Your code: (\S+)", plain(answer.screen.lines[0])):
                busy = {address for (address,) in self.stage.sql("SELECT address FROM places WHERE live = 1")}
                chat = self.random.choice(
                    [c for c in self.stage.chats if c.address not in busy] or self.stage.chats
                )
                self.act(self.someone(chat), chat, Typed(f"link {code[1]}"))

        if not isinstance(request.input, Left):
            self.sent = [*self.sent[-20:], request]
        self.stage.inbox.post(request, answered)

    def act(self, person, place, what):
        chat = place.parent or place.address  # Nobody can tap in a thread from outside its chat.
        if (person.id, chat) in self.stage.witness.outside:
            if place.parent or self.random.random() < 0.8:
                return
            del self.stage.witness.outside[person.id, chat]  # they have come back
        request = self.stage.request(person, place, what)
        for _ in range(2 if self.random.random() < 0.1 else 1):  # a double tap, or a redelivery
            self.send(request)

    def someone(self, place):
        platform = place.address.partition(":")[0]
        return self.random.choice(
            [p for p in self.stage.people if place.owner in (None, p.id) and p.id.startswith(platform)]
        )

    def play(self, place):
        """Do the natural thing with the newest message in a place, whoever's turn it may be."""
        random, shown = self.random, list(self.stage.messages[place.address].values())
        offered = [data for screen in shown[-2:] for data in buttons(screen)]
        by_verb = {}
        for data in offered:
            by_verb.setdefault(Action.parse(data).verb, []).append(data)
        if "move" in by_verb:
            names = plain(shown[-1].prompt).partition(",")[0]
            person = next((p for p in self.stage.people if p.name == names), None)
            calls = [data for data in by_verb["move"] if data.endswith(":liar")]
            data = random.choice(calls if calls and random.random() < 0.6 else by_verb["move"])
            near = person and person.id[:4] == place.address[:4] and place.owner is None
            self.act(person if near else self.someone(place), place, Tap(data))
        elif "onward" in by_verb:
            self.act(self.someone(place), place, Tap(by_verb["onward"][-1]))
        elif "join" in by_verb and random.random() < 0.9:
            players = plain(tuple(shown[-1].lines[1:2]))
            host = next((p for p in self.stage.people if f"{p.name} (host)" in players), None)
            if host and host.id[:4] == place.address[:4] and random.random() < 0.5:
                linking = random.random() < 0.5
                self.act(
                    host, place, Typed("link") if linking else Tap(by_verb.get("begin", by_verb["join"])[-1])
                )
            else:
                self.act(self.someone(place), place, Tap(by_verb["join"][-1]))
        elif (
            place.owner is None and not place.parent and random.random() < 0.3
        ):  # a chat left free can be linked
            again = "again" in by_verb and random.random() < 0.5
            self.act(
                self.someone(place),
                place,
                Tap(by_verb["again"][-1]) if again else Typed(random.choice(STARTS)),
            )
        elif place.owner and random.random() < 0.08:
            again = by_verb.get("again")
            self.act(
                self.someone(place),
                place,
                Tap(again[-1])
                if again
                else Typed(random.choice(["duel 50"] * 5 + ["start dice=1", "start"])),
            )

    def meddle(self, place):
        random, stage, person = self.random, self.stage, self.someone(place)
        old = [
            data
            for screen in stage.history[random.choice([place, place, *stage.chats]).address][-12:]
            for data in buttons(screen)
        ]
        luck = random.random()
        if luck < 0.5 and old:  # any button at all: late, out of turn, or from another chat
            self.act(person, place, Tap(random.choice(old)))
        elif luck < 0.65 and old:
            forged = Action.parse(random.choice(old))._replace(
                verb=random.choice(
                    [
                        "move",
                        "begin",
                        "set",
                        "panel",
                        "pick",
                        "reroll",
                        "stop",
                        "seek",
                        "computers",
                        "find",
                        "call",
                    ]
                ),
                value=random.choice(
                    [
                        "liar",
                        "leave 0",
                        "timeout",
                        "stake=-5",
                        "99x6",
                        "",
                        "0",
                        "game=poker",
                        "add easy 0",
                        "split",
                    ]
                ),
            )
            self.act(person, place, Tap(str(forged)))
        elif luck < 0.7 and self.sent:
            again = random.choice(self.sent)
            if (again.person.id, again.place.community) not in stage.witness.outside:  # or it is out of order
                self.send(again)
        else:
            self.act(person, place, Typed(random.choice(TYPED)))

    def depart(self):
        stage, chat = self.stage, self.random.choice(self.stage.chats)
        person, removed = self.someone(chat), self.random.random() < 0.7
        if self.random.random() < 0.6:  # the one with no DM, for whom it matters most
            person = next(p for p in stage.people if p.id == f"{chat.address[:4]}:3")
        if (person.id, chat.address) not in stage.witness.outside:
            stage.witness.outside[person.id, chat.address] = stage.clock.time, not removed
            self.send(stage.request(person, chat, Left(removed)))
            self.counts["departures"] += 1

    async def hold_a_tournament(self):
        stage, chat = self.stage, self.random.choice(self.stage.chats)
        host, *others = self.random.sample([p for p in stage.people if p.id[:4] == chat.address[:4]], 5)
        self.act(host, chat, Typed("tournament minutes=1 dice=1 stake=15 turn=15"))
        await stage.wait(4)
        board = [
            data for screen in stage.history[chat.address][-3:] for data in buttons(screen) if ":how:" in data
        ]
        for person, verb in [*((each, "join") for each in (host, *others)), (host, "begin")] if board else ():
            self.act(person, chat, Tap(board[-1].replace(":how:", f":{verb}:")))
            await stage.wait(0)

    def hold_input(self, address):
        """A chat's or a whole platform's, with no word to the coordinator."""
        inbox, held = self.stage.inbox, self.random.choice([address, address, address.partition(":")[0]])

        def release():
            inbox.held.discard(held)
            inbox.deliver()

        inbox.held.add(held)
        self.stage.clock.later(self.random.choice([10, 40, 150]), release)
        self.counts["holds"] += 1

    async def storm(self, games):
        stage, random = self.stage, self.random
        places = [*stage.chats, *map(stage.dm, stage.people)]
        stage.faults = 0.1
        stage.refusing |= (closed := {stage.dm(p).address for p in stage.people if p.id.endswith(":3")})
        while stage.sql("SELECT COUNT(*) FROM tables WHERE phase IN ('playing', 'over')")[0][0] < games:
            for place in places + stage.threads[-4:]:
                self.play(place)
            for _ in range(2):
                self.meddle(random.choice([*stage.chats, *places]))
            luck, address = random.random(), random.choice(places).address
            if luck < 0.05:
                for _ in range(random.randrange(150)):
                    await asyncio.sleep(0)
                jump = random.choice([0, 0, -3600, 3600, -40])
                await stage.crash(random.choice([0, 1, 30, 4000]), jump)
                self.counts.update(restarts=1, jumps=bool(jump))
            elif luck < 0.12:
                stage.refusing.add(random.choice([address, random.choice(stage.chats).address]))
            elif luck < 0.2 and stage.refusing - closed:
                stage.refusing.remove(random.choice(sorted(stage.refusing - closed)))
            elif luck < 0.25 and stage.messages[address]:
                stage.messages[address].popitem()  # a moderator deletes it
            elif luck < 0.28:
                stage.coordinator.down(random.choice(stage.platforms).name)
            elif luck < 0.5:
                for platform in stage.platforms:
                    stage.coordinator.up(platform.name)
            elif luck < 0.56:
                self.depart()
            elif luck < 0.62:
                self.hold_input(address)
            elif luck < 0.66:
                await self.hold_a_tournament()
            await stage.wait(random.choice([2] * 10 + [4, 6, 40, 70]))

    async def calm(self):
        """The faults stop and everyone goes home. The clock alone must end every table."""
        stage = self.stage
        stage.faults = 0
        stage.refusing.clear()
        stage.inbox.held.clear()
        await stage.crash(1000)
        for _ in range(800):
            await stage.store.flush()
            if not stage.skip_to_next_deadline():
                break
            await stage.wait(2)

    async def check(self):
        stage = self.stage
        assert stage.sql("SELECT id FROM tables WHERE ended IS NULL OR due IS NOT NULL") == []
        assert set(self.acknowledged) <= set(stage.sql("SELECT table_id, turn, move FROM moves"))
        assert not stage.witness.unfair, stage.witness.unfair
        self.counts.update(timeouts=stage.witness.timeouts, hung=stage.hung)
        stage.assert_chips_add_up()
        for draft in await stage.drafts("phase = 'over'"):
            table = draft.table
            replay = rules.replay(await record_of(stage.store, draft))
            assert replay.game.view == table.view
            paid = dict(
                stage.sql("SELECT account, SUM(amount) FROM ledger WHERE table_id = ? GROUP BY 1", table.id)
            )
            nets = tuple(paid.get(seat.person, 0) for seat in table.seats)
            if table.result.reason == "hidden":  # Only an admin, or a chat of a linked table, can be blamed.
                for number, (seat, net) in enumerate(zip(table.seats, nets, strict=True)):
                    blamed = number in table.play.blamed
                    assert net == -table.rules.stake if blamed else net >= 0
                    assert (
                        not blamed or table.kind == "linked" or table.arranged or seat.person.endswith(":0")
                    )
            else:
                assert nets == (replay.payout or (0,) * len(table.seats))
            proof = str(Action("proof", "", table.id, table.turn))  # a button that only the result has
            core, past = stage.coordinator.core, []
            for page in range(table.page):
                screen = await presenter_of(core, table).past(
                    core, draft, Showing(table.showings[0].place, page=page)
                )
                past.append(screen.in_language("en"))
            for showing in (each for each in table.showings if each.guest and each.last_page is None):
                shown = stage.history[showing.place.address]
                assert any(proof in buttons(screen) for screen in shown), "no result by DM"
            for showing in table.chats:
                history = (
                    replace(each, ping=(), silent=True) for each in stage.history[showing.place.address]
                )
                assert all(screen in history for screen in past), "a page was dropped or out of order"
                assert any(proof in buttons(screen) for screen in history), "no result"
            self.counts.update(
                games=1,
                moves=len(replay.steps),
                linked=table.kind == "linked",
                unseen=table.result.reason == "unseen",
                matched=table.kind == "strangers",
            )

        for board in await stage.records("phase = 'finished'"):
            if board.podium:
                from bot.features.tournaments.exporting import whole_of  # The feature can be taken out.

                export = msgspec.json.decode(
                    msgspec.json.encode(await whole_of(stage.coordinator.core, board))
                )
                assert_standings_follow(export)
            self.counts.update(heats=len(board.games), champions=bool(board.podium))

        public = [
            seen(screen, False)
            for chat in stage.chats + stage.threads
            for screen in stage.history[chat.address]
        ]
        viewers = [SimpleNamespace(id="nobody", name="a bystander", person=SimpleNamespace(history=public))]
        for person in stage.people:
            own = [
                seen(screen, True)
                for screen in stage.history[stage.dm(person).address] + stage.answers[person.id]
            ]
            viewers.append(
                SimpleNamespace(id=person.id, name=person.name, person=SimpleNamespace(history=own))
            )
        await assert_no_leaks(stage, viewers)
        self.counts.update(
            acknowledged=len(self.acknowledged), requests=sum(map(len, stage.answers.values()))
        )


class _Bugs(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.found = []

    def emit(self, record):
        if "disk is full" not in record.getMessage():
            self.found.append(self.format(record))


async def simulate(location, seed, games=25, attempts=6, people=Chaos):
    bugs = _Bugs()
    logging.getLogger().addHandler(bugs)
    try:
        async with Stage(location, seed) as stage:
            chaos = people(stage)
            await chaos.storm(games)
            await chaos.calm()
            assert not bugs.found, bugs.found[0]
            await chaos.check()
            chaos.counts += await try_escapes(stage, attempts)
            assert not bugs.found, bugs.found[0]
    except Exception as error:
        error.add_note(f"seed {seed}")
        raise
    finally:
        logging.getLogger().removeHandler(bugs)
    return chaos.counts
