"""Telegram's settings. The library is imported only once they are used."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import Meta, Struct

from ..adapter import Http, Secret, UserId

if TYPE_CHECKING:
    from bot.coordinator import Coordinator


class TelegramAdapter(Struct, frozen=True):
    token: Secret = ""
    api_url: Http = ""
    ephemeral: Annotated[bool, Meta(description="true or false")] = True
    owner: UserId = 0

    TOKEN_SHAPE: ClassVar[str] = r"\d+:"
    TOKEN_SOURCE: ClassVar[str] = "@BotFather on Telegram"
    TOKEN_STEPS: ClassVar[str] = "send /newbot to https://t.me/BotFather"
    USUAL_OWNER: ClassVar[str] = ""

    def prepare(self) -> None:
        import_module(".connection", __package__)

    async def run(self, coordinator: "Coordinator", announce: Callable[[str], None]) -> None:
        from .connection import Connection

        await Connection(coordinator, self.token, self.api_url, announce, ephemeral=self.ephemeral).run()

    async def check(self, *, remove_webhook: bool = False) -> str:
        from .connection import check

        return await check(self.token, self.api_url, remove_webhook=remove_webhook)

    async def tell(self, user: int, text: str) -> None:
        from .connection import tell

        await tell(self.token, self.api_url, user, text)
