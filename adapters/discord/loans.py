"""People's interactions, as a way for the writer to post and edit without the channel's own routes."""

import asyncio
from dataclasses import dataclass, field

import discord

from bot.coordinator import Clock

from .lately import Lately

_FOLLOW_UP_SECONDS = 30  # short, because a follow-up gets through even if the bot has since been muted
_CURRENT_SECONDS = 3  # for so long, the permissions that came with an interaction are taken to hold


@dataclass(eq=False)
class Loan:
    """An interaction whose response the writer may use, which saves a request and the global limit."""

    interaction: discord.Interaction
    returned: asyncio.Event = field(default_factory=asyncio.Event)
    posted: str | None = None  # the message that the writer made of it
    changes: bool = False  # it did something that the table is to show

    @property
    def message(self) -> str | None:
        """The one that it can edit. A command's loan has none, and can post one."""
        return str(self.interaction.message.id) if self.interaction.message else None


@dataclass(eq=False)
class Opening:
    """An interaction that showed us to have every permission. Its follow-ups can carry a post."""

    token: str = field(repr=False)
    good_until: float  # for getting round a refusal
    answered: bool = False  # until then it takes no follow-up
    needed: bool = False  # the channel's routes have refused a post that this is to carry


class Loans:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._loans: dict[str, list[Loan]] = {}
        self._latest = Lately[Opening](clock, _FOLLOW_UP_SECONDS)
        self._kept = Lately[str](clock, _FOLLOW_UP_SECONDS)
        self._shut = Lately[bool](clock, 24 * 3600)

    def lend(self, address: str, loan: Loan) -> None:
        self._loans.setdefault(address, []).append(loan)

    def withdraw(self, address: str, loan: Loan) -> bool:
        """False if it has been taken."""
        loans = self._loans.get(address, [])
        if loan not in loans:
            return False
        loans.remove(loan)
        if not loans:
            del self._loans[address]
        return True

    def borrow(self, address: str, message: str | None) -> Loan | None:
        loan = next((loan for loan in self._loans.get(address, ()) if loan.message == message), None)
        return loan if loan and self.withdraw(address, loan) else None

    def note(self, address: str, interaction: discord.Interaction) -> Opening:
        """If a refusal came first, this shows that it was not a muting. If one comes later, it may be."""
        seconds = _FOLLOW_UP_SECONDS if self._shut.get(address) else _CURRENT_SECONDS
        opening = Opening(interaction.token, self._clock.now() + seconds)
        self._latest.put(address, opening)
        return opening

    def forget(self, address: str) -> None:
        """We may not post there, or its follow-ups do not work."""
        for known in (self._latest, self._kept, self._shut):
            known.drop(address)

    def keep(self, address: str, loan: Loan) -> None:
        """Follow-ups do not count toward the global limit, so the next round can go out as one."""
        if self._latest.get(address):
            self._kept.put(address, loan.interaction.token)

    def kept(self, address: str) -> str | None:
        return self._kept.get(address)

    def shut(self, address: str) -> None:
        """The channel's routes say that we have no access."""
        self._shut.put(address, True)

    def opened(self, address: str) -> None:
        """They work again, so the next refusal is news to the latest tap."""
        if self._shut.get(address):
            self._shut.drop(address)
            self._latest.drop(address)

    def way_round(self, address: str) -> Opening | None:
        opening = self._latest.get(address)
        return opening if opening and opening.good_until >= self._clock.now() else None
