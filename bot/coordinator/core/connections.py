"""The attached platforms, and how long each of their connections has been up."""

import asyncio
from collections.abc import Iterable

from bot.table import Place, Shown, platform_of

from .clock import Clock
from .platform import Abilities, Later, Platform, Unreachable

GRACE = 60  # Nothing expires for this many seconds after a platform comes back.


class Connections:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.platforms: dict[str, Platform] = {}
        self.up_since: dict[str, float | None] = {}  # A connection has None here while it is down.

    def attach(self, platform: Platform) -> None:
        self.platforms[platform.name] = platform
        self.up_since = {name: at for name, at in self.up_since.items() if platform_of(name) != platform.name}
        self.down(platform.name)

    def detach(self, platform: Platform) -> None:
        del self.platforms[platform.name]

    def up(self, connection: str) -> bool:
        """Mark a connection as up, and say whether it was down before."""
        if news := self.up_since.get(connection) is None:
            self.up_since[connection] = self._clock.now()
        return news

    def down(self, connection: str) -> None:
        self.up_since[connection] = None

    def platform(self, address: str) -> Platform:
        if platform := self.platforms.get(platform_of(address)):
            return platform
        raise Unreachable("its platform has no token")

    def abilities(self, place: Place) -> Abilities:
        return self.platform(place.address).abilities(place)

    def is_down(self, address: str) -> bool:
        """Say whether an address's connection is down. A removed platform is unreachable, but not down."""
        return platform_of(address) in self.platforms and self._up_since(address) is None

    def _up_since(self, address: str) -> float | None:
        platform = self.platforms.get(platform_of(address))
        return self.up_since.get(platform.connection(address)) if platform else None

    def grace_ends(self, table: Shown) -> float | None:
        """Give the time before which no turn or lobby expires, or None while one of its platforms is down."""
        addresses = [showing.place.address for showing in table.showings if not showing.abandoned]
        if any(map(self.is_down, addresses)):
            return None
        return max((self._up_since(address) or 0 for address in addresses), default=0) + GRACE

    def give_grace(self, platform: str | None = None) -> None:
        """Restart the grace period on one platform or all, since players were kept from playing."""
        for connection, since in self.up_since.items():
            if since is not None and platform in (None, platform_of(connection)):
                self.up_since[connection] = self._clock.now()

    async def catch_up(self, addresses: Iterable[str]) -> bool:
        """Wait until all that those places have sent so far is handled, and say whether that succeeded."""

        async def heard(address: str) -> bool:
            try:
                if platform := self.platforms.get(platform_of(address)):
                    await platform.catch_up(address)
            except Later:
                return False
            return True

        return all(await asyncio.gather(*map(heard, addresses)))
