"""What `liarsdice` needs of a platform that it hosts games on."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, ClassVar, Protocol, runtime_checkable

from msgspec import Meta

if TYPE_CHECKING:
    from bot.coordinator import Coordinator

# Types for settings. Each description completes "KEY must be ...".
Secret = Annotated[str, Meta(pattern=r"(?a)^[\w.:-]*$", description="the token alone, in quotes")]
Http = Annotated[str, Meta(pattern=r"^(https?://[^\s/]\S*)?$", description="an http:// or https:// URL")]


@runtime_checkable
class Adapter(Protocol):
    """It is a struct, and its fields are its section of the settings.

    Only its methods import the platform's library, so that a platform with no token costs no memory.
    """

    TOKEN_SHAPE: ClassVar[str]  # a pattern by which `setup` knows whose a pasted token is
    TOKEN_SOURCE: ClassVar[str]  # completes "Get one from ..."
    TOKEN_STEPS: ClassVar[str]

    @property
    def token(self) -> str: ...

    def prepare(self) -> None:
        """Import what `run` needs, so that a standby is quick to take over."""

    async def run(self, coordinator: "Coordinator", announce: Callable[[str], None]) -> None:
        """Start, serve through any outage, and stop when cancelled. Raises Rejected."""

    async def check(self, *, remove_webhook: bool = False) -> str:
        """For `doctor`: a line that names the bot and gives its invite link, then one for each fault.

        A line that begins "Tip: " is no fault. Raises Rejected or ConnectionError, which must name the cause.
        """
