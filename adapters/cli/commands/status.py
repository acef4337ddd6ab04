"""`liarsdice status`: a report on the bot, its database and its backups."""

import asyncio
import json
import os
import time
from pathlib import Path
from typing import Any

import msgspec

from bot.store import StoreError
from bot.store.orders import Unanswered
from bot.store.overview import overview

from ..service import owner
from ..service.admin_server import Running, hand_in, new_order
from ..service.config import Config, load, shown
from ..service.keeper import about_backups, backups_by, last_backup
from ..service.opening import look_at, unusable
from ..version import commit, described, version

PATIENCE = 10.0


async def _gather(config: Config) -> dict[str, Any]:
    bot, process, problems = None, "stopped", []
    async with look_at(config) as database:
        try:
            if reply := await hand_in(config, database, new_order("status"), PATIENCE):
                bot, process = msgspec.json.decode(reply.text, type=Running), "active"
                problems += bot.problems
            else:
                problems.append("no bot is running")
                await database.check()
        except Unanswered as error:
            process = "unresponsive"
            problems.append(str(error).removesuffix(". Nothing was changed"))
        taken = bot.last_backup if bot else await last_backup(config, config.backups, database)
        facts, size = await overview(database, time.time()), await database.size()
        standby = (await database.processes()).standby

    up = bot.platforms if bot else {name: False for name, each in config.platforms.items() if each.token}
    problems += [f"{name} is down" for name in up if bot and not up[name]]
    return {
        "version": bot.version if bot else version(),
        "commit": bot.commit if bot else commit(),
        "role": process,
        "host": bot and bot.host,
        "pid": bot and bot.pid,
        "standby": standby,
        "platforms": {name: "up" if up[name] else "down" for name in up},
        "draining": facts.draining,
        "live_tables": facts.live.get("lobby", 0) + facts.live.get("playing", 0),
        "tournaments": facts.live.get("tournament", 0),
        "games_today": facts.games_today,
        "database": shown(config.database),
        "database_bytes": size,
        "backups_by": backups_by(config),
        "backup_age_seconds": None if taken is None else max(0, round(time.time() - taken)),
        "faults_go_to": bot.told if bot else owner.who_is_told(config, owner.read(config)),
        "switched_off": bot.switched_off if bot else [],
        "problems": problems,
    }


def _lines(it: dict[str, Any]) -> list[tuple[str, str]]:
    where = f", as process {it['pid']} on {it['host']}" if it["pid"] else ""
    tournaments = f", and {it['tournaments']} tournament(s)" if it["tournaments"] else ""
    return [
        ("Version", described(it["version"], it["commit"])),
        ("Bot", it["role"] + where),
        ("Standby", "waiting" if it["standby"] else "none"),
        *((name.title(), state) for name, state in it["platforms"].items()),
        ("Live tables", f"{it['live_tables']}{tournaments}"),
        *([("Draining", "until you run: liarsdice admin resume")] if it["draining"] else []),
        ("Games today", f"{it['games_today']}"),
        ("Database", f"{it['database']}, {it['database_bytes'] / (1 << 20):,.1f} MiB"),
        ("Last backup", about_backups(it["backups_by"], it["backup_age_seconds"])),
        ("Faults go to", ", or else ".join(it["faults_go_to"]) or "nobody. Run: liarsdice selftest"),
        *(("Switched off", part) for part in it["switched_off"]),
        *(("PROBLEM", problem) for problem in it["problems"]),
    ]


def status(path: Path | None, *, as_json: bool) -> int:
    config = load(path, os.environ)
    try:
        found = asyncio.run(_gather(config))
    except StoreError as error:
        raise unusable(config, error) from None
    print(json.dumps(found) if as_json else "\n".join(f"{name:12} {value}" for name, value in _lines(found)))
    return int(bool(found["problems"]))
