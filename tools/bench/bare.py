"""The least that a bot can do: answer a tap, and redraw a message like the one in `message.json`.

It uses each library in the ordinary way, and keeps no state. `speed.py` starts it.
"""

import json
import os
import sys
from itertools import count
from pathlib import Path

turns = count()


def on_discord(like):
    sys.modules["orjson"] = None  # discord.py would pick orjson up, but does not install it.
    import discord
    import yarl

    discord.http.Route.BASE = os.environ["LIARSDICE_DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["LIARSDICE_DISCORD_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)

    def face(item):
        return {
            "label": item["label"],
            "emoji": discord.PartialEmoji(**item["emoji"]) if "emoji" in item else None,
        }

    @client.event
    async def on_interaction(interaction):
        view, turn = discord.ui.View(timeout=None), next(turns)
        for row, items in enumerate(like["components"]):
            for item in items["components"]:
                common = {"custom_id": f"{turn}{item['custom_id']}", "row": row}
                if "options" in item:
                    options = [
                        discord.SelectOption(value=each["value"], **face(each)) for each in item["options"]
                    ]
                    view.add_item(
                        discord.ui.Select(placeholder=item["placeholder"], options=options, **common)
                    )
                else:
                    view.add_item(
                        discord.ui.Button(style=discord.ButtonStyle(item["style"]), **face(item), **common)
                    )
        view.stop()
        await interaction.response.edit_message(content=like["content"], view=view)

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


def on_telegram(like, transport):
    from telegram import InlineKeyboardButton, InlineKeyboardMarkup
    from telegram.ext import Application, CallbackQueryHandler

    async def tapped(update, context):
        turn = next(turns)
        rows = [
            [
                InlineKeyboardButton(**each | {"callback_data": f"{turn}{each['callback_data']}"})
                for each in row
            ]
            for row in like["reply_markup"]["inline_keyboard"]
        ]
        await update.callback_query.answer("You said 2 fours.")
        await update.callback_query.edit_message_text(like["text"], "HTML", InlineKeyboardMarkup(rows))

    builder = Application.builder().token(os.environ["TELEGRAM_TOKEN"]).concurrent_updates(True)
    builder.base_url(base := os.environ["LIARSDICE_TELEGRAM_API_URL"] + "/bot")
    if transport == "ours":
        from adapters.telegram.transport import Transport  # This import loads much of the bot with it.

        builder.request(Transport(base)).get_updates_request(Transport(base))
    application = builder.build()
    application.add_handler(CallbackQueryHandler(tapped))
    application.run_polling()


if __name__ == "__main__":
    platform, *rest = sys.argv[1:]
    {"discord": on_discord, "telegram": on_telegram}[platform](
        json.loads(Path("message.json").read_bytes()), *rest
    )
