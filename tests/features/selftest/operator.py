"""An operator who does as the self-test says, and answers only by what the fakes showed them."""

import re

from tests.world import readable


class Operator:
    def __init__(self, fake, chat, name="Olivia", **traits):
        self.fake, self.chat, self.person = fake, chat, fake.person(name, admin=True, **traits)
        self.person.knows_menu = True
        self.done, self.sent_code, self.blind_to = set(), False, ""
        self.waits_for_ping = False  # They stay away until a notification comes, and none does.
        self.taps = True
        self._waiting_since = None

    async def act(self, printed):
        """Do the next thing, if there is one. `printed` is all that the terminal has shown."""
        if not self.sent_code:
            if found := re.search(rf"{self.fake.name.title()}:  (/.*code.(\w+))", printed):
                self.sent_code = found[2]
                await self.send(*found.groups())
            return
        if not self.taps:
            return
        everywhere = [*self.person.sees(self.chat), *self.person.sees(self.person.dm)]
        questions = [
            seen for seen in everywhere if not seen.private and self._question(seen) not in self.done
        ]
        for seen in everywhere:
            if "I see this" in seen.labels and self._question(seen) in map(self._question, questions):
                await self._answer(seen, "I see this")
                return
        for seen in (each for each in questions if self._question(each)):
            await self._consider(seen)

    async def send(self, line, code):
        if self.fake.name == "telegram":
            await self.person.say(self.chat, line)
        else:
            await self.person.command(self.chat, "selftest", code=code)

    def _question(self, seen):
        numbers = (re.search(r":selftest:(\d+) ", control.data or "") for control in seen.controls)
        return next((found[1] for found in numbers if found), None)

    async def _answer(self, seen, label):
        self.done.add(self._question(seen))
        self._waiting_since = None
        await self.person.tap(seen, label)

    async def _consider(self, seen):
        if "Peek" in seen.labels:
            shown = await self.person.tap(seen, "Peek")
            await self._answer(seen, "Yes" if shown and "[5]" in readable(shown[0].text) else "No")
        elif "Ping me" in seen.labels:
            await self._answer(seen, "Ping me")
        elif "Open the DM" in seen.labels:
            await self.person.tap(seen, "Open the DM")
            await self._answer(seen, "Done")
        elif "notify you" in seen.text and self.waits_for_ping:
            pass
        elif "notify you" in seen.text:
            notified = self.person.name in seen.pings and not seen.silent and self.blind_to != "pings"
            await self._answer(seen, "Yes" if notified else "No")
        elif "Yes" in seen.labels:
            await self._answer(seen, "No" if self.blind_to == "samples" else "Yes")
        elif self._waiting_since is None or self._waiting_since[0] != self._question(seen):
            self._waiting_since = self._question(seen), self.fake.now()
            if "Show" in seen.labels:
                await self.person.tap(seen, "Show")
        elif self.fake.now() > self._waiting_since[1] + 30:
            await self._answer(seen, "I see nothing")
