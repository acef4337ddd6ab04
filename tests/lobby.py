"""The host's ways through the lobby's menus."""


async def pick(host, choice):
    """A game or preset. Discord lists them in a drop-down, and Telegram behind a button."""
    if "Change the game…" in host.table.labels:
        await host.tap("Change the game…")
    return await host.tap(choice)


async def add_computers(host, *levels):
    for want in ("Options…", "Add a computer…", *(f"Add: {level}" for level in levels)):
        await host.tap(want)
