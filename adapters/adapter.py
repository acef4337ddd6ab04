"""What the `liarsdice` command needs from each platform's adapter."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, ClassVar, Protocol, runtime_checkable

from msgspec import Meta

if TYPE_CHECKING:
    from bot.coordinator import Coordinator

# These are types for settings. Each description completes "KEY must be ...".
Secret = Annotated[str, Meta(pattern=r"(?a)^[\w.:-]*$", description="the token alone, in quotes")]
UserId = Annotated[int, Meta(ge=0, description="the number of a user's account")]
Http = Annotated[str, Meta(pattern=r"^(https?://[^\s/]\S*)?$", description="an http:// or https:// URL")]


@runtime_checkable
class Adapter(Protocol):
    """An adapter is a struct whose fields are its section of the settings.

    Only its methods import the platform's library, so that a platform with no token costs no memory.
    """

    TOKEN_SHAPE: ClassVar[str]  # `setup` tells which platform a pasted token is for by this pattern.
    TOKEN_SOURCE: ClassVar[str]  # This completes the sentence "Get one from ...".
    TOKEN_STEPS: ClassVar[str]
    USUAL_OWNER: ClassVar[str]  # This names whom the platform knows as the bot's owner, if it knows anyone.

    @property
    def token(self) -> str: ...

    @property
    def owner(self) -> int: ...

    def prepare(self) -> None:
        """Imports what `run` needs, so that a standby is quick to take over."""

    async def run(self, coordinator: "Coordinator", announce: Callable[[str], None]) -> None:
        """Serves through any outage until it is cancelled. Raises Rejected."""

    async def check(self, *, remove_webhook: bool = False) -> str:
        """Returns a line for `doctor` with the bot's name and invite link, then one for each fault.

        A line that begins "Tip: " is no fault. Raises Rejected or ConnectionError, which must name the cause.
        """

    async def tell(self, user: int, text: str) -> None:
        """Sends a DM to that user, or with 0, to the usual owner. Raises ConnectionError.

        It needs neither the database nor a running bot, since either may be what has failed.
        """
