"""Guilds, and the places in which messages appear: text channels, threads and DMs."""

from dataclasses import dataclass

from .errors import Refusal

MANAGE_SERVER, VIEW, SEND, EMBED, ATTACH = 1 << 5, 1 << 10, 1 << 11, 1 << 14, 1 << 15
MANAGE_THREADS, CREATE_THREADS, SEND_IN_THREADS = 1 << 34, 1 << 35, 1 << 38
DEFAULT_PERMISSIONS = 274878024704
# A chat has these where only a person has installed the app.
OUTSIDE_PERMISSIONS = EMBED | ATTACH | 1 << 17 | 1 << 18
TEXT, DM, VOICE, GROUP_DM, THREAD, PRIVATE_THREAD = 0, 1, 2, 3, 11, 12
MEMBER = {"roles": [], "joined_at": "2020-01-01T00:00:00+00:00", "flags": 0, "deaf": False, "mute": False}


@dataclass
class Role:
    guild: "Guild"
    id: int
    name: str
    mentionable: bool

    def payload(self):
        return {"id": str(self.id), "name": self.name, "mentionable": self.mentionable, "permissions": "0"}


class Guild:
    def __init__(self, fake, has_bot=True, has_app=True):
        self.fake, self.id, self.channels = fake, fake.snowflake(), []
        self.has_bot = has_bot  # Without the bot, a guild has only the app's commands.
        self.has_app = has_app  # Without the app, commands come only from people who installed it themselves.
        self.everyone = Role(self, self.id, "@everyone", mentionable=False)
        # The Integrations page lets these people use commands that are hidden by default.
        self.granted = set()

    def role(self, name, mentionable=True):
        role = Role(self, self.fake.snowflake(), name, mentionable)
        self.fake.roles[role.id] = role
        return role

    def payload(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(DEFAULT_PERMISSIONS)}
        return {
            "id": str(self.id),
            "name": "Tavern",
            "owner_id": "1",
            "preferred_locale": "en-US",
            "member_count": len(self.fake.people) + 1,
            "roles": [everyone],
            "members": [MEMBER | {"user": self.fake.user}],
            "channels": [chat.payload() for chat in self.channels],
            "threads": [t.payload() for chat in self.channels for t in chat.threads if not t.archived],
        }


def _announced(name):
    """Makes an attribute of a thread whose changes are sent to the bot."""

    def change(self, value):
        assert self.parent, f"only a thread can be {name}"
        self._state[name] = value
        self._announce("UPDATE")

    return property(lambda self: self._state[name], change)


class Chat:
    archived = _announced("archived")
    locked = _announced("locked")

    def __init__(self, fake, name, guild=None, parent=None, owner=None):
        self.fake, self.name, self.guild, self.parent, self.owner = fake, name, guild, parent, owner
        self.id = fake.snowflake()
        self.type = DM if owner else THREAD if parent else TEXT if guild else GROUP_DM
        self.threads = []
        self.notices = set()  # Each thread that the bot opens is announced by a message with the same id.
        self.posted = {}  # This holds every message by id, ephemeral ones included.
        self.removed = False
        self._state = {"archived": False, "locked": False}
        self._permissions = None if parent else DEFAULT_PERMISSIONS
        self._muted = False
        fake.chats[self.id] = self
        if guild:
            self._siblings().append(self)
            self._announce("CREATE", newly_created=True)

    def __repr__(self):
        return f"<Chat {self.name}>"

    @property
    def context(self):
        """Returns 0 in a server, 1 in the bot's DM, and 2 in a private chat that the bot is not in."""
        return 0 if self.guild else 1 if self.owner else 2

    @property
    def has_app(self):
        return self.guild.has_app if self.guild else bool(self.owner)

    @property
    def messages(self):
        return [message.seen for message in self.posted.values() if not message.ephemeral]

    @property
    def permissions(self):
        """Returns the bot's permission bits. A thread has its parent's until it is given its own."""
        bits = self.parent.permissions if self._permissions is None else self._permissions
        # Only the loss of View Channel stops a bot from editing its own messages.
        return bits & ~(VIEW | SEND | SEND_IN_THREADS) if self._muted else bits

    @permissions.setter
    def permissions(self, bits):
        self._permissions = bits
        self._announce("UPDATE")

    def mute(self):
        self._muted = True
        self._announce("UPDATE")

    def unmute(self):
        self._muted = False
        self._announce("UPDATE")

    def thread(self, name, private=False):
        """The bot is no member of a private thread, although its permissions there do not show that."""
        assert self.type == TEXT, "only a text channel has threads"
        thread = Chat(self.fake, name, self.guild, parent=self)
        thread.type = PRIVATE_THREAD if private else THREAD
        return thread

    def delete(self, seen):
        assert self.posted.pop(seen.id, None), "that message is not here"
        self.fake.notify()

    def remove(self):
        assert self.guild, "a DM cannot be removed"
        for chat in (self, *self.threads):
            chat.removed = True
            chat.posted.clear()
        self._siblings().remove(self)
        self._announce("DELETE")

    def _siblings(self):
        return self.parent.threads if self.parent else self.guild.channels

    def _announce(self, change, **extra):
        if self.guild in self.fake.guilds:  # A new guild's first channel comes with GUILD_CREATE.
            event = f"{'THREAD' if self.parent else 'CHANNEL'}_{change}"
            self.fake.gateway.shard(self.guild).dispatch(event, self.payload() | extra)
        self.fake.notify()

    def need(self, bits=0):
        """Refuse a request on the bot's token unless the bot has access and these permissions."""
        if self.removed:
            raise Refusal(10003)
        outsider = self.context == 2 or self.type == PRIVATE_THREAD or (self.guild and not self.guild.has_bot)
        if outsider or not self.permissions & VIEW:
            raise Refusal(50001)
        if bits & ~self.permissions:
            raise Refusal(50013)

    def admit(self, body, files, new):
        """Refuse a send or an edit that the bot may not make here."""
        send = SEND_IN_THREADS if self.parent else SEND
        self.need((send if new else 0) | (EMBED if body.get("embeds") else 0) | (ATTACH if files else 0))
        if self.locked and not self.permissions & MANAGE_THREADS:
            raise Refusal(160005)
        if self.archived and not new:
            raise Refusal(50083)
        if new and self.owner and self.fake.quarantined and not self.posted:
            raise Refusal(20026)
        if new and self.owner and not self.owner.dms:
            raise Refusal(50278)

    def payload(self):
        common = {"id": str(self.id), "type": self.type}
        if self.owner:
            return common | {"recipients": [self.owner.user()]}
        if self.type == DM:  # This DM is between two people.
            return common | {"recipients": []}
        if not self.guild:
            return common | {"name": self.name, "owner_id": "1", "icon": None, "recipients": []}
        common |= {"guild_id": str(self.guild.id), "name": self.name}
        if self.parent:
            archive = {"auto_archive_duration": 1440, "archive_timestamp": self.fake.timestamp()}
            return common | {
                "parent_id": str(self.parent.id),
                "owner_id": self.fake.user["id"],
                "message_count": len(self.posted),
                "member_count": 1,
                "thread_metadata": self._state | archive,
            }
        overwrite = {
            "id": self.fake.user["id"],
            "type": 1,
            "allow": str(self.permissions),
            "deny": str(DEFAULT_PERMISSIONS & ~self.permissions),
        }
        if self.type == VOICE:
            common |= {"bitrate": 64000, "user_limit": 0}
        return common | {"position": 0, "permission_overwrites": [overwrite]}
