"""The fake as a test uses it."""

import asyncio
import time
from datetime import UTC, datetime

from .chats import DM, Chat, Guild
from .gateway import Gateway
from .people import Person
from .server import API, Server
from .traffic import Fault, Gate

EPOCH_MS = 1420070400000


class FakeDiscord:
    name = "discord"
    token = "MTAwMDAwMDAwMDAwMDAwMDAx.fake.loopback-only-token"
    application_id = "100000000000000001"
    patience = 10  # A person waits this many real seconds for a first response while the clock stands still.

    def __init__(self, now=time.time, limits=True, shards=1):
        self.now, self.limits = now, limits
        self.user = {
            "id": self.application_id,
            "username": "Liar's Dice",
            "discriminator": "0",
            "avatar": None,
            "bot": True,
        }
        self.commands, self.emojis, self.requests, self.violations = [], [], [], []
        self.intents, self.identifies, self.floods = None, 0, 0
        self.application = {}  # These are the Developer Portal's settings, as the API gives them.
        self.quarantined = False
        self.callers = set()  # This holds the address of every connection that was made to the fake.
        self.guilds, self.chats, self.people, self.roles = [], {}, {}, {}
        self.interactions, self.nonces = {}, {}
        self.emoji_ids = set()  # This holds every id ever issued.
        # Each entry is the only viewer, or None, and what they could see or download.
        self.shown, self.uploads = [], []
        self.gateway, self.server = Gateway(self, shards), Server(self)
        self._changed = asyncio.Event()
        self._last_id = int(self.application_id)
        self._down = False

    async def __aenter__(self):
        self._serve_at(await self.server.start())
        return self

    async def secure(self, tls):
        """Serve over TLS from now on. `env` changes to match."""
        self._serve_at(await self.server.listen(tls), "s")

    def _serve_at(self, port, s=""):
        self.port = port
        self.api_url, self.gateway_url = f"http{s}://127.0.0.1:{port}{API}", f"ws{s}://127.0.0.1:{port}/"
        self.env = {
            "DISCORD_TOKEN": self.token,
            "LIARSDICE_DISCORD_API_URL": self.api_url,
            "LIARSDICE_DISCORD_GATEWAY_URL": self.gateway_url,
        }

    async def __aexit__(self, *error):
        self.down = True
        await self.server.stop()

    def chat(self, name="general", beside=None, has_bot=True, has_app=True):
        guild = beside.guild if beside else Guild(self, has_bot and has_app, has_app)
        chat = Chat(self, name, guild)
        if not beside:
            self.guilds.append(guild)
            self.gateway.shard(guild).dispatch("GUILD_CREATE", guild.payload())
        return chat

    def group_dm(self, name="friends"):
        return Chat(self, name)

    def friends_dm(self):
        chat = Chat(self, "two friends")
        chat.type = DM
        return chat

    def enable_activities(self):
        """Ticks Enable Activities on the portal, which gives the app an Entry Point command."""
        entry = {"id": str(self.snowflake()), "application_id": self.application_id, "version": "1"}
        self.commands.append(entry | {"type": 4, "name": "launch", "description": "", "handler": 2})

    def allow_user_installs(self):
        """Ticks User Install on the portal. Everyone is taken to have installed the app."""
        self.application["integration_types_config"] = {"0": {}, "1": {}}

    @property
    def install_types(self):
        return {int(kind) for kind in self.application.get("integration_types_config") or ["0"]}

    def person(self, name, admin=False, dms=True):
        person = Person(self, name, admin, dms)
        self.people[person.id] = person
        return person

    async def connected(self, timeout=30):
        shards = self.gateway.shards
        for shard in shards:
            if shard.socket:
                shard.socket.probe()  # The socket may belong to a bot that has just been killed.
        await self.until(lambda: all(shard.socket and shard.socket.caught_up for shard in shards), timeout)

    async def until(self, predicate, timeout=30):
        if value := await self.wait(predicate, timeout):
            return value
        lines = [*map(str, self.requests[-25:]), *(f"violation: {text}" for text in self.violations)]
        raise AssertionError(f"still waiting after {timeout} s. Recent traffic:\n" + "\n".join(lines))

    async def wait(self, predicate, timeout):
        """Works like `until`, but a timeout just returns the predicate's last value."""
        try:
            async with asyncio.timeout(timeout):
                while not (value := predicate()):
                    await self._changed.wait()
                return value
        except TimeoutError:
            return predicate()

    def notify(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def drop_connections(self):
        """Cut the gateway's sockets. The session can be resumed."""
        sockets = set(self.gateway.sockets)
        self.gateway.drop()
        await self.until(lambda: not sockets & self.gateway.sockets)

    @property
    def down(self):
        return self._down

    @down.setter
    def down(self, down):
        self._down = down
        if down:
            self.gateway.drop()

    async def redeliver(self):
        await next(reversed(self.interactions.values())).redeliver()

    def fail(self, method, path_regex, status=500, code=0, times=1, applied=False, retry_after=None, **how):
        """Fail the next matching requests; `status=None` drops the connection instead.

        `having` is a pattern that the body must hold, and `field` and `words` are Discord's reason.
        """
        fault = Fault(method, path_regex, status, code, times, applied, retry_after, **how)
        self.server.faults.append(fault)
        return fault

    def limit(self, method, template, requests, seconds):
        """Give a route a rate limit of its own."""
        self.server.limiter.special[method, template] = requests, seconds

    def hold(self, method, path_regex):
        """Stall matching requests, before they take effect, until the gate is released."""
        gate = Gate(method, path_regex)
        self.server.gates.append(gate)
        return gate

    def snowflake(self):
        self._last_id = max(self._last_id + 1, (int(self.now() * 1000) - EPOCH_MS) << 22)
        return self._last_id

    def timestamp(self):
        return datetime.fromtimestamp(self.now(), UTC).isoformat()
