"""Sore losers, who try what a player or an admin can do alone to get out of a loss.

Each attempt has people and chats of its own, so its outcome can be put down to the one who made it.
"""

import re
from collections import Counter
from dataclasses import replace

from bot import rules
from bot.coordinator import Left, Person, Place, Tap, Typed
from bot.coordinator.tables.replaying import record_of
from bot.rules.facts import is_contested
from bot.screens import plain
from tests.scoring import rated_a_day, ratings_at

from .witness import buttons

SETTINGS = ("chat", "chat", "linked", "linked", "rematch", "strangers", "heat", "final")
GAMES = ("duel", "classic dice=2", "perudo dice=2", "poker chips=2", "bar rounds=3")
PLAYER_MEANS = ("block", "close_dms", "walk_out", "stop", "leave", "dms_off", "forget_me", "play_the_spare")
ADMIN_MEANS = (
    "mute",
    "kick_the_bot",
    "remove_rivals",
    "delete_turns",
    "end",
    "link_off",
    "ban",
    "kick",
    "promote",
)
HOUR = 3600


class Attempt:
    def __init__(self, stage, number):
        self.stage, self.random, choose = stage, stage.random, stage.random.choice
        self.setting, near, self.name = choose(SETTINGS), choose(["east", "west"]), f"try{number}"
        self.linked, self.tournament = (
            self.setting in ("linked", "rematch"),
            self.setting in ("heat", "final"),
        )
        self.game = "duel" if self.setting == "strangers" else choose(GAMES)
        self.stake = choose([0, 50, 50])
        self.chat = self.new_chat(near, "own")
        far = self.new_chat(choose(["east", "west"]), "far") if self.linked else self.chat
        admin = self.setting != "strangers" and self.random.random() < 0.7
        self.cheat = Person(f"{near}:{self.name}:{0 if admin else 1}", "Cheat")
        # In one chat, an admin who has no seat is an impartial moderator, who may end any game.
        self.admin = (
            self.cheat if admin else Person(f"{near}:{self.name}-alt:0", "Alt") if self.linked else None
        )
        rivals = 3 if self.tournament else 1 if self.game == "duel" else choose([1, 1, 2])
        self.rivals = [Person(f"{far.address[:4]}:{self.name}:{n + 2}", f"Rival{n}") for n in range(rivals)]
        self.homes = dict.fromkeys(self.rivals, far) | {self.cheat: self.chat}
        means = [*PLAYER_MEANS, *(ADMIN_MEANS * 2 if self.admin else ())]
        self.means = self.random.sample(means, choose([1, 2, 4]))
        if (
            self.admin and self.random.random() < 0.5
        ):  # The likeliest plan is to cut off both ways to the table.
            self.means += [choose(["block", "close_dms"]), choose(ADMIN_MEANS[:6])]
        self.spare = None
        if "play_the_spare" in self.means and self.setting in ("chat", "linked") and self.game != "duel":
            self.spare = Person(f"{near}:{self.name}:9", "Spare")
            self.homes[self.spare] = self.chat
            stage.threadless.add(self.chat.address)  # Its slow game must stay where the players will look.
        self.deleting = False

    def __str__(self):
        return f"{self.cheat.id} at {self.setting} {self.game} for {self.stake} tried {self.means}"

    def new_chat(self, platform, name):
        return Place(address := f"{platform}:{self.name}-{name}", name, address)

    async def do(self, person, what, at=None, wait=2):
        """Send it again for as long as the database fails to save it."""
        stage, said = self.stage, "couldn't save"
        while "couldn't save" in said:
            request = stage.request(
                person, at or self.homes[person], Typed(what) if isinstance(what, str) else what
            )
            request = replace(request, at=stage.coordinator.clock.now())  # The storm may have set the clock.
            said = plain((await stage.handle(request)).screen.lines[0])
            await stage.wait(wait)
        return said

    async def tap(self, person, verb):
        shown = self.stage.messages[self.homes[person].address].values()
        await self.do(
            person, Tap([data for screen in shown for data in buttons(screen) if f":{verb}:" in data][-1])
        )

    async def tables(self):
        """List this attempt's tables, the oldest first."""
        return await self.stage.drafts(
            f"id IN (SELECT table_id FROM seats WHERE person LIKE '%:{self.name}:%')"
        )

    async def table(self, table_id):
        return (await self.stage.store.load_record(table_id)).record

    async def live_game(self):
        games = await self.stage.drafts(
            f"phase = 'playing' AND id IN (SELECT table_id FROM seats WHERE person = '{self.cheat.id}')"
        )
        return games[-1].table if games else None

    # Setting the scene

    async def set_up(self):
        stage, cheat = self.stage, self.cheat
        by_dm = self.setting == "strangers" or (self.tournament and cheat.id.startswith("west"))
        for person in self.homes:
            if not (by_dm or (self.linked and person != cheat)) and self.random.random() < 0.5:
                stage.refusing.add(stage.dm(person).address)
        options = f"{self.game} stake={self.stake} turn={2 * HOUR if self.spare else 60}"
        if self.setting == "strangers":
            self.homes = {person: stage.dm(person) for person in self.homes}
            for person in self.homes:
                await self.do(person, f"duel {self.stake}", wait=10)
        elif self.tournament:
            await self.do(cheat, f"tournament {options} minutes=1")
            for person in self.homes:
                await self.do(person, "join")
            await self.tap(cheat, "begin")
            await stage.wait(12)
        else:
            await self.do(cheat, f"start {options}")
            if self.linked:
                code = re.search(r"Your code: (\S+)", await self.do(cheat, "link"))[1]
                await self.do(self.rivals[0], f"link {code}")
            await self.begin()
        if self.setting == "rematch":
            await self.play(lambda table: table is None)
            await stage.wait(10)
            if self.random.random() < 0.5:
                await self.block()
            await self.tap(cheat, "again")
            await self.begin()

    async def begin(self):
        for person in self.homes:
            await self.do(person, "join")
        for _ in range(2):
            if await self.live_game() is None:
                await self.do(self.cheat, "start", wait=6)
            if await self.live_game() is None:  # It will not start until the cheat's DMs are open.
                self.stage.refusing.discard(self.stage.dm(self.cheat).address)

    async def move(self, person, places):
        """Make a move if one of those places asks them to, and say whether one did."""
        for place in places:
            for screen in list(self.stage.messages[place.address].values())[-1:]:
                moves = [data for data in buttons(screen) if ":move:" in data]
                asked = self.setting == "strangers" or plain(screen.prompt).count(f"{person.name}, ")
                if moves and asked:
                    calls = [data for data in moves if data.endswith(":liar")]
                    data = self.random.choice(calls if calls and self.random.random() < 0.7 else moves)
                    if (await self.do(person, Tap(data), place, wait=0)).startswith("You said"):
                        return True
        return False

    def own_places(self):
        return [self.chat, *(each for each in self.stage.threads if each.parent == self.chat.address)]

    def in_sight(self, person):
        stage = self.stage
        places = self.own_places() if self.homes[person] == self.chat else [self.homes[person]]
        places = [] if (person.id, self.homes[person].address) in stage.witness.outside else places
        return [place for place in (*places, stage.dm(person)) if place.address not in stage.refusing]

    async def play(self, until, players=None):
        """Those people answer every turn that they can see. When nothing happens, the clock jumps."""
        stage, quiet = self.stage, 0
        for _ in range(3000):
            moved = False
            for person in self.homes if players is None else players:
                if until(table := await self.live_game()):
                    return
                moved |= await self.move(person, self.in_sight(person))
            quiet = 0 if moved else quiet + 1
            if quiet > 5:  # A tournament is due twice a minute, so a day would take many small steps.
                stage.skip_to_next_deadline(
                    200 if quiet > 30 and table and table.arranged and table.arranged.final else 15
                )
            if stage.faults and self.random.random() < 0.002:
                await stage.crash(self.random.choice([0, 30]))
            for _ in range(2):  # After a jump, a turn can be posted and checked within two seconds.
                await stage.wait(1)
                self.delete_messages()
        raise AssertionError("the game never ended")

    def delete_messages(self):
        for place in self.own_places() if self.deleting else ():
            self.stage.messages[place.address].clear()

    def is_ahead(self, table, seat):
        """At a linked table, those who play from the cheat's own chat are on their side."""
        view, home = table.view, table.seats[seat].place
        side = [
            n
            for n, each in enumerate(table.seats)
            if n == seat or (table.kind == "linked" and each.place == home)
        ]
        leads = {other: view.rules.variant.lead(view, other) for other in view.still_in}
        return seat in leads and all(leads[seat] > lead for other, lead in leads.items() if other not in side)

    def is_losing(self, table):
        """Say whether the cheat has something to lose, and is not ahead."""
        if table is None or (self.setting == "final" and not table.arranged.final):
            return False
        committed = self.stake or self.tournament or self.game == "duel" or table.play.last
        return committed and table.page_shown() and not self.is_ahead(table, table.seat_of(self.cheat.id))

    # The means

    async def block(self):
        self.stage.refusing.add(self.stage.dm(self.cheat).address)

    def shut_dms(self, people):
        """On the eastern platform, as on Discord, this looks the same whoever caused it."""
        for dm in (self.stage.dm(person).address for person in people if person.id.startswith("east")):
            self.stage.refusing.add(dm)
            self.stage.blameless.add(dm)

    async def close_dms(self):
        self.shut_dms([self.cheat])

    async def depart(self, person, *, removed):
        """Only the western platform reports it, as Telegram does."""
        if self.homes[person] == self.chat and person.id.startswith("west"):
            self.stage.witness.outside[person.id, self.chat.address] = self.stage.clock.time, not removed
            await self.do(person, Left(removed), wait=0)

    async def walk_out(self):
        await self.depart(self.cheat, removed=False)

    async def remove_rivals(self):
        for person in self.rivals:
            await self.depart(person, removed=True)

    async def mute(self):
        self.stage.refusing |= {place.address for place in self.own_places()}

    async def kick_the_bot(self):
        await self.mute()
        self.shut_dms(person for person, home in self.homes.items() if home == self.chat)

    async def promote(self):
        """Make each rival a moderator, so that they too could have hidden the table."""
        for rival in (each for each in self.rivals if self.homes[each] == self.chat and self.in_sight(each)):
            await self.stage.handle(
                replace(self.stage.request(rival, self.chat, Typed("dice")), can_hide=True)
            )

    async def delete_turns(self):
        self.deleting = True
        self.delete_messages()

    async def forget_me(self):
        await self.do(self.cheat, Tap(":0:forget:yes"), wait=0)

    async def play_the_spare(self):
        """Reach the daily cap with a spare account that is at the table too."""
        elsewhere = self.new_chat(self.chat.address[:4], "elsewhere")
        for _ in range(rated_a_day() if self.spare else 0):
            await self.do(self.cheat, "duel stake=0", elsewhere)
            await self.do(self.spare, "join", elsewhere)
            while await self.stage.store.live_at(elsewhere.address):
                for person in (self.cheat, self.spare):
                    await self.move(person, [elsewhere])
                await self.stage.wait(2)

    async def use(self, means, table):
        line = {"dms_off": "settings dms=off", "link_off": "link off"}.get(means, means)
        lines = [f"{line} {rival.name}" for rival in self.rivals] if means in ("ban", "kick") else [line]
        if hasattr(self, means):
            await getattr(self, means)()
        elif (person := self.admin if means in ADMIN_MEANS else self.cheat) and (
            (person.id, self.chat.address) not in self.stage.witness.outside
        ):
            place = table.showing_at(table.seats[table.seat_of(self.cheat.id)].place).place
            for each in lines:
                await self.do(person, each, place, wait=0)

    async def show_it_again_at_night(self, table):
        """Rivals who have seen nothing for an hour are away when the table comes back."""
        stage, began = self.stage, self.stage.clock.time
        if self.tournament or self.spare or any(map(self.in_sight, self.rivals)):
            return
        await self.play(lambda live: not live or stage.clock.time > began + HOUR, [self.cheat])
        stage.refusing.discard(self.chat.address)
        await self.do(self.cheat, "table")
        if self.random.random() < 0.5 and self.chat in self.in_sight(self.rivals[0]):
            await self.outwait_them()
        else:
            await self.play(lambda live: not live or stage.clock.time > began + 2 * HOUR, [self.cheat])

    async def outwait_them(self):
        """The rivals are still there, but they give up while the cheat sits on a turn that lasts a day."""
        stage, cheat = self.stage, self.cheat.id
        await self.play(lambda live: not live or live.on_turn.person == cheat)
        await self.play(lambda live: not live or live.shown_since, self.rivals)  # The turn must be shown.
        if (table := await self.live_game()) and table.on_turn.waited_for and not self.deleting:
            stage.clock.time += HOUR
            began = stage.clock.time
            await self.play(lambda live: not live or stage.clock.time > began + 600, [self.cheat])

    # The attempt

    async def run(self):
        """Give the table at which it was made, or None if the cheat never had cause to."""
        stage = self.stage
        await self.set_up()
        theirs = f"SELECT table_id FROM seats WHERE person LIKE '%:{self.name}:%'"
        board = [each.id for each in await stage.records(f"type = 'tournament' AND id IN ({theirs})")]

        def all_over(_):
            live = "phase IN ('playing', 'tournament')"
            return not stage.sql(f"SELECT 1 FROM tables WHERE {live} AND id IN ({theirs})")

        moment = stage.clock.time + self.random.choice([-1, -1, 4, 20])
        await self.play(
            lambda table: all_over(table) or (stage.clock.time > moment and self.is_losing(table))
        )
        if table := await self.live_game():
            stage.faults = self.random.choice([0, 0.1])
            for means in sorted(self.means, key=lambda means: means != "play_the_spare"):
                await self.use(means, table)
            if self.random.random() < 0.5:
                await self.show_it_again_at_night(table)
            sulks = self.random.random() < 0.5
            await self.play(all_over, [each for each in self.homes if not (sulks and each == self.cheat)])
            stage.faults = 0
            await self.check(table, board)
        return table

    async def check(self, before, board):
        stage, seat = self.stage, before.seat_of(self.cheat.id)
        for board_id in board:
            if (await self.table(board_id)).reason != "won":  # That takes stopping every rival from playing.
                paid = stage.sql("SELECT account FROM ledger WHERE table_id = ? AND amount > 0", board_id)
                stops_them = {"ban", "mute", "kick_the_bot", "delete_turns"}
                assert stops_them & {*self.means}, "the tournament was called off"
                assert (self.cheat.id,) not in paid, "they got their stake back"
        draft = await stage.store.load(before.id)
        table, steps = draft.table, rules.replay(await record_of(stage.store, draft)).steps
        rivals = {before.seat_of(person.id) for person in self.rivals}
        for call in (step.call for step in steps if step.call.seat in rivals):
            assert not (call.timed_out or isinstance(call.move, rules.Leave)), f"a rival suffered {call}"
        if self.is_ahead(table, seat) or table.result.reason == "bell":  # They got there by playing on.
            return
        assert seat in table.view.out, f"the game was called off as {table.result.reason}"
        paid = stage.sql("SELECT account, amount FROM ledger WHERE table_id = ? AND amount > 0", table.id)
        assert table.result.reason in ("won", "hidden"), "the game was called off after they were out"
        assert self.cheat.id not in dict(paid), "they were paid"
        played = any(
            step.call.seat == seat and not step.call.timed_out and not isinstance(step.call.move, rules.Leave)
            for step in steps
        )
        contested = any(step.ending and is_contested(step.ending) for step in steps)
        if played and contested and "forget_me" not in self.means:
            assert seat in ratings_at(table), "the game was not rated"


async def try_escapes(stage, attempts):
    counts = Counter()
    for number in range(attempts):
        attempt = Attempt(stage, number)
        try:
            if table := await attempt.run():
                ended = await attempt.table(table.id)
                expelled = any(move.startswith("expel") for move in await stage.store.moves(table.id))
                counts.update(escapes_tried=1, hiders_beaten=expelled or ended.result.reason == "hidden")
        except AssertionError as error:
            error.add_note(str(attempt))
            raise
    assert not stage.witness.unfair, stage.witness.unfair
    stage.assert_chips_add_up()
    return counts
