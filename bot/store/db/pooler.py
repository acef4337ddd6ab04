"""Telling whether connections have sessions of their own, which an advisory lock depends on."""

import secrets
from typing import Any

import asyncpg

from .database import Unsuitable

USE_INSTEAD = "Use the database's direct (unpooled) URL, or that of a pooler in session mode"


async def require_sessions(
    first: "asyncpg.Connection[Any]", second: "asyncpg.Connection[Any]", timeout: float
) -> None:
    """Raise Unsuitable unless each connection can mark its session and then find its own mark every time.

    Two connections are needed, because a quiet pooler hands one client the same session again and again.
    Nothing is prepared or locked, since that would stay behind in a session that other programs share.
    """
    marks = {connection: secrets.token_hex(8) for connection in (first, second)}
    for connection, mark in marks.items():
        await connection.execute(f"SET liarsdice.mark = '{mark}'", timeout=timeout)
    # The order is uneven, since a pooler that rotates two sessions would pass a strict alternation.
    for connection in (first, first, second, second, first, second):
        found = f"SELECT WHERE current_setting('liarsdice.mark', true) = '{marks[connection]}'"
        if await connection.execute(found, timeout=timeout) != "SELECT 1":
            raise Unsuitable(
                "its URL names a pooler in transaction or statement mode, through which two bots could"
                f" both be active. {USE_INSTEAD}"
            )
