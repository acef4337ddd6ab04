"""A platform held in memory, whose calls fail, hang and are refused, and whose input gets held up."""

import asyncio

from bot.coordinator import Abilities, Gone, Later, Place, Unreachable, sleep


class Platform:
    dm_link = add_link = None

    def __init__(self, stage, name):
        self.stage, self.name = stage, name

    def abilities(self, place):
        return Abilities(private_buttons=self.name == "east", plays_by_dm=self.name == "west", pictures=False)

    def connection(self, address):
        return self.name

    def link(self, address, message=None):
        return None

    async def _request(self, address, effect):
        stage = self.stage
        await asyncio.sleep(0)
        luck = stage.random.random() / stage.faults if stage.faults else 1
        if stage.hangs and luck > 0.9 and stage.random.random() < stage.faults / 10:
            stage.hung += 1
            await sleep(stage.clock, stage.random.randint(5, 40))
        if address in stage.refusing:
            refusal = Unreachable("refused")
            refusal.blameless = address in stage.blameless
            raise refusal
        if luck < 0.6:
            raise Later(stage.random.randint(1, 20) if luck < 0.3 else None)  # a 429, or a failure
        result = effect()
        await asyncio.sleep(0)
        if luck < 1:
            raise Later  # it took effect, and then timed out
        return result

    def _show(self, address, message, screen):
        self.stage.messages[address][message] = screen
        self.stage.history[address].append(screen)
        self.stage.witness.shown(address, message, screen)
        return message

    async def send(self, address, screen, key, *, urgent=True, under=None):
        return await self._request(address, lambda: self._show(address, str(next(self.stage.ids)), screen))

    async def edit(self, address, message, screen, *, urgent=True):
        def effect():
            if message not in self.stage.messages[address]:
                raise Gone
            self._show(address, message, screen)

        await self._request(address, effect)

    async def delete(self, address, message):
        def effect():
            if self.stage.messages[address].pop(message, None) is None:
                raise Gone

        await self._request(address, effect)

    def invite_link(self, payload):
        return None

    async def whisper(self, address, person, screen):
        if works := self.name == "east" and self.stage.random.random() >= self.stage.faults:
            self.stage.answers[person].append(screen)
        return works

    async def clear_dice(self, address, but=()):
        pass

    async def moderates(self, community, person):
        return False

    def buried(self, address, message):
        return self.name == "west" and self.stage.random.random() < self.stage.faults

    def backlog(self, *, urgent):
        return 0

    async def catch_up(self, address):
        await self._request(None, lambda: None)
        await self.stage.inbox.catch_up(address)

    async def open_dm(self, person, *, urgent=True):
        return f"{person}/dm"

    async def open_thread(self, place, title):
        def effect():
            address = f"{place.address}/thread{next(self.stage.ids)}"
            self.stage.threads.append(Place(address, place.title, place.community, place.address))
            return self.stage.threads[-1]

        has_threads = self.name == "east" and not place.parent and place.address not in self.stage.threadless
        return await self._request(place.address, effect) if has_threads else None
