"""`liarsdice admin`: the operator's orders, such as banning someone or ending a table."""

import asyncio
import os
import re
from pathlib import Path

from bot.coordinator import Core, SystemClock
from bot.features import FEATURES
from bot.features.operator.orders import Operator, Order, Reply
from bot.store import InUse, StoreError

from ..files import Problem
from ..service import logs
from ..service.admin_server import hand_in, new_order
from ..service.config import Config, load
from ..service.opening import look_at, open_store, unusable

PATIENCE = 30.0
MOST_CHIPS = 1_000_000_000


def _subject(verb: str, text: str, config: Config) -> str:
    text, platforms = text.strip().lower(), "|".join(config.platforms)
    examples = " or ".join(f"{name}:ID" for name in config.platforms)
    if verb == "end":
        if not re.fullmatch(r"[0-9a-f]{4,16}", text):
            raise Problem("give a table's id, or its first four characters. See: liarsdice admin tables")
    elif verb in ("ban", "unban"):
        if not re.fullmatch(rf"({platforms}):-?[1-9][0-9]{{0,19}}(/[0-9]{{1,20}})?", text):
            raise Problem(
                f"write a person, server or group as {examples}, and a channel as discord:SERVER/ID"
            )
    elif verb in ("chips", "export", "forget") and not re.fullmatch(
        rf"({platforms}):[1-9][0-9]{{0,19}}", text
    ):
        raise Problem(f"write a person as {examples}, with the number of their account and not their name")
    return text


def _amount(text: str) -> int:
    if not re.fullmatch(r"[+-][0-9]{1,10}", text) or not 0 < abs(int(text)) <= MOST_CHIPS:
        raise Problem(f"write the change with its sign, as +50 or -50, from 1 to {MOST_CHIPS:,} chips")
    return int(text)


async def _carry_out(config: Config, order: Order) -> Reply:
    """Hand the order to the active bot. If there is none, take the lock and carry the order out here."""
    for _ in range(20):
        async with look_at(config) as database:
            if reply := await hand_in(config, database, order, PATIENCE):
                return reply
        try:
            async with open_store(config, clock := SystemClock()) as store:
                return await Operator(Core(store, clock, config.settings, FEATURES)).obey(order)
        except InUse:  # A bot has started in the meantime.
            await asyncio.sleep(0.25)
    raise StoreError("a liarsdice has it open under another path. Use the settings that it uses")


def admin(path: Path | None, verb: str, subject: str, amount: str) -> int:
    config = load(path, os.environ)
    order = new_order(verb, _subject(verb, subject, config), _amount(amount) if verb == "chips" else 0)
    try:
        with logs.to_standard_error():
            reply = asyncio.run(_carry_out(config, order))
    except StoreError as error:
        raise unusable(config, error) from None
    if not reply.done:
        raise Problem(reply.text)
    print(reply.text)
    return 0
