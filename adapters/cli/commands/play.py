"""`liarsdice play`: a table in the terminal."""

import asyncio
import getpass
import sys
import tempfile
import threading
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from platformdirs import user_data_path
from rich.console import Console

from adapters.terminal import TerminalAdapter
from bot.coordinator import Coordinator, Settings
from bot.features import FEATURES
from bot.store import Store, StoreError

from ..files import Problem


async def _read_line() -> str | None:
    # A daemon thread reads the unbuffered stream, so that Ctrl-C need not wait for Enter.
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes] = asyncio.Queue()

    def read() -> None:
        line = b""
        with suppress(OSError, ValueError, AttributeError):  # There may be no standard input at all.
            line = sys.stdin.buffer.raw.readline(1000)  # type: ignore[union-attr]
        with suppress(RuntimeError):  # The loop may have closed.
            loop.call_soon_threadsafe(lines.put_nowait, line)

    threading.Thread(target=read, daemon=True).start()
    line = await lines.get()
    return line.decode("utf-8-sig", "replace") if line else None


def _own_name() -> str:
    with suppress(OSError, KeyError, ImportError):
        return getpass.getuser().title()
    return ""


class _Console(Console):
    """A console that goes quiet when its pipe closes, as after `| head`. The next prompt ends the game."""

    def on_broken_pipe(self) -> None:
        self.quiet = True


async def _drop_games(store: Store) -> None:
    await store.database.commit(("DELETE FROM tables",), ("DELETE FROM people",))


async def _open_store(stack: AsyncExitStack, *, lasting: bool) -> Store:
    """A lasting database keeps the player's streak, progress and statistics, but none of their games."""
    if lasting:
        try:
            folder = user_data_path("liarsdice", appauthor=False, ensure_exists=True)
            store = await stack.enter_async_context(Store.open(folder / "play.db"))
            await _drop_games(store)  # The last run may have been killed.
            stack.push_async_callback(_drop_games, store)
            return store
        except (OSError, StoreError) as error:
            print(f"Your progress will not be kept this time: {error}", file=sys.stderr)
    scratch = stack.enter_context(tempfile.TemporaryDirectory())
    return await stack.enter_async_context(Store.open(Path(scratch) / "play.db"))


async def play(options: list[str], name: str | None, language: str) -> int:
    # A script needs no time to think, and starts afresh on every run.
    pause = 1 if sys.stdin and sys.stdin.isatty() else 0
    settings = Settings(queue=False, think_seconds=pause, sweep_seconds=0.1 if pause else 0.005)
    console = _Console(highlight=False)

    async def read_line() -> str | None:
        if console.quiet:
            raise BrokenPipeError
        return await _read_line()

    try:
        async with AsyncExitStack() as stack:
            store = await _open_store(stack, lasting=bool(pause))
            coordinator = await stack.enter_async_context(Coordinator(store, FEATURES, settings))
            terminal = TerminalAdapter(coordinator, console, name or _own_name(), language)
            return 0 if await terminal.run(read_line, " ".join(options)) else 2
    except StoreError as error:
        raise Problem(f"cannot keep a game: {error}") from None
