"""One command, tap or autocomplete: its delivery, its deadlines and the responses to it."""

import secrets

from .chats import OUTSIDE_PERMISSIONS
from .checks import EPHEMERAL, LOADING, MIB, check_message
from .commands import check_choices
from .errors import Refusal, require
from .messages import Message

COMMAND, COMPONENT, AUTOCOMPLETE, FORM = 2, 3, 4, 5
REPLY, THINK, ACKNOWLEDGE, UPDATE, CHOICES = 4, 5, 6, 7, 8
RESPONSES = {
    COMMAND: (REPLY, THINK),
    COMPONENT: (REPLY, THINK, ACKNOWLEDGE, UPDATE),
    AUTOCOMPLETE: (CHOICES,),
    FORM: (REPLY, THINK),
}
DEADLINE, LIFETIME = 3, 15 * 60
FOLLOW_UPS = 5  # This limit holds where only a person has installed the app.
GRACE = 0.5  # The fake waits this many real seconds for a response that the bot need not send.


class Interaction:
    def __init__(self, person, chat, kind, data, clicked):
        self.fake = fake = person.fake
        self.person, self.chat, self.type, self.data = person, chat, kind, data
        self.id, self.token, self.created = fake.snowflake(), secrets.token_urlsafe(160), fake.now()
        self.clicked = chat.posted.get(clicked.id) if clicked else None
        self.original = None  # This is the message that @original names.
        self.followups = {}
        self.private, self.choices = [], []  # These hold what the first response gave the person.
        self.answered = False
        self.attempts = 0  # This counts the tries at a first response.
        self.refused = False  # This is set once a try has been turned down for good.
        self.excused = False  # If the test got in the way, silence or a repeat is not the bot's fault.
        owners = {"0": str(chat.guild.id) if chat.guild else "0"} if chat.has_app else {}
        if 1 in fake.install_types:
            owners["1"] = str(person.id)
        self.payload = {
            "id": str(self.id),
            "application_id": fake.application_id,
            "type": kind,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel_id": str(chat.id),
            "channel": chat.payload(),
            "locale": person.locale,
            "app_permissions": str(chat.permissions if chat.has_app else OUTSIDE_PERMISSIONS),
            "attachment_size_limit": 10 * MIB,
            "entitlements": [],
            "authorizing_integration_owners": owners,
            "context": chat.context,
        }
        if chat.guild:
            self.payload |= {
                "guild_id": str(chat.guild.id),
                "guild": {"id": str(chat.guild.id), "locale": "en-US", "features": []},
                "guild_locale": "en-US",
                "member": person.member() | {"user": person.user()},
            }
        else:
            self.payload["user"] = person.user()
        if clicked:
            self.payload["message"] = self.clicked.payload if self.clicked else clicked.raw
        fake.interactions[self.token] = self

    @property
    def age(self):
        return self.fake.now() - self.created

    async def deliver(self):
        """Dispatch it, and wait until it is answered or no answer can come."""
        fake, gateway = self.fake, self.fake.gateway.shard(self.chat.guild)
        if fake.down:
            return
        socket = gateway.socket
        gateway.dispatch("INTERACTION_CREATE", self.payload)
        if socket and socket.dead:  # The interaction is replayed if the bot resumes.
            self.excused = True
            return

        def over():
            gone = not gateway.socket and not gateway.expects_resume
            return self.answered or self.refused or gone or self.age > DEADLINE

        def blameless():
            return self.excused or self.refused or not socket or socket is not gateway.socket

        # The clock may be frozen, so real time bounds the wait too, with room for a busy machine.
        if not await fake.wait(over, min(DEADLINE, fake.patience)) and not blameless():
            await fake.wait(over, fake.patience - DEADLINE)
        if self.refused:
            await fake.wait(lambda: self.answered, GRACE)
        if not self.answered and not blameless():
            fake.violations.append(f"no answer in time to {self.person.name}'s {self.data}")

    async def redeliver(self):
        self.excused, attempts = True, self.attempts
        self.fake.gateway.shard(self.chat.guild).dispatch("INTERACTION_CREATE", self.payload)
        await self.fake.wait(lambda: self.attempts > attempts, GRACE)

    def respond(self, body, files):
        self.attempts += 1
        if self.answered:
            raise Refusal(40060, bug=None if self.excused else "a second first response")
        if self.age > DEADLINE:
            raise Refusal(10062)
        try:
            message = self._first(body.get("type"), body.get("data") or {}, files)
        except Refusal:
            self.refused = True
            raise
        self.answered = True
        summary, resource = {"id": str(self.id), "type": self.type}, {"type": body["type"]}
        if message:
            self.private = [message.seen] if message.seen.private else []
            summary |= {
                "response_message_id": str(message.id),
                "response_message_loading": message.loading,
                "response_message_ephemeral": message.ephemeral,
            }
            resource["message"] = message.payload
        return {"interaction": summary, "resource": resource}

    def _first(self, kind, data, files):
        require(kind in RESPONSES[self.type], f"response type {kind} to interaction type {self.type}")
        if kind == CHOICES:
            check_choices(data.get("choices") or [], _focused(self.data)["type"])
            self.choices = [(choice["name"], choice["value"]) for choice in data.get("choices") or []]
            return None
        if kind == ACKNOWLEDGE:
            self.original = self.clicked
            return None
        check_message(self.fake, data, files)
        if kind == UPDATE:
            self.original = self.clicked
            self.find("@original").edit(data, files)
        elif kind == THINK:
            self.original = self._post({"flags": (data.get("flags") or 0) & EPHEMERAL | LOADING}, {})
        else:
            self.original = self._post(data, files)
        return self.original

    def follow_up(self, body, files):
        if self.type == AUTOCOMPLETE:
            raise Refusal(10015, bug="a follow-up to an autocomplete")
        if not self.chat.has_app and len(self.followups) >= FOLLOW_UPS:
            raise Refusal(40094)
        if self.original and self.original.loading and self.original.exists:
            # This follow-up fills the placeholder, and is public if that was, whatever its flags say.
            message = self.original
            message.edit(body, files)
        else:
            self.fake.server.limiter.admit_follow_up(self.chat)
            message = self._post(body, files)
        self.followups[str(message.id)] = message
        return message

    def find(self, name):
        is_original = self.original and name in ("@original", str(self.original.id))
        message = self.original if is_original else self.followups.get(name)
        if not message or not message.exists:
            raise Refusal(10008)
        return message

    def _post(self, body, files):
        if self.chat.removed:
            raise Refusal(10003)
        if self.chat.guild and not self.chat.has_app:  # A server can forbid outside apps to post.
            body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
        return Message(self.chat, body, files, self)


def _focused(node):
    options = node["options"]
    return next((option for option in options if option.get("focused")), None) or _focused(options[0])
