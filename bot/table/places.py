"""People, places, and how far each place has got with showing a table."""

from msgspec import Struct, field

THREAD_TITLE = (
    "🧵"  # It is stored in place of a thread's own title, which is often made from a person's name.
)


def platform_of(address: str) -> str:
    """Every person's id and place's address starts with its platform's name and a colon."""
    return address.partition(":")[0]


def is_forgotten(person: str) -> bool:
    """Whether this id stands in for someone who has been forgotten."""
    return platform_of(person) == "forgotten"


def is_person(id: str) -> bool:
    return platform_of(id) not in ("computer", "forgotten")


class Person(Struct, frozen=True):
    id: str
    name: str
    handle: str | None = None  # the @username, without the @
    shared: bool = False  # an account that many people post through; it never gets a seat


class Named(Struct, frozen=True):
    """Someone whom a table names, though they may have no seat at it."""

    id: str
    name: str  # visible and bounded


class Role(Struct, frozen=True):
    """Some of a server's members, whom one mention notifies."""

    id: str
    name: str
    mentionable: bool


class Place(Struct, frozen=True):
    """A channel, thread, group, topic, DM or terminal."""

    address: str
    title: str = ""
    community: str | None = None  # the server or group, which has the house rules
    parent: str | None = None  # a thread's channel
    owner: str | None = None  # the one person who sees a DM or terminal
    under: str | None = None  # the message whose replies it was asked for among, such as a post's comments


class Showing(Struct, omit_defaults=True):
    """How far one place has got with showing a table. Only its writer moves it on."""

    place: Place
    guest: bool = False  # a DM that stands in for a place that refuses us
    on_tokens: bool = False  # we can write there only for a while after someone taps
    language: str = "en"
    quiet: bool = False
    pictured: bool = False  # it has had the picture that comes before a result
    unlinked: bool = False
    page: int = 0
    message: str | None = None  # the one that shows `page`
    posted_at: float = 0
    revision: int = -1  # the `Table.revision` that it shows
    turn: int = -1  # the `Table.turn` that it shows,
    shown_at: float = 0  # and since when
    reposts: int = 0  # asked for; a copy at the bottom of the chat is owed while it exceeds
    reposted: int = 0
    asked_at: float = 0  # when `table` last asked for one
    nudge_mentions: tuple[str, ...] = field(
        default=(), name="ping"
    )  # whom the next copy mentions, unless the turn moves on first
    required_mentions: tuple[str, ...] = field(default=(), name="call")  # the same, whatever happens first
    subscribers: tuple[Named, ...] = field(
        default=(), name="tell"
    )  # those who asked to be told of it, until they have been,
    role: Role | None = None  # and likewise the house's role
    subscriber_messages: tuple[str, ...] = field(
        default=(), name="asides"
    )  # messages that did no more than that; they go when the table ends
    sent: int = 0  # messages so far, which makes each send's key stable across a restart
    to_delete: tuple[str, ...] = field(default=(), name="litter")  # messages to delete
    wait_until: float = 0
    refused_at: float | None = None
    abandoned: bool = False
    lost_on: int = -1  # the last turn that began again because its message was gone
    last_page: int | None = None  # a DM whose owner has gone on to another table shows no later one
    asked_by: str | None = None  # who linked it, until it has shown the lobby

    def unsubscribe(self, person: str) -> None:
        """They are no longer to be told of it."""
        self.subscribers = tuple(each for each in self.subscribers if each.id != person)

    def repost(self, mentions: tuple[str, ...] = ()) -> None:
        self.reposts += 1
        self.nudge_mentions = mentions or self.nudge_mentions
