"""Chips, by double entry: every transfer is two entries that sum to zero."""

from typing import NamedTuple

from bot.table.places import is_forgotten

from .db.database import Database, Run
from .hashes import key_of, keyed
from .unit import write

BANK = "bank"  # All chips come from the bank, which is the only account that may go below zero.
HOUSE = "house"  # Commission goes to this account.


def pot_of(table_id: str) -> str:
    """Name the account that holds a table's stakes."""
    return f"pot:{table_id}"


class Transfer(NamedTuple):
    source: str
    target: str
    amount: int
    reason: str


class Entry(NamedTuple):
    at: float
    reason: str
    amount: int
    balance: int  # The account had this balance after the entry.


class Short(Exception):
    """An account cannot cover a transfer."""

    def __init__(self, account: str) -> None:
        super().__init__("not enough chips")
        self.account = account


async def post(run: Run, transfer: Transfer, at: float, table_id: str | None = None) -> None:
    # A stake or prize that is owed to someone who has been forgotten follows the rest of their chips.
    target = BANK if is_forgotten(transfer.target) else transfer.target
    for account, amount in ((transfer.source, -transfer.amount), (target, transfer.amount)):
        rows = await run("SELECT balance, entries FROM accounts WHERE id = ?", account)
        balance, entries = rows[0] if rows else (0, 0)
        balance, entries = balance + amount, entries + 1
        if balance < 0 and account != BANK:
            raise Short(account)
        await run(
            "INSERT INTO accounts (id, balance, entries) VALUES (?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET balance = excluded.balance, entries = excluded.entries",
            *(account, balance, entries),
        )
        await run(
            "INSERT INTO ledger (account, number, at, reason, table_id, amount, balance)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(account, entries, at, transfer.reason, table_id, amount, balance),
        )


async def _trace(run: Run, person: str) -> str:
    """Return the keyed hash by which a person's wallet is remembered for a while after they are forgotten."""
    return keyed(await key_of(run), person)


async def close_wallet(run: Run, person: str, nobody: str, now: float) -> None:
    """Return a person's chips to the bank. Their entries stay, under no name, so the books balance."""
    for (chips,) in await run("SELECT balance FROM accounts WHERE id = ?", person):
        [(topped_up,)] = await run(
            "SELECT MAX(at) FROM ledger WHERE account = ? AND reason = 'top-up'", person
        )
        await run(
            "INSERT INTO traces (hash, at, chips, topped_up) VALUES (?, ?, ?, ?)",
            await _trace(run, person),
            now,
            chips,
            topped_up,
        )
        await post(run, Transfer(person, BANK, chips, "closed"), now)
        await run(
            "INSERT INTO accounts (id, balance, entries)"
            " SELECT ?, balance, entries FROM accounts WHERE id = ?",
            nobody,
            person,
        )
        await run("UPDATE ledger SET account = ? WHERE account = ?", nobody, person)
        await run("DELETE FROM accounts WHERE id = ?", person)


async def return_stakes(run: Run, table_id: str, now: float) -> None:
    """Return a pot's stakes using only the ledger, for a table that cannot be read."""
    pot = pot_of(table_id)
    if await run("SELECT 1 FROM accounts WHERE id = ? AND balance > 0", pot):
        for person, amount in await run(
            "SELECT account, SUM(amount) FROM ledger WHERE table_id = ?"
            " GROUP BY account HAVING SUM(amount) < 0",
            table_id,
        ):
            await post(run, Transfer(pot, person, -int(amount), "returned"), now, table_id)


# Appending '' to the account keeps the planner off its index, which would read the person's whole history.
_HELD = """
    SELECT COALESCE(-SUM(amount), 0) FROM seats JOIN ledger ON ledger.table_id = seats.table_id
    WHERE person = ? AND ended IS NULL AND account || '' = person
"""


# A live table's entries are never folded, since they say whose chips are in its pot.
_OLD = """
    SELECT account, number FROM ledger WHERE number > 0 AND at < ?
    AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.id = table_id AND ended IS NULL)
"""
_BATCH = 100


async def _fold(run: Run, chosen: str, *values: object) -> None:
    """Add the chosen entries into their account's entry 0, so that no account's sum changes."""
    carried: dict[str, tuple[float, int]] = {}
    for account, at, amount in await run(
        f"DELETE FROM ledger WHERE (account, number) IN ({chosen}) RETURNING account, at, amount", *values
    ):
        latest, total = carried.get(account, (at, 0))
        carried[account] = max(latest, at), total + amount
    if not carried:
        return
    rows, accounts = ", ".join(["(?, 0, ?, 'carried', ?, ?)"] * len(carried)), ", ".join("?" * len(carried))
    await run(
        f"INSERT INTO ledger (account, number, at, reason, amount, balance) VALUES {rows}"
        " ON CONFLICT (account, number) DO UPDATE SET at = excluded.at,"
        " amount = ledger.amount + excluded.amount, balance = ledger.amount + excluded.amount",
        *(value for account, (at, total) in carried.items() for value in (account, at, total, total)),
    )
    await run(f"DELETE FROM ledger WHERE number = 0 AND amount = 0 AND account IN ({accounts})", *carried)
    # An empty wallet stays, or its owner would be welcomed with new chips.
    await run(
        f"DELETE FROM accounts WHERE id IN ({accounts}) AND (id LIKE 'pot:%' OR id LIKE 'forgotten:%')"
        " AND balance = 0 AND NOT EXISTS (SELECT 1 FROM ledger WHERE account = accounts.id)",
        *carried,
    )


async def _owed(
    read: Run, person: str, now: float, start: int, floor: int
) -> tuple[int, list[tuple[Transfer, float]]]:
    """Return a wallet's balance once it is opened and topped up, and the dated transfers that do so."""
    owed, today = [], now - now % 86400
    if rows := await read("SELECT balance FROM accounts WHERE id = ?", person):
        balance = int(rows[0][0])
        top_ups = "SELECT 1 FROM ledger WHERE account = ? AND reason = 'top-up' AND at >= ?"
        needs_nothing = balance >= floor or bool(await read(top_ups, person, today))
    else:  # Being forgotten must not bring fresh chips, so a wallet reopens no fuller than it closed.
        traces = await read("SELECT chips, topped_up FROM traces WHERE hash = ?", await _trace(read, person))
        chips, topped_up = traces[0] if traces else (start, None)
        balance = int(min(chips, start))
        owed += [] if topped_up is None else [(Transfer(BANK, person, 0, "top-up"), topped_up)]
        owed.append((Transfer(BANK, person, balance, "welcome"), now))
        needs_nothing = balance >= floor or (topped_up or 0) >= today
    if not needs_nothing and (short := floor - balance - int((await read(_HELD, person))[0][0])) > 0:
        owed.append((Transfer(BANK, person, short, "top-up"), now))
        balance += short
    return balance, owed


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def wallet(self, person: str, now: float, *, start: int, floor: int) -> int:
        """Return a person's balance, after opening their wallet with `start` or topping it up to `floor`.

        The top-up comes once a UTC day. It counts chips held at tables, since otherwise staking everything
        and calling the game off would mint more.
        """
        balance, owed = await _owed(self._database.read, person, now, start, floor)

        async def pay(run: Run) -> None:
            for transfer, at in (await _owed(run, person, now, start, floor))[1]:
                await post(run, transfer, at)
            await run("DELETE FROM traces WHERE hash = ?", await _trace(run, person))

        if owed:
            await write(self._database, pay)
        return balance

    async def adjust(self, person: str, amount: int, now: float, *, once: str) -> None:
        """Give or take chips for the operator. A repeat with the same `once` does nothing. Raises Short."""
        source, target = (BANK, person) if amount > 0 else (person, BANK)
        async with self._database.transaction() as run:
            if await run(
                "INSERT INTO requests (id, at) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING id", once, now
            ):
                await post(run, Transfer(source, target, abs(amount), "operator"), now)

    async def recount(self, now: float) -> dict[str, tuple[int, int]]:
        """Make the books add up, and return each account that was wrong, with its balance before and after.

        Entries that sum to zero are trusted over the balances. Otherwise the balances are trusted.
        """
        async with self._database.transaction() as run:
            rows = await run(
                "SELECT id, accounts.balance, COALESCE(SUM(amount), 0), COALESCE(MAX(number), 0)"
                " FROM accounts LEFT JOIN ledger ON account = id GROUP BY 1, 2"
            )
            trust_entries = sum(total for _, _, total, _ in rows) == 0
            right = {id: max(0, int(total if trust_entries else balance)) for id, balance, total, _ in rows}
            right[BANK] = -sum(chips for id, chips in right.items() if id != BANK)
            wrong = [row for row in rows if not row[1] == row[2] == right[row[0]]]
            for id, _, total, last in wrong:
                await run(
                    "UPDATE accounts SET balance = ?, entries = ? WHERE id = ?", right[id], last + 1, id
                )
                await run(
                    "INSERT INTO ledger (account, number, at, reason, amount, balance)"
                    " VALUES (?, ?, ?, 'operator', ?, ?)",
                    *(id, last + 1, now, right[id] - int(total), right[id]),
                )
        return {id: (balance, right[id]) for id, balance, _, _ in wrong}

    async def fold(self, before: float, *, batch: int = _BATCH, batches: int = 30) -> None:
        """Turn old entries into a balance carried over, a few at a time, so that no move waits long.

        `before` must be at least a day ago, since today's top-up is known by its entry.
        """
        for _ in range(batches):
            if not await self._fold_some(f"{_OLD} ORDER BY at LIMIT ?", before, batch):
                return

    async def fold_wallet(self, person: str, before: float) -> None:
        """Fold all of one wallet's old entries, so that closing it has few to rewrite."""
        while await self._fold_some(
            f"{_OLD} AND account = ? ORDER BY number LIMIT ?", before, person, _BATCH
        ):
            pass

    async def _fold_some(self, chosen: str, *values: object) -> bool:
        if found := bool(await self._database.read(chosen, *values)):
            async with self._database.transaction() as run:
                await _fold(run, chosen, *values)
        return found

    async def has_wallet(self, person: str) -> bool:
        return bool(await self._database.read("SELECT 1 FROM accounts WHERE id = ?", person))

    async def balance(self, account: str) -> int:
        rows = await self._database.read("SELECT balance FROM accounts WHERE id = ?", account)
        return int(rows[0][0]) if rows else 0

    async def held(self, person: str) -> int:
        return int((await self._database.read(_HELD, person))[0][0])

    async def recent(self, person: str, count: int) -> list[Entry]:
        rows = await self._database.read(
            "SELECT at, reason, amount, balance FROM ledger WHERE account = ? AND amount != 0"
            " ORDER BY number DESC LIMIT ?",
            *(person, count),
        )
        return [Entry(*row) for row in rows]
