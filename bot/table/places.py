"""People, places, and how far each place has got with showing a record."""

from typing import Literal

from msgspec import Struct, field

# This is stored in place of a thread's own title, which is often made from a person's name.
THREAD_TITLE = "🧵"


def platform_of(address: str) -> str:
    """Every person's id and place's address starts with its platform's name and a colon."""
    return address.partition(":")[0]


def is_forgotten(person: str) -> bool:
    """Say whether this id stands in for someone who has been forgotten."""
    return platform_of(person) == "forgotten"


def is_person(id: str) -> bool:
    return platform_of(id) not in ("computer", "forgotten")


class Person(Struct, frozen=True):
    id: str
    name: str
    handle: str | None = None  # This is the @username, without the @.
    shared: bool = False  # Many people post through a shared account, so it never gets a seat.


class Named(Struct, frozen=True):
    """A record uses this to name someone who may have no seat."""

    id: str
    name: str  # The name is visible and limited in length.


class Role(Struct, frozen=True):
    """A role is a set of a server's members, all of whom one mention notifies."""

    id: str
    name: str
    mentionable: bool


class Place(Struct, frozen=True):
    """A place is a channel, thread, group, topic, DM or terminal."""

    address: str
    title: str = ""
    community: str | None = None  # The house rules come from this server or group.
    parent: str | None = None  # A thread belongs to this channel.
    owner: str | None = None  # Only this person sees a DM or terminal.
    # The table was requested in the replies to this message, such as a post's comments.
    under: str | None = None


class Showing(Struct, omit_defaults=True):
    """A showing tracks how far one place has got with a record. Only the place's writer advances it."""

    place: Place
    guest: bool = False  # The place is a DM that stands in for a place that refuses us.
    on_tokens: bool = False  # We can write there only for a while after someone taps.
    language: str = "en"
    quiet: bool = False
    pictured: bool = False  # The picture that comes before a result has been sent.
    unlinked: bool = False
    page: int = 0
    message: str | None = None  # This message shows `page`.
    posted_at: float = 0
    revision: int = -1  # The place shows this `Shown.revision`.
    turn: int = -1  # The place shows this `Shown.turn`.
    shown_at: float = 0  # The place first showed that turn at this time.
    reposts: int = 0  # This many reposts were requested. One is owed while this exceeds `reposted`.
    reposted: int = 0
    asked_at: float = 0  # The `table` command last requested a repost at this time.
    # The next copy mentions these people, unless the turn moves on first.
    nudge_mentions: tuple[str, ...] = field(default=(), name="ping")
    # The next copy mentions these people, whatever happens first.
    required_mentions: tuple[str, ...] = field(default=(), name="call")
    more_mentions: tuple[str, ...] = ()  # The last copy named these people, and had no room to notify them.
    # These people asked to be told of the record, and have not been told yet.
    subscribers: tuple[Named, ...] = field(default=(), name="tell")
    role: Role | None = None  # This role of the house has not been told yet either.
    # These messages only notified people, and are deleted when the record ends.
    subscriber_messages: tuple[str, ...] = field(default=(), name="asides")
    sent: int = 0  # Counting the messages sent keeps each send's key stable across a restart.
    to_delete: tuple[str, ...] = field(default=(), name="litter")
    wait_until: float = 0
    # Someone who plays alone reads each reveal at their own pace, and taps to go on from this page.
    reveal: Literal["", "waiting", "read"] = ""
    refused_at: float | None = None
    abandoned: bool = False
    lost_on: int = -1  # This turn was the last to be restarted because its message was gone.
    last_page: int | None = None  # A DM whose owner has moved to another table shows no page after this.
    asked_by: str | None = None  # This person linked the place. It is cleared once the lobby is shown.

    def unsubscribe(self, person: str) -> None:
        self.subscribers = tuple(each for each in self.subscribers if each.id != person)

    def repost(self, mentions: tuple[str, ...] = ()) -> None:
        self.reposts += 1
        self.nudge_mentions = mentions or self.nudge_mentions
        self.go_on()

    def go_on(self) -> bool:
        """Stop waiting at a reveal, and say whether the place was waiting."""
        if waiting := self.reveal == "waiting":
            self.reveal = "read"
        return waiting
