"""The requests that are still being handled. No turn may expire while its chat has one."""

import asyncio
from collections.abc import Container, Hashable
from typing import Any


class InFlight:
    def __init__(self) -> None:
        self._tasks: dict[Hashable, list[asyncio.Task[Any]]] = {}

    def add(self, chat: Hashable, task: asyncio.Task[Any]) -> None:
        def remove(_: object) -> None:
            self._tasks[chat].remove(task)
            if not self._tasks[chat]:
                del self._tasks[chat]

        self._tasks.setdefault(chat, []).append(task)
        task.add_done_callback(remove)

    def latest(self, chat: Hashable) -> asyncio.Task[Any] | None:
        return self._tasks[chat][-1] if chat in self._tasks else None

    def outside(self, chats: Container[Hashable]) -> list[asyncio.Task[Any]]:
        return [task for chat, tasks in self._tasks.items() if chat not in chats for task in tasks]

    async def wait_for(self, chat: Hashable) -> None:
        """Waits for the requests that the chat has now, and not for any that come later."""
        if tasks := self._tasks.get(chat):
            await asyncio.wait(tasks)
