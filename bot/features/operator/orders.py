"""What `liarsdice admin` and `restore` do. The answers are for the operator, in English like the log."""

import logging
from datetime import UTC, datetime
from functools import partial

from msgspec import Struct

from bot.coordinator.core.core import Core
from bot.coordinator.tables.calling_off import call_off
from bot.features.chips import wallets
from bot.features.moderation.enforcing import ban_everywhere, enforce_bans, unban_everywhere
from bot.features.moderation.house_bans import HouseBans
from bot.features.moderation.operator_bans import OperatorBans
from bot.features.privacy import asking as privacy
from bot.features.privacy import forgetting
from bot.store import Short
from bot.table import Named, Shown, Table

from .draining import Draining
from .export import export
from .hooks import SUMMARY, Summary

log = logging.getLogger(__name__)


class Order(Struct, frozen=True):
    id: str  # The id identifies an order that is sent again because the bot died before answering.
    verb: str
    subject: str = ""  # The subject is a table, a tournament, a person or a chat.
    amount: int = 0

    def __str__(self) -> str:
        return " ".join(filter(None, (self.verb, self.subject, f"{self.amount:+}" if self.amount else "")))


class Reply(Struct, frozen=True):
    text: str
    done: bool = True


def _time(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M}"


def _summary(core: Core, record: Shown) -> Summary:
    for listener in core.features[SUMMARY]:
        if summary := listener(record):
            return summary
    people = [Named(seat.person, seat.name) for seat in record.seats] if isinstance(record, Table) else []
    return Summary(record.phase, people, f"Called off table {record.id}. Any stakes were returned.")


def _row(record: Shown, summary: Summary) -> tuple[str, ...]:
    where = " ".join(showing.place.address for showing in record.chats or record.showings)
    who = ", ".join(f"{each.name} ({each.id})" for each in summary.people)
    return (
        record.id,
        summary.state,
        record.rules.game,
        str(record.rules.stake),
        _time(record.touched),
        where,
        who,
    )


class Operator:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def obey(self, order: Order) -> Reply:
        """Carry out an order, and return once it is committed and logged. Raises StoreError."""
        verbs = {
            "tables": self._tables,
            "end": self._end,
            "ban": self._ban,
            "unban": self._unban,
            "bans": self._bans,
            "chips": self._chips,
            "recount": self._recount,
            "export": self._export,
            "forget": self._forget,
            "drain": self._drain,
            "resume": self._resume,
        }
        if order.verb not in verbs:
            return Reply(f"the running bot does not know {order.verb!r}. Restart it, to upgrade it", False)
        reply = await self._core.lock.retry(partial(verbs[order.verb], order))
        if reply.done:
            log.info("Carried out: admin %s", order)
        return reply

    async def _live(self) -> list[Shown]:
        return [change.record async for change in self._core.records.live(await self._core.store.live())]

    async def _tables(self, order: Order) -> Reply:
        if not (rows := [_row(record, _summary(self._core, record)) for record in await self._live()]):
            return Reply("No table is live.")
        rows.insert(0, ("TABLE", "STATE", "GAME", "STAKE", "CHANGED (UTC)", "WHERE", "WHO"))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return Reply("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))

    async def _end(self, order: Order) -> Reply:
        core = self._core
        ids = [each for each in await core.store.live() if each.startswith(order.subject)]
        if len(ids) > 1:
            return Reply(f"{len(ids)} live tables begin with {order.subject}. Give more of the id", False)
        if not ids or (draft := await core.records.load(ids[0])) is None:
            return Reply(f"no live table has the id {order.subject}. See: liarsdice admin tables", False)
        await call_off(core, draft.record, "operator")
        return Reply(_summary(core, draft.record).called_off)

    async def _ban(self, order: Order) -> Reply:
        there = await ban_everywhere(self._core, name := order.subject)
        return Reply(f"Banned {name}." + (f" Called off {there} table(s) there." if there else ""))

    async def _unban(self, order: Order) -> Reply:
        access = OperatorBans.of(self._core.store)
        if not await access.is_banned(order.subject):
            return Reply(f"{order.subject} is not banned. See: liarsdice admin bans", False)
        await unban_everywhere(self._core, order.subject)
        return Reply(f"Unbanned {order.subject}.")

    async def _bans(self, order: Order) -> Reply:
        bans = await OperatorBans.of(self._core.store).bans()
        lines = [f"{_time(at)}  {name or 'someone who has been forgotten'}" for name, at in bans]
        return Reply("\n".join(lines) or "Nobody is banned.")

    async def _chips(self, order: Order) -> Reply:
        core, person, ledger = self._core, order.subject, self._core.store.ledger
        if not (await ledger.has_wallet(person) or await core.store.personal.rows_of(person)):
            return Reply(f"{person} has never used the bot. Check the id, or have them type: chips", False)
        before = await wallets.balance(core, person)
        try:
            await ledger.adjust(person, order.amount, core.clock.now(), once=order.id)
        except Short:
            return Reply(f"{person} has only {before:,} chips, not counting any that are staked", False)
        return Reply(f"{person} now has {await ledger.balance(person):,} chips.")

    async def _recount(self, order: Order) -> Reply:
        wrong = await self._core.store.ledger.recount(self._core.clock.now())
        lines = [
            f"{account} had {was:,} chips, and now has {now:,}."
            if was != now
            else f"{account} keeps {now:,} chips, and its entries now say so."
            for account, (was, now) in wrong.items()
        ]
        return Reply("\n".join([*lines, "The chips add up."]))

    async def _export(self, order: Order) -> Reply:
        return Reply(await export(self._core, order.subject))

    async def _forget(self, order: Order) -> Reply:
        core, person = self._core, order.subject
        known = await core.store.personal.rows_of(person) or await HouseBans.of(core.store).against(person)
        async with core.work.unit():
            await privacy.ask_to_forget(core, person)
        if await forgetting.forget(core, person):
            return Reply("They are forgotten." if known else "Nothing was kept about them. Check the id.")
        return Reply(
            "They can join nothing new, and will be forgotten when these tables end:"
            f" {', '.join(await core.store.naming_live(person))}."
            " To do it now, end those with `liarsdice admin end`, and repeat this."
        )

    async def _drain(self, order: Order) -> Reply:
        core = self._core
        await Draining.of(core.store).set(True)
        for table_id in await core.store.seeking():  # Nobody in the queue could be matched now.
            async with core.tables.edit(table_id) as draft:
                if draft and draft.table.seeking:
                    draft.end("operator", core.clock.now())
        return Reply(
            f"Draining: no new table will open, and {len(await core.store.live())} live table(s) go on."
            " This outlasts a restart. To end it, run: liarsdice admin resume"
        )

    async def _resume(self, order: Order) -> Reply:
        await Draining.of(self._core.store).set(False)
        return Reply("New tables can open.")

    async def after_restore(self) -> int:
        """Call off every record that has dice, which may be public by now, and return how many there were.

        A lobby counts, since its secret is already sealed.
        """
        core = self._core
        tables = [record for record in await self._live() if _summary(core, record).has_dice]
        for table in tables:
            await call_off(core, table, "restored")
        await Draining.of(core.store).set(False)
        return len(tables)

    async def enforce_lists(self) -> None:
        """Apply the requests to be forgotten, and the bans, that were just added to a restored backup."""
        for person in await self._core.store.people.forgetting():
            await forgetting.forget(self._core, person)
        await enforce_bans(self._core)
