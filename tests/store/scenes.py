"""Tables of every game, phase and kind, made through the front door. Together they use every stored field."""

from dataclasses import replace
from datetime import datetime
from itertools import count, product
from random import Random
from unittest.mock import patch
from zoneinfo import ZoneInfo

from msgspec import structs

from bot.coordinator import Abilities, Called, Left, Malformed, Opened, Person, Place, Tap, Typed
from bot.screens import plain
from bot.table import Role
from tests.scoring import rated_a_day
from tests.simulation.witness import buttons

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve")


class Scene:
    """A chat and five people of its own."""

    def __init__(self, stage, name, platform="east"):
        self.stage, self.name = stage, name
        self.people = [Person(f"{platform}:{name}-{each}", each, each.lower()) for each in NAMES]
        house = f"{platform}:{name}"
        self.place = Place(f"{house}/thread", name, house, parent=f"{house}/channel")

    async def do(self, person, what, at=None, wait=6):
        async def is_admin():
            return person.name == "Eve"

        stage = self.stage
        request = stage.request(person, at or self.place, Typed(what) if isinstance(what, str) else what)
        answer = await stage.handle(replace(request, is_admin=is_admin, threads=self.name == "threads"))
        await stage.wait(wait)
        return plain(answer.screen.lines[0])

    def offered(self, at=None):
        screens = list(self.stage.messages[(at or self.place).address].values())
        return buttons(screens[-1]) if screens else []

    async def tap(self, person, ending, at=None, wait=6):
        data = next(data for data in self.offered(at) if data.endswith(f":{ending}"))
        return await self.do(person, Tap(data), at, wait)

    async def lobby(self, options, players=2):
        await self.do(self.people[0], f"start turn=24h {options}")
        for person in self.people[1:players]:
            await self.do(person, "join")

    async def game(self, options, players=2):
        await self.lobby(options, players)
        if "duel" not in options:
            await self.do(self.people[0], "start")

    async def play(self, *moves, alone=False):
        """Each move is made by whoever may make it."""
        for move in moves:
            for person in self.people:
                said = await self.do(person, f"bid {move}", self.stage.dm(person) if alone else None, wait=0)
                if said.startswith(("You said", "In your cup")):
                    break
            else:
                raise AssertionError(f"{self.name}: nobody could play {move}")
            await self.stage.wait(8)


async def _seasons(scene):
    """It comes first, since no live table would last the month."""
    it = scene("series-over")
    await it.do(it.people[0], "tournament at=in 25h weekly")
    await it.do(it.people[1], "join")
    while planned := await it.stage.records("phase = 'tournament'"):
        for ahead in (7200, 0):
            it.stage.clock.time = planned[0].at - ahead
            await it.stage.wait(70)

    it = scene("podium")
    for days in (35, 0):
        await it.game("duel")
        await it.play("10 1", "liar")
        it.stage.clock.time += days * 86400
        await it.stage.wait(70)


async def _capped(scene):
    it = scene("capped")
    for _ in range(rated_a_day()):
        await it.game("")
        await it.do(it.people[0], "leave", wait=30)
    await it.game("", players=4)


async def _games(scene):
    it = scene("classic")
    ann, bob, cy, dee, eve = it.people
    await it.do(eve, "settings dice=3 turn=120 where=only-here threads=on stakes=on language=en")
    await it.do(bob, "settings my_language=en")
    await it.game("stake=40 wild=first-round forfeit=sings", players=3)
    await it.play("1 1", "liar", "2 3")
    for person, line in ((dee, "join"), (bob, "pause"), (cy, "redeal"), (ann, "table")):
        await it.do(person, line)

    it = scene("sum")
    it.stage.refusing.add(it.stage.dm(it.people[0]).address)
    await it.game("dice=1 raise=free")
    await it.play("7")

    it = scene("perudo")
    await it.game("perudo dice=2", players=3)
    await it.play("6 6", "exact", "1 4")

    it = scene("poker")
    await it.game("poker stake=5")
    await it.play("pair", "accept", "keep", "two pair", "accept")
    for ending in ("pick:", "pick:1", "pick:3"):
        for person in it.people[:2]:
            data = it.offered()[0].rsplit(":", 2)[0]
            await it.do(person, Tap(f"{data}:{ending}"))

    it = scene("duel")
    await it.game("duel wild=until-bid")
    await it.play("3 5", "3 2 sole")

    for name, options, menu in (("bids", "", "bids 7"), ("soles", "duel", "sole 4")):
        it = scene(name, "west")  # where menus take the place of the table's buttons
        await it.game(options)
        await it.play("3 4")
        for person in it.people[:2]:
            await it.do(person, Tap(f"{it.offered()[0].rsplit(':', 2)[0]}:panel:{menu}"))

    it = scene("picking", "west")  # where the shared keyboard does the picking
    await it.game("poker")
    await it.play("pair", "accept")
    for person in it.people[:2]:
        await it.do(person, Tap(f"{it.offered()[0].rsplit(':', 2)[0]}:pick:"))

    it = scene("kicked")
    await it.game("turn=15", players=4)
    await it.stage.wait(30)
    for name in NAMES:  # only whoever has missed a turn can be
        await it.do(it.people[4], f"kick {name}", wait=0)
    await it.stage.wait(30)


async def _regional(scene):
    it = scene("bar")
    await it.game("bar rounds=2 bonus=on stake=5", players=5)
    await it.play("25 6", "liar", "8 4", "split", "counter", "fold", "9 2", "split", "show", "3 2 sole")
    for person in it.people:
        await it.do(person, Tap(f"{it.offered()[0].rsplit(':', 2)[0]}:call:split"), wait=0)

    it = scene("level")
    await it.game("bar rounds=2", players=3)
    await it.play("15 6", "liar", "5 2", "15 6", "liar")

    it = scene("mulled")
    await it.lobby("bar")
    await it.do(it.people[0], Tap(it.offered()[0].replace("join:", "computers:add hard 0")))
    await it.do(it.people[0], "start", wait=20)
    await it.play("5 2")

    it = scene("cacho")
    await it.game("cacho", players=3)
    await it.play("2 3", "pass")

    it = scene("faces", "west")
    await it.game("faces", players=3)
    await it.play("pair of fives", "accept")
    for person in it.people[:3]:
        await it.do(person, Tap(f"{it.offered()[0].rsplit(':', 2)[0]}:panel:claims full-house upper"))


async def _tournaments(scene):
    async def begin(it, options):
        await it.do(it.people[0], f"tournament {options}")
        for person in it.people[:4]:
            await it.do(person, "join", wait=2)
        await it.tap(it.people[0], "begin:", wait=12)

    it = scene("champion")
    await begin(it, "minutes=1 dice=1 stake=9 turn=300")
    while await it.stage.records("phase = 'tournament'"):
        for person, place in product(it.people[:4], (None, "dm")):
            at = it.stage.dm(person) if place else None
            if moves := [data for data in it.offered(at) if ":move:" in data]:
                await it.do(person, Tap(moves[-1]), at, wait=1)
        await it.stage.wait(4)
    await it.lobby("", players=4)
    await it.do(it.people[0], "tournament at=in 2d")

    it = scene("weekly")
    await it.do(it.people[4], "settings language=ru")
    house = await it.stage.store.house(it.place.community)
    await it.stage.store.set_house(it.place.community, structs.replace(house, time_zone="Europe/Madrid"))
    soon = datetime.fromtimestamp(it.stage.clock.time + 90, ZoneInfo("Europe/Madrid"))
    await it.do(it.people[0], f"tournament at={soon:%H:%M} weekly", wait=100)
    await it.do(it.people[1], "settings my_language=es")
    await it.do(it.people[1], "join")

    it = scene("changed-week")
    ann, bob, cy, dee, eve = it.people
    await it.do(ann, "tournament at=in 30h weekly name=Dice Night")
    for person in (bob, cy, dee):
        await it.do(person, "join", wait=0)
    planned = (await it.stage.records("phase = 'tournament'"))[-1]
    await it.do(ann, Tap(f"{planned.id}:0:change:skip={int(planned.at)}"), wait=0)
    await it.do(cy, Tap(f"{planned.id}:0:calls:off"), wait=0)
    await it.do(eve, "limits timezone=Lisbon")

    it = scene("threads")

    async def open_thread(place, title):
        return structs.replace(place, address=f"{place.address}/{title}", parent=place.address)

    with patch.object(it.stage.platforms[0], "open_thread", open_thread):
        await begin(it, "")
    await it.do(it.people[4], "stop")

    it = scene("stepped-in")
    await begin(it, "")
    await it.do(it.people[0], Left(removed=True), wait=0)
    await it.do(it.people[4], "ban Cy", wait=0)
    await it.do(it.people[4], "stop")

    it = scene("benched")
    await begin(it, "minutes=1")
    await it.do(it.people[4], "join", wait=0)
    await it.do(structs.replace(it.people[4], shared=True), "ban Cy", wait=0)
    await it.stage.store.people.set_dm(it.people[4].id, None, it.stage.clock.time)
    await it.stage.wait(3)

    it = scene("heats")
    await begin(it, "turn=15")
    await it.stage.wait(16)
    for person in it.people[:2]:
        await it.do(person, "leave", it.stage.dm(person), wait=0)
    await it.stage.wait(2)


async def _alone(scene):
    for name, rounds in (("solo", 2), ("solo-reveal", 1)):
        it = scene(name)
        ann, dm = it.people[0], it.stage.dm(it.people[0])
        await it.do(ann, "start", dm)
        await it.tap(ann, "begin:", dm)
        for _ in range(rounds):
            while moves := [data for data in it.offered(dm) if ":move:" in data]:
                await it.do(ann, Tap(moves[-1]), dm)
            if name == "solo":
                await it.do(ann, Tap(it.offered(dm)[0]), dm)

    for name in ("crew-hint", "crew-lost"):
        it = scene(name)
        ann, dm = it.people[0], it.stage.dm(it.people[0])
        await it.do(ann, Tap(":0:crew:pip"), dm)
        for _ in range(2 * (name == "crew-hint")):
            await it.tap(ann, "hint:", dm)
        while name == "crew-lost" and (live := await it.stage.store.live_at(dm.address)):
            dice = sum((await it.stage.store.load(live)).table.view.left)
            for line in ("table", f"bid {dice} 6" if dice > 2 else "bid 12", "liar"):
                await it.do(ann, line, dm, wait=2)

    it = scene("daily")
    await it.do(it.people[4], "daily post=on")
    await it.do(it.people[0], "daily")
    for number in range(5):
        await it.do(it.people[0], Tap(f":0:solve:{int(it.stage.clock.time // 86400)} {number} 0"), wait=0)

    it = scene("practice")
    await it.do(it.people[0], Tap(":0:learn:"), it.stage.dm(it.people[0]))

    it = scene("strangers")
    for person in it.people[:2]:
        await it.do(person, "duel 50", it.stage.dm(person), wait=15)
    await it.play("10 1", "liar", alone=True)
    await it.stage.wait(8)
    await it.tap(it.people[0], "again:", it.stage.dm(it.people[0]))

    it = scene("befriended")
    with patch.object(
        it.stage.platforms[0], "invite_link", lambda payload: f"https://east.invalid/{payload}"
    ):
        await it.do(it.people[0], Tap(":0:invite:"), dm := it.stage.dm(it.people[0]))
        code = (await it.stage.store.load(*await it.stage.store.tables_at(dm.address))).secrets.code
        await it.do(it.people[1], Opened(f"table-{code}"), it.stage.dm(it.people[1]))

    it = scene("reacted")
    for person in it.people[:2]:
        await it.do(person, "duel 12", it.stage.dm(person), wait=15)
    for person in it.people[:2]:
        for data in [data for data in it.offered(it.stage.dm(person)) if ":react:" in data][:1]:
            await it.do(person, Tap(data), it.stage.dm(person), wait=0)


async def _endings(scene):
    it = scene("rematch")
    ann, _, _, dee, _ = it.people
    await it.game("dice=1 stake=100 sum_finish=off", players=3)
    await it.do(dee, "join")
    await it.play("3 5", "3 6", "liar", "2 6", "liar")
    await it.stage.wait(8)
    await it.tap(ann, "again:")

    it = scene("stopped")
    await it.game("stake=10", players=3)
    await it.do(it.people[2], "leave")
    for line in ("redeal", "stop"):
        for person in it.people[:2]:
            await it.do(person, line)

    it = scene("closed")
    await it.lobby("")
    await it.do(it.people[0], "stop")

    it, far = scene("linked"), scene("far", "west")
    await far.do(far.people[4], "settings quiet=on")
    await it.lobby("perudo dice=2", players=1)
    code = (await it.do(it.people[0], "link")).split()[2]
    await far.do(far.people[0], f"link {code}")
    await far.do(far.people[0], "join")
    await it.do(it.people[0], "start")
    await far.do(far.people[4], "link off")


async def _lobbies(scene):
    it = scene("strict")
    eve = it.people[4]
    await it.do(eve, "settings game=perudo who=admins stakes=off forfeits=off links=off language=es")
    await it.do(eve, "settings my_language=ru")
    await it.do(eve, "start")
    for menu in ("rules", "computers"):
        await it.tap(eve, f"panel:{menu}")

    it = scene("changed")
    ann, *_ = it.people
    await it.lobby("", players=3)
    for line in ("kick Cy", "start stake=25", "link"):
        await it.do(ann, line)
    await it.tap(ann, "panel:rules")
    await it.tap(ann, "panel:wild")

    it = scene("friends-chat")
    it.place = structs.replace(it.place, community=None, parent=None)
    with patch.object(it.stage.platforms[0], "abilities", lambda place: Abilities(channel_routes=False)):
        await it.do(it.people[0], "start")

    it = scene("games")
    await it.lobby("")
    await it.do(it.people[0], Tap(it.offered()[0].replace("join:", "panel:games")))

    it = scene("invited")
    await it.do(it.people[0], "duel 20 @bob")
    await it.tap(it.people[0], "panel:rules")

    it = scene("no-dm")
    await it.stage.crash()
    it.stage.refusing.add(it.stage.dm(it.people[0]).address)
    await it.do(it.people[0], "duel 20")
    await it.tap(it.people[0], "find:")


async def _moderated(scene):
    it = scene("limited")
    ann, bob, *_, eve = it.people
    await it.do(eve, "limits games=classic,poker turn=24h stake=500")
    await it.game("", players=3)
    await it.do(eve, Typed("ban", bob))

    it = scene("run")
    ann = it.people[0]
    for number in range(6):
        await it.do(Person(f"east:waiting-{number}", "Wes"), "tellme", wait=0)
    await it.lobby("")
    [lobby] = await it.stage.store.tables_at(it.place.address)
    for ending in ("host:watch", "panel:host"):
        await it.do(ann, Tap(f"{lobby}:0:{ending}"))


async def _troubles(scene):
    it = scene("removed")
    it.place = structs.replace(it.place, under="7")
    await it.game("stake=5")
    await it.do(it.people[0], Left(removed=True))
    await it.do(it.people[4], "join")

    it = scene("watched")
    await it.game("wild=always")
    for move in ("bid 7 2", "liar", "bid 9 2"):
        table = (await it.stage.store.load(*await it.stage.store.tables_at(it.place.address))).table
        await it.do(next(person for person in it.people if person.id == table.on_turn.person), move)
        if move != "liar":
            await it.tap(it.people[4], "liar")

    it = scene("playable", "west")
    await it.do(it.people[0], "settings dms=off")
    await it.game("")

    it = scene("deleted")
    await it.game("turn=600")
    await it.stage.wait(1180)
    it.stage.messages[it.place.address].clear()
    await it.stage.wait(20)

    it = scene("reminded")
    await it.game("turn=4h")
    await it.stage.wait(25300)


async def _hidden(scene):
    it = scene("hidden")
    ann, *_, eve = it.people
    it.stage.refusing.add(it.stage.dm(ann).address)
    await it.lobby("stake=5", players=1)
    await it.do(eve, "join")
    await it.do(ann, "start")
    await it.do(ann, Left(removed=True), wait=130)

    it = scene("expelled")
    for person in it.people[:2]:
        await it.do(person, "duel 33", it.stage.dm(person), wait=15)
    for shut in (it.stage.refusing, it.stage.blameless):
        shut.add(it.stage.dm(it.people[0]).address)
    await it.do(it.people[0], "table", it.stage.dm(it.people[0]), wait=80)

    it = scene("promoted")
    await it.game("")
    await it.stage.handle(replace(it.stage.request(it.people[0], it.place, Typed("dice")), can_hide=True))


async def _unsent(scene):
    """What is owed when the platform goes away."""
    late = scene("checked", "west")
    late.stage.refusing |= {late.stage.dm(person).address for person in late.people}
    await late.game("stake=5 turn=15")
    table_id = await late.stage.store.live_at(late.place.address)
    while not ((table := (await late.stage.store.load(table_id)).table).checked and table.play.deleted_twice):
        late.stage.messages[late.place.address].clear()
        await late.stage.wait(1)
    late.stage.coordinator.down("west")
    found, named, asked, quiet = (scene(name) for name in ("origin", "named", "asked", "litter"))
    await found.do(found.people[0], "duel 7")
    await asked.lobby("")
    await (slow := scene("slow")).lobby("")
    linking, linked = scene("linking"), scene("being-linked")
    await linking.lobby("")
    code = (await linking.do(linking.people[0], "link")).split()[2]
    starting, other = scene("starting"), scene("starting-too")
    await starting.lobby("")
    await other.do(other.people[0], "link " + (await starting.do(starting.people[0], "link")).split()[2])
    await (excused := scene("excused")).game("")
    going = scene("going")
    await going.game("turn=15", players=3)
    await going.stage.wait(30)
    for name in NAMES:
        await going.do(going.people[4], f"kick {name}", wait=0)
    await going.do(going.people[0], "pause")
    await quiet.do(quiet.people[4], "settings quiet=on")
    await quiet.game("")
    await quiet.stage.wait(6)
    await quiet.play("2 2")
    for person in quiet.people[:2]:
        await quiet.do(person, "liar", wait=0)
    for name, stake in (("wait", 500), ("wait-less", 70)):
        it = scene(name)
        await it.do(it.people[0], f"duel {stake}", it.stage.dm(it.people[0]), wait=4)
    it = scene("away")
    await it.do(it.people[0], "duel 11", it.stage.dm(it.people[0]), wait=2)
    await it.tap(it.people[0], "seek:away", it.stage.dm(it.people[0]), wait=0)
    fault = Malformed("our message was malformed")
    with patch.object(found.stage.platforms[0], "send", side_effect=fault):
        await excused.do(excused.people[0], "table", wait=0)
    crowded = scene("crowded")
    await crowded.do(crowded.people[0], "tournament at=0:00")
    for number in range(6):
        await crowded.do(Person(f"east:entrant-{number}", "Enid"), "join", wait=0)
    async with crowded.stage.coordinator.core.records.edit(
        (await crowded.stage.store.active_at(crowded.place.address))[0]
    ) as change:
        change.record.home.more_mentions = ("east:entrant-5",)  # The sixth is left over from a reminder.
        found.stage.coordinator.down("east")
    await slow.do(slow.people[0], "start", wait=0)
    await starting.do(starting.people[0], "start", wait=0)
    told = scene("told")
    await told.do(told.people[4], Called("limits", {"role": Role("east:role", "Players", True)}), wait=0)
    await told.do(told.people[0], "tellme", wait=0)
    await told.do(told.people[4], "tournament", wait=0)
    await found.tap(found.people[0], "find:", wait=0)
    await named.do(named.people[0], Typed("duel @", named.people[1]), wait=0)
    await asked.do(asked.people[0], "start poker", wait=0)
    await linked.do(linked.people[0], f"link {code}", wait=0)


async def perform(stage):
    """Give the buttons that are left on screen: by scene, each with where and to whom it is shown."""
    scenes, ids = [], count(1)

    def scene(name, platform="east"):
        scenes.append(Scene(stage, name, platform))
        stage.dice, stage.coordinator.core.random = Random(name), Random(name)
        return scenes[-1]

    with (
        patch("secrets.token_hex", lambda size: f"{next(ids):0{2 * size}x}"),
        patch("secrets.choice", Random(0).choice),
    ):
        for act in (
            _seasons,
            _capped,
            _hidden,
            _troubles,
            _games,
            _regional,
            _tournaments,
            _alone,
            _endings,
            _lobbies,
            _moderated,
            _unsent,
        ):
            await act(scene)
    await stage.store.flush()
    return {
        it.name: offered for it in scenes if (offered := it.offered() or it.offered(stage.dm(it.people[0])))
    }
