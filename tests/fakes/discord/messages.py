"""The bot's messages: creating, editing and deleting them, and recording who could see what."""

from ..seen import Seen
from .checks import EPHEMERAL, LOADING, SILENT
from .errors import Refusal, require
from .reading import read_pings, read_rows, read_text


class Message:
    def __init__(self, chat, body, files, interaction=None):
        self.fake, self.chat, self.id = chat.fake, chat, chat.fake.snowflake()
        flags = body.get("flags") or 0
        if not interaction:
            flags &= ~EPHEMERAL  # A channel send ignores this flag.
        self.ephemeral = bool(flags & EPHEMERAL)
        # None means that everyone sees it.
        self.viewer = interaction.person if self.ephemeral else chat.owner
        self.payload = {
            "id": str(self.id),
            "channel_id": str(chat.id),
            "type": 20 if interaction and interaction.type == 2 else 0,
            "author": self.fake.user,
            "content": "",
            "embeds": [],
            "components": [],
            "attachments": [],
            "mentions": [],
            "mention_roles": [],
            "timestamp": self.fake.timestamp(),
            "edited_timestamp": None,
            "flags": flags,
        }
        if interaction:
            self.payload |= {
                "webhook_id": self.fake.application_id,
                "application_id": self.fake.application_id,
            }
        if "nonce" in body:
            self.payload["nonce"] = body["nonce"]
        allowed = body.get("allowed_mentions")
        if allowed is None:
            allowed = {"parse": ["users"] if interaction else ["users", "roles", "everyone"]}
        pings = read_pings(self.fake, body.get("content") or "", allowed, self.viewer)
        self._write(self.payload, body, files, pings)
        chat.posted[self.id] = self
        if chat.archived and not self.ephemeral:
            chat.archived = False

    @property
    def exists(self):
        return self.id in self.chat.posted

    @property
    def loading(self):
        return bool(self.payload["flags"] & LOADING)

    def edit(self, body, files):
        if not self.exists:
            raise Refusal(10008)
        # An edit can make a message neither ephemeral nor public.
        changes = {"flags": self.payload["flags"] & ~LOADING, "edited_timestamp": self.fake.timestamp()}
        self._write(self.payload | changes, body, files, pings=())

    def delete(self):
        if not self.chat.posted.pop(self.id, None):
            raise Refusal(10008)

    def _write(self, payload, body, files, pings):
        # The dict is always a new one, so that each Seen keeps the version that it was made from.
        payload = payload | {"attachments": self._attachments(body, files)}
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in body:
                payload[key] = body[key] or empty
        loading = payload["flags"] & LOADING
        filled = payload["content"].strip() or payload["embeds"] or payload["components"]
        if not (filled or payload["attachments"] or loading):
            raise Refusal(50006, bug="empty message")
        self.payload = payload
        self.seen = Seen(
            id=self.id,
            chat=self.chat,
            text=f"{self.fake.user['username']} is thinking..." if loading else read_text(self.fake, payload),
            rows=read_rows(payload),
            private=self.viewer is not None,
            silent=bool(payload["flags"] & SILENT),
            pings=pings,
            raw=payload,
        )
        self.fake.shown.append((self.viewer, self.seen))
        self.fake.uploads += [(self.viewer, (self.chat, name, data)) for name, data in files.values()]

    def _attachments(self, body, files):
        kept = self.payload["attachments"]
        if body.get("attachments") is not None:
            listed = {str(item.get("id")) for item in body["attachments"]}
            kept = [item for item in kept if item["id"] in listed]
            require(listed <= {*files, *(item["id"] for item in kept)}, "an attachment has no file")
        require(len(kept) + len(files) <= 10, "over 10 attachments")
        return kept + [self._attachment(name, data) for name, data in files.values()]

    def _attachment(self, name, data):
        number = str(self.fake.snowflake())
        url = f"{self.fake.api_url}/attachments/{number}/{name}"
        return {"id": number, "filename": name, "size": len(data), "url": url, "proxy_url": url}
