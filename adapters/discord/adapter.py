"""Discord's settings. The library is imported only once they are used."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import Meta, Struct

from ..adapter import Http, Secret, UserId

if TYPE_CHECKING:
    from bot.coordinator import Coordinator

_Ws = Annotated[str, Meta(pattern=r"^(wss?://[^\s/]\S*)?$", description="a ws:// or wss:// URL")]
_Rate = Annotated[int, Meta(ge=20, le=10000, description="a whole number from 20 to 10000")]


class DiscordAdapter(Struct, frozen=True):
    token: Secret = ""
    api_url: Http = ""
    gateway_url: _Ws = ""
    requests_per_second: _Rate = 50
    owner: UserId = 0

    TOKEN_SHAPE: ClassVar[str] = r"[\w-]+\.[\w-]+\.[\w-]+$"
    TOKEN_SOURCE: ClassVar[str] = "https://discord.com/developers/applications"
    TOKEN_STEPS: ClassVar[str] = f"{TOKEN_SOURCE} > New Application > Bot > Reset Token"
    USUAL_OWNER: ClassVar[str] = "the app's owner"

    def prepare(self) -> None:
        import_module(".connection", __package__)

    async def run(self, coordinator: "Coordinator", announce: Callable[[str], None]) -> None:
        from .connection import Connection

        connection = Connection(coordinator, announce, self.api_url, self.requests_per_second)
        await connection.run(self.token, self.gateway_url)

    async def check(self, *, remove_webhook: bool = False) -> str:
        from .checkup import check

        return await check(self.token, self.api_url, self.gateway_url)

    async def tell(self, user: int, text: str) -> None:
        from .checkup import tell

        await tell(self.token, self.api_url, user, text)
