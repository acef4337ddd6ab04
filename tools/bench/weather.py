"""A real network, put in front of a fake: every call is slow, and some hang or are refused."""

import asyncio
import json

from aiohttp import web

DELAY = (0.1, 0.3)  # seconds for a call, half on the way out and half on the way back
HANGS, REFUSED = 0.01, 0.02
RETRY_AFTER = (0.2, 1.5)


def _refusal(fake, seconds):
    if fake.name == "discord":
        body = json.dumps({"message": "You are being rate limited.", "retry_after": seconds, "global": False})
        return web.Response(
            status=429, body=body, headers={"Via": "1.1 google", "Content-Type": "application/json"}
        )
    seconds = max(1, round(seconds))
    body = {"ok": False, "error_code": 429, "description": f"Too Many Requests: retry after {seconds}"}
    return web.json_response(body | {"parameters": {"retry_after": seconds}}, status=429)


def roughen(fake, random):
    """Call it once the bot is connected."""

    def roughened(serve):
        async def rough(http):
            await http.read() if http.content_type != "multipart/form-data" else None
            half, luck = random.uniform(*DELAY) / 2, random.random()
            await asyncio.sleep(60 if luck < HANGS else half)
            if luck < HANGS:
                return web.Response(status=504)
            refused = luck < HANGS + REFUSED and "getUpdates" not in http.path
            response = _refusal(fake, random.uniform(*RETRY_AFTER)) if refused else await serve(http)
            await asyncio.sleep(half)
            return response

        return rough

    if fake.name == "discord":
        fake.server._rest = roughened(fake.server._rest)
    else:
        [route] = fake._server._runner.app.router.routes()
        route._handler = roughened(route._handler)
