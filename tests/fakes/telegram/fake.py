"""The fake as a test sees it."""

import asyncio
import itertools
import time
from http import HTTPStatus

from . import schema
from .chats import Group
from .errors import ApiError, too_many_requests
from .faults import Fault, Gate
from .flood import Flood
from .people import Person
from .server import NAMES, Server
from .updates import Updates


class FakeTelegram:
    name = "telegram"
    token = "7000000001:fake-token-for-loopback-tests-00000"
    username = "liarsdice_test_bot"

    def __init__(self, now=time.time, limits=True, version=(10, 3)):
        """Before 10.2 there are no ephemeral messages, and 10.2 asks for them with other parameters."""
        self.version = version
        self.now = now
        self.ephemerals_count = True  # Nobody knows whether they count toward a group's limit.
        self.patience = 30  # A wait lasts this many real seconds by default.
        self.user = {"id": 7000000001, "is_bot": True, "first_name": "Liar's Dice", "username": self.username}
        self.api_url = None
        self.commands = {}  # The key is the scope's type, or "<type>/<language>" for a translated list.
        self.requests = []
        self.violations = []

        self.ids = itertools.count(1)
        self.message_ids = itertools.count(1)  # Only a supergroup has a sequence of its own.
        self.chats = {}  # An upgraded group is here under both of its ids.
        self.people = {}
        self.stored = {}  # This holds every message, by chat id and message id.
        self.queries = {}
        self.inline_mode = False  # The bot's owner turns it on in BotFather.
        self.inline_answers = {}  # Each query's id leads to None, and then to its cards and its button.
        self.schema = schema.load()
        self.flood = Flood(now, limits)
        self.updates = Updates(self)
        self._server = Server(self)
        self._waiters = {}
        self._down = False
        self._webhook = None

    async def __aenter__(self):
        self.api_url = f"http://127.0.0.1:{await self._server.start()}"
        return self

    async def __aexit__(self, *exc_info):
        await self._server.stop()
        # This catches the taps that no test waited for.
        for query in self.queries.values():
            if query.update.confirmed and self.now() > query.expires:
                query.report_if_ignored(self.violations)

    @property
    def env(self):
        assert self.api_url, "the fake has not started"
        return {"TELEGRAM_TOKEN": self.token, "LIARSDICE_TELEGRAM_API_URL": self.api_url}

    @property
    def floods(self):
        return self.flood.refusals

    @property
    def down(self):
        return self._down

    @down.setter
    def down(self, down):
        self._down = down
        if down:
            self.updates.wake()

    @property
    def webhook(self):
        return self._webhook

    @webhook.setter
    def webhook(self, url):
        self._webhook = url
        if url:
            self.updates.wake()

    def chat(self, name="general", basic=False):
        return Group(self, name, basic)

    def person(self, name, admin=False, dms=True, username=None, anonymous=False):
        person = Person(self, name, admin, dms, username, anonymous)
        self.people[person.id] = person
        for message in self.stored.values():  # A newcomer can scroll up.
            person.notice(message)
        return person

    def fail(
        self,
        method,
        status=500,
        description=None,
        times=1,
        applied=False,
        retry_after=None,
        chat=None,
        having="",
    ):
        """Fail the next calls of a method, or those whose parameters hold the pattern `having`."""
        assert method in NAMES.values(), f"no method {method}"
        if retry_after is None:
            error = ApiError(status, description or HTTPStatus(status).phrase)
        else:
            error = too_many_requests(retry_after)
        self._server.faults.append(fault := Fault(method, error, times, applied, chat, having))
        return fault

    def hold(self, method):
        assert method in NAMES.values(), f"no method {method}"
        gate = Gate(method)
        self._server.gates.append(gate)
        return gate

    async def drop_connections(self):
        await self._server.drop_connections()

    async def connected(self):
        await self.until(lambda: self.updates.parked, what="a long poll")

    async def redeliver(self, wait=True):
        last = self.updates.last
        await self.settle(self.updates.push(last.kind, last.content), wait=wait)

    async def settle(self, *updates, wait=True):
        """Wait until the bot has confirmed these updates; None stands for one that it never gets."""
        if wait:
            await self.until(
                lambda: all(update.settled for update in updates if update),
                what=f"confirmation of {[update.json() for update in updates if update]}",
            )

    async def until(self, predicate, timeout=None, what="the condition"):
        if value := predicate():
            return value
        future = asyncio.get_running_loop().create_future()
        self._waiters[future] = predicate
        try:
            await asyncio.wait([future], timeout=self.patience if timeout is None else timeout)
        finally:
            del self._waiters[future]
        if future.done():
            return future.result()
        raise AssertionError(f"timed out waiting for {what}\n{self.transcript()}")

    def changed(self):
        """Check every waiting predicate at once, so that none misses a passing state."""
        for future, predicate in list(self._waiters.items()):
            try:
                if not future.done() and (value := predicate()):
                    future.set_result(value)
            except Exception as error:
                future.set_exception(error)

    def transcript(self):
        lines = [str(request) for request in self.requests[-25:]] or ["no requests"]
        lines += [f"unconfirmed: {str(update.json())[:400]}" for update in self.updates.pending[-5:]]
        lines += [f"violation: {violation}" for violation in self.violations]
        return "\n".join(lines)
