"""Lays screens out side by side in a browser, and photographs them."""

import shutil
from contextlib import asynccontextmanager
from functools import cache
from html import escape
from pathlib import Path

from playwright.async_api import async_playwright

from . import discord_app, telegram_app
from .images import dice_css
from .scenes import MENUS

_APPS = {"discord": discord_app, "telegram": telegram_app}
_HERE = Path(__file__).parent
_OFFLINE = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
_TALLEST = 2000


@asynccontextmanager
async def new_page():
    async with async_playwright() as playwright:
        path = shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=path, args=_OFFLINE.split())
        yield await browser.new_page(viewport={"width": 2000, "height": _TALLEST}, offline=True)
        await browser.close()


def figure(fake, caption, messages):
    """Draw the messages at once, because their countdowns depend on the clock."""
    html = "".join(_APPS[fake.name].draw(fake, seen) for seen in messages if seen)
    html = html or '<div class="absent">Nothing was shown.</div>'
    classes = "phone open" if caption in MENUS else "phone"
    return f'<figure><figcaption>{escape(caption)}</figcaption><div class="{classes}">{html}</div></figure>'


@cache
def _css():
    return (_HERE / "phone.css").read_text("utf-8") + dice_css()


async def photograph(page, path, platform, language, figures):
    """Write the sheet, and more if it overflows. Return each cut-off label with its screen's caption."""
    await page.set_content(
        f'<!doctype html><html lang="{language}"><style>{_css()}</style>'
        f'<body class="{platform}"><main>{"".join(figures)}</main>'
    )
    cut = await page.evaluate((_HERE / "page.js").read_text("utf-8"), _TALLEST)
    for number, sheet in enumerate(await page.locator("main").all(), 1):
        await sheet.screenshot(path=path if number == 1 else path.with_stem(f"{path.stem}-more{number}"))
    return cut
