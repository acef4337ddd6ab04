"""People: what they do, and what they have been shown."""

from dataclasses import dataclass, field

from . import ephemerals, keyboards, text
from .chats import ADMIN_RIGHTS, Private
from .updates import Update

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
QUERY_LIFETIME = 15


@dataclass
class Query:
    """This records a tap, and what became of it."""

    person: "Person"
    chat: object
    label: str
    expires: float
    update: Update
    tried: bool = False  # This is set once the bot sends an answer, whether or not it gets through.
    answered: bool = False
    reported: bool = False
    shown: list = field(default_factory=list)
    follow_up: Update | None = None  # This is the /start that the answer's link led to.

    @property
    def over(self):
        return self.answered or self.update.dropped or (self.tried and self.update.confirmed)

    def report_if_ignored(self, violations):
        if self.update.delivered and not (self.tried or self.reported):
            self.reported = True
            violations.append(f"{self.person.name}'s tap on {self.label!r} was left unanswered")


class Person:
    def __init__(self, fake, name, admin, dms, username, anonymous):
        self._fake = fake
        self.id = 5_000_000_000 + next(fake.ids)  # Real ids outgrow 32 bits.
        self.name = name
        self.username = username
        self.admin = admin or anonymous
        self.anonymous = anonymous
        self.deactivated = False
        self.locale = "en"
        self.knows_menu = True  # For a while after the menu changes, a client sends every command publicly.
        self.dm = fake.chats[self.id] = Private(fake, self, started=dms)
        self.history = []
        self.files = []
        self._said = []

    def __repr__(self):
        return f"<Person {self.name}>"

    def json(self):
        handle = {"username": self.username} if self.username else {}
        return {
            "id": self.id,
            "is_bot": False,
            "first_name": self.name,
            "language_code": self.locale,
            **handle,
        }

    def member(self):
        if not self.admin:
            return {"status": "member", "user": self.json()}
        flags = {"can_be_edited": False, "is_anonymous": self.anonymous, **dict.fromkeys(ADMIN_RIGHTS, True)}
        return {"status": "administrator", "user": self.json(), **flags}

    def signature(self, chat):
        if self.anonymous and not isinstance(chat, Private):
            return {"sender": ANONYMOUS_ADMIN, "sender_chat": chat.root.json()}
        return {"sender": self.json()}

    def sees(self, chat):
        return chat.shown_to(self) if chat.visible_to(self) else []

    def notice(self, message):
        """Record this version of a message from the bot, if they can see it."""
        theirs = message.viewer in (None, self) and message.chat.visible_to(self)
        if message.seen and not message.deleted and theirs:
            self.history.append(message.seen)
            if message.file:
                self.files.append((message.chat, *message.file))

    def block(self):
        self.dm.set_blocked(True)

    async def say(self, chat, text, reply_to=None, date=None, wait=True):
        await self._fake.settle(self.send(chat, text, reply_to=reply_to, date=date), wait=wait)
        return []

    async def command(self, chat, name, /, wait=True, **options):
        line, spans = f"/liarsdice@{self._fake.username} {name}", []
        for key, value in options.items():
            line += f" {key}="
            if isinstance(value, Person):
                mention = {"type": "text_mention", "user": value.json()}
                spans.append((len(line), len(line) + len(value.name), mention))
                line += value.name
            else:
                line += str(value).lower() if isinstance(value, bool) else str(value)
        await self._fake.settle(self.send(chat, line, spans), wait=wait)
        return []

    async def type_the_bots_name(self, words=""):
        """Give the cards and the button that they are offered, in some chat that the bot is not in."""
        fake, query = self._fake, str(next(self._fake.ids))
        assert fake.inline_mode
        fake.inline_answers[query] = None
        fake.updates.push("inline_query", {"id": query, "from": self.json(), "query": words, "offset": ""})
        await fake.until(lambda: fake.inline_answers[query], what="an answer to an inline query")
        return fake.inline_answers[query]

    async def react_to_last(self):
        """Telegram may report a reaction as an edit."""
        await self._fake.settle(self._deliver("edited_message", self._said[-1]))

    async def edit_last(self, text, wait=True):
        message = self._said[-1]
        assert not message.viewer, "nothing promises that an ephemeral command can be edited"
        kept = {key: value for key, value in message.raw.items() if key != "entities"}
        message.raw = kept | _content(text) | {"edit_date": int(self._fake.now())}
        await self._fake.settle(self._deliver("edited_message", message), wait=wait)
        return []

    async def tap(self, seen, label_or_control, wait=True):
        fake = self._fake
        control = seen.control(label_or_control) if isinstance(label_or_control, str) else label_or_control
        if control.url:
            await fake.settle(self.open_link(control.url), wait=wait)
            return []
        query = self._ask(seen, control)
        if query is None or not wait:
            return []
        try:
            await fake.until(lambda: query.over, what=f"an answer to {self.name}'s tap on {control.label!r}")
        except AssertionError:
            query.report_if_ignored(fake.violations)
            raise
        await fake.settle(query.follow_up)
        return query.shown

    def open_link(self, url):
        command = keyboards.start_command(url, self._fake.username, self._fake.violations)
        return command and self.send(self.dm, command)

    def send(self, chat, line, spans=(), reply_to=None, date=None):
        """Post a message; return its update, or None if the bot will never get one."""
        assert chat.visible_to(self), f"{self} cannot write in {chat}"
        if chat is self.dm:
            chat.started = True
            chat.set_blocked(False)
        if reply_to is not None:
            reply_to = reply_to._last_in(chat) if isinstance(reply_to, Person) else chat.find(reply_to)
        dated = {} if date is None else {"date": int(date)}
        fields = {**self.signature(chat), "reply_to": reply_to, **_content(line, spans), **dated}
        if self.knows_menu and ephemerals.is_command(self._fake, chat, line):
            message = ephemerals.post(self._fake, chat, self, receiver=self._fake.user, **fields)
        else:
            message = chat.post(**fields)
        self._said.append(message)
        return self._deliver("message", message)

    def _last_in(self, chat):
        """Returns their latest message there, after some small talk if they have said nothing yet."""
        said = [message for message in self._said if message.chat is chat and not message.viewer]
        return said[-1] if said else chat.post(**self.signature(chat), text="hello")

    def _deliver(self, kind, message):
        heard = message.chat.root.bot_hears(message.raw)
        return self._fake.updates.push(kind, message.raw) if heard else None

    def _ask(self, seen, control):
        fake = self._fake
        message = seen.chat.find(seen)
        assert message.viewer in (None, self), f"{self} cannot see that message"
        inaccessible = {"chat": message.raw["chat"], "message_id": message.raw["message_id"], "date": 0}
        # Nothing promises that an ephemeral message names its topic.
        hidden = ("message_thread_id", "is_topic_message", "reply_to_message") if message.viewer else ()
        whole = {key: value for key, value in message.raw.items() if key not in hidden}
        content = {
            "id": str(4 * 10**18 + next(fake.ids)),
            "from": self.json(),
            "message": inaccessible if message.deleted else whole,
            "chat_instance": str(message.raw["chat"]["id"] * 7919),
            **({} if control.data is None else {"data": control.data}),
        }
        if not (update := fake.updates.push("callback_query", content)):
            return None
        query = Query(self, seen.chat, control.label, fake.now() + QUERY_LIFETIME, update)
        fake.queries[content["id"]] = query
        return query


def _content(line, spans=()):
    line, spans = text.finish(line, spans)
    return {"text": line} | ({"entities": text.entities(line, spans)} if spans else {})
