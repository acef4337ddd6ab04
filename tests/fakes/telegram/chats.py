"""Groups, forum topics and private chats, and the messages in them."""

import itertools
from dataclasses import dataclass, field

from ..seen import Seen
from .errors import bad_request, forbidden

FOUNDER = {"id": 999, "is_bot": False, "first_name": "Founder"}  # This user acts when a test names nobody.
TELEGRAM = {"id": 777000, "is_bot": False, "first_name": "Telegram"}  # This user forwards a channel's posts.
ADMIN_RIGHTS = [
    *("can_manage_chat", "can_delete_messages", "can_manage_video_chats", "can_restrict_members"),
    *("can_promote_members", "can_change_info", "can_invite_users"),
    *("can_post_stories", "can_edit_stories", "can_delete_stories"),
]
MEMBER_RIGHTS = [
    *(f"can_send_{kind}" for kind in ("messages", "audios", "documents", "photos", "videos", "polls")),
    *("can_send_video_notes", "can_send_voice_notes", "can_send_other_messages"),
    *("can_add_web_page_previews", "can_react_to_messages", "can_edit_tag", "can_change_info"),
    *("can_invite_users", "can_pin_messages", "can_manage_topics"),
]


@dataclass(eq=False)
class Message:
    chat: "Chat"
    raw: dict  # An edit replaces this dict, so that queued updates keep their version.
    seen: Seen | None = None  # Only the bot's messages have this.
    file: tuple | None = None
    deleted: bool = False
    # This identifies a message that has no lasting id.
    serial: int = field(default_factory=itertools.count(-1, -1).__next__)
    viewer: object = None  # Only this person sees the message, if it is ephemeral.

    @property
    def id(self):
        return self.raw["message_id"] or self.serial


class Chat:
    """Messages appear in a chat. Membership and rights belong to its root, the whole group."""

    def __init__(self, fake, name, root=None):
        self._fake = fake
        self.name = name
        self.root = root or self
        self.topics = {}
        self.stored = []  # This holds everyone's messages, even deleted ones.
        self.ephemerals = []  # This holds the ephemeral messages of all its topics.

    def __repr__(self):
        return f"<{type(self).__name__} {self.name}>"

    @property
    def messages(self):
        return self.shown_to(None)

    def shown_to(self, person):
        return [m.seen for m in self.stored if m.seen and not m.deleted and m.viewer in (None, person)]

    def find(self, seen):
        if "ephemeral_message_id" in seen.raw:
            return next(message for message in self.root.ephemerals if message.serial == seen.id)
        return self._fake.stored[seen.raw["chat"]["id"], seen.id]

    def delete(self, seen):
        self.find(seen).deleted = True
        self._fake.changed()

    def visible_to(self, person):
        return self.root.visible_to(person)

    def post(self, sender, reply_to=None, **content):
        """Store a new message from anyone."""
        raw = {
            "message_id": next(self.root.message_ids),
            "from": sender,
            "chat": self.root.json(),
            "date": int(self._fake.now()),
            **self.threading(reply_to),
            **content,
        }
        message = self._fake.stored[self.id, raw["message_id"]] = Message(self, raw)
        self.stored.append(message)
        return message

    def threading(self, reply_to):
        if reply_to is None:
            return {}
        return {"reply_to_message": {k: v for k, v in reply_to.raw.items() if k != "reply_to_message"}}

    def _report_membership(self, old, new, by=FOUNDER):
        change = {"old_chat_member": old, "new_chat_member": new, "date": int(self._fake.now())}
        return self._fake.updates.push("my_chat_member", {"chat": self.json(), "from": by, **change})


class Private(Chat):
    def __init__(self, fake, person, started):
        super().__init__(fake, person.name)
        self.person = person
        self.id = person.id
        self.message_ids = fake.message_ids
        self.started = started
        self.blocked = False
        self.files_allowed = True

    def json(self):
        user = self.person.json()
        return {
            "type": "private",
            **{key: user[key] for key in ("id", "first_name", "username") if key in user},
        }

    def visible_to(self, person):
        return person is self.person

    def thread(self, name):
        topic = Topic(self._fake, name, self)
        self.topics[topic.thread_id] = topic
        return topic

    def bot_member(self):
        status = {"status": "kicked", "until_date": 0} if self.blocked else {"status": "member"}
        return {"user": self._fake.user, **status}

    def set_blocked(self, blocked):
        if blocked != self.blocked:
            old, self.blocked = self.bot_member(), blocked
            self._report_membership(old, self.bot_member(), self.person.json())

    def check_access(self):
        if self.person.deactivated:
            raise forbidden("user is deactivated")
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")

    def bot_hears(self, raw):
        return True


class Group(Chat):
    def __init__(self, fake, name, basic):
        super().__init__(fake, name)
        self.outside = set()  # These people have left or been removed.
        self.bot_is_admin = False
        self.files_allowed = True
        self.muted = False
        self.gone = None  # It can be "kicked", "left" or "deleted".
        self.other_bot_posted_last = False
        self._take_id(basic)

    def _take_id(self, basic):
        self.basic = basic
        self.id = -next(self._fake.ids) - (4_000_000_000 if basic else 1_002_000_000_000)
        self.message_ids = self._fake.message_ids if basic else itertools.count(1)
        self._fake.chats[self.id] = self

    def json(self):
        forum = {"is_forum": True} if self.topics else {}
        return {"id": self.id, "type": "group" if self.basic else "supergroup", "title": self.name, **forum}

    def thread(self, name):
        assert not self.basic, "only a supergroup has topics"
        topic = Topic(self._fake, name, self)
        self.topics[topic.thread_id] = topic
        return topic

    def visible_to(self, person):
        return person not in self.outside

    def comments(self):
        """Returns the comments under a new post of the channel whose discussion group this is."""
        return Comments(self._fake, "comments", self)

    async def lose(self, person, by=None, notice=True):
        """A person walks out, or is removed `by` someone. A large group may show no `notice` of it."""
        self.outside.add(person)
        actor, updates = (by or person).json(), []
        if self.bot_is_admin:
            status = {"status": "kicked", "until_date": 0} if by else {"status": "left"}
            change = {
                "old_chat_member": person.member(),
                "new_chat_member": {"user": person.json(), **status},
            }
            change |= {"chat": self.json(), "from": actor, "date": int(self._fake.now())}
            updates.append(self._fake.updates.push("chat_member", change))
        if notice:
            updates.append(
                self._fake.updates.push("message", self.post(actor, left_chat_member=person.json()).raw)
            )
        await self._fake.settle(*updates)

    async def promote(self):
        self._change(bot_is_admin=True)
        await self._fake.settle(self._fake.updates.last)

    def expire_ephemerals(self):
        for message in self.ephemerals:
            message.deleted = True

    async def regain(self, person):
        self.outside.discard(person)
        notice = self.post(person.json(), new_chat_members=[person.json()])
        await self._fake.settle(self._fake.updates.push("message", notice.raw))

    def mute(self):
        self._change(muted=True)

    def unmute(self):
        self._change(muted=False)

    def remove(self, how="kicked"):
        assert how in ("kicked", "left", "deleted")
        self._change(gone=how)

    def other_bot_posts(self):
        self.other_bot_posted_last = True

    async def add_bot(self, by, wait=True):
        bot = self._fake.user
        old = self.bot_member() if self.gone else {"status": "left", "user": bot}
        self.gone = None
        joined = self._report_membership(old, self.bot_member(), by.json())
        notice = self.post(**by.signature(self), new_chat_members=[bot])
        await self._fake.settle(joined, self._fake.updates.push("message", notice.raw), wait=wait)

    async def upgrade(self, wait=True):
        """The old messages stay on screen under the old chat id; message ids start again."""
        assert self.basic, "already a supergroup"
        farewell = self.post(FOUNDER).raw
        self._take_id(basic=False)
        greeting = self.post(FOUNDER, migrate_from_chat_id=farewell["chat"]["id"]).raw
        notices = [farewell | {"migrate_to_chat_id": self.id}, greeting]
        joined = self._report_membership({"status": "left", "user": self._fake.user}, self.bot_member())
        pushed = [self._fake.updates.push("message", raw) for raw in notices]
        await self._fake.settle(joined, *pushed, wait=wait)

    def _change(self, **state):
        old = self.bot_member()
        vars(self).update(state)
        if self.bot_member() != old:
            self._report_membership(old, self.bot_member())

    def bot_member(self):
        if self.gone:
            status = {"status": "kicked", "until_date": 0} if self.gone == "kicked" else {"status": "left"}
        elif self.muted:
            rights = dict.fromkeys(MEMBER_RIGHTS, False)
            status = {"status": "restricted", "is_member": True, "until_date": 0, **rights}
        elif self.bot_is_admin:
            flags = dict.fromkeys(["can_be_edited", "is_anonymous", *ADMIN_RIGHTS], False)
            status = {"status": "administrator", **flags}
        else:
            status = {"status": "member"}
        return {"user": self._fake.user, **status}

    def check_access(self):
        kind = self.json()["type"]
        if self.gone == "kicked":
            raise forbidden(f"bot was kicked from the {kind} chat")
        if self.gone == "left":
            raise forbidden(f"bot is not a member of the {kind} chat")
        if self.gone == "deleted":
            raise forbidden("the group chat was deleted")

    def bot_hears(self, raw):
        """In privacy mode the bot gets replies to it, its own commands, and bare ones if it posted last."""
        if self.gone:
            return False
        if self.bot_is_admin or self._fake.user in (
            raw.get("reply_to_message", {}).get("from"),
            raw.get("receiver_user"),
        ):
            return True
        first = raw.get("entities", [{}])[0]
        if first.get("type") != "bot_command" or first["offset"]:
            return False
        addressee = raw["text"][: first["length"]].partition("@")[2]
        return addressee.lower() == self._fake.username if addressee else not self.other_bot_posted_last

    def threading(self, reply_to):
        fields = super().threading(reply_to)
        if reply_to and not self.basic:
            # A plain reply chain has a thread id too, though it is no topic.
            fields["message_thread_id"] = reply_to.raw.get("message_thread_id", reply_to.id)
        return fields


class Comments(Chat):
    """Only replies land in comments. They are no topic, so the thread's id alone would not do."""

    files_allowed = True

    def __init__(self, fake, name, group):
        super().__init__(fake, name, group)
        self.id, self._post = group.id, None
        channel = {"id": group.id - 10**6, "type": "channel", "title": "News"}
        origin = {"type": "channel", "chat": channel, "message_id": 1, "date": int(fake.now())}
        self._post = self.post(
            TELEGRAM, text="News!", sender_chat=channel, is_automatic_forward=True, forward_origin=origin
        )

    def threading(self, reply_to):
        if self._post is None:
            return {}
        return super().threading(reply_to or self._post) | {"message_thread_id": self._post.id}


class Topic(Chat):
    def __init__(self, fake, name, group):
        super().__init__(fake, name, group)
        self.id = group.id
        self.closed = False
        self.removed = False
        self.thread_id = self._opening = None
        self._opening = self.post(FOUNDER, forum_topic_created={"name": name, "icon_color": 0x6FB9F0})
        self.thread_id = self._opening.id
        self._opening.raw |= {"message_thread_id": self.thread_id, "chat": group.json() | {"is_forum": True}}

    @property
    def files_allowed(self):
        return self.root.files_allowed

    @files_allowed.setter
    def files_allowed(self, allowed):
        self.root.files_allowed = allowed

    def mute(self):
        self.root.mute()

    def unmute(self):
        self.root.unmute()

    def other_bot_posts(self):
        self.root.other_bot_posts()

    def remove(self):
        """Telegram sends no update for this."""
        self.removed = True
        for message in self.stored:
            message.deleted = True

    def check_open(self):
        if self.removed:
            raise bad_request("message thread not found")
        if self.closed:
            raise bad_request("TOPIC_CLOSED")

    def threading(self, reply_to):
        # A message that replies to nothing is delivered as a reply to the topic's opening.
        fields = super().threading(reply_to or self._opening)
        return fields | {"message_thread_id": self.thread_id, "is_topic_message": True}
