"""The Discord fake, driven through the real discord.py."""

import asyncio
import io
import sys
from types import SimpleNamespace

import aiohttp
import discord
import pytest
import yarl
from discord.http import Route

from tests.fakes.discord import FakeDiscord
from tests.fakes.discord.chats import ATTACH, CREATE_THREADS, EMBED, SEND, SEND_IN_THREADS
from tests.fakes.seen import Control


def option(name, kind, **rest):
    return {"name": name, "description": name, "type": kind, **rest}


def command(*options):
    return [option("liarsdice", 1, contexts=[0, 1], options=[option("start", 1, options=list(options))])]


COMMANDS = command(
    option("dice", 4, min_value=1, max_value=5),
    option("raise", 3, choices=[{"name": "Face", "value": "face"}]),
    option("bid", 3, autocomplete=True),
    option("who", 6),
    option("where", 7),
)
PNG = b"\x89PNG\r\n\x1a\n" + bytes(16)


def button(custom_id="a", **rest):
    return {"type": 2, "style": 2, "label": "Go", "custom_id": custom_id, **rest}


def rows(*rows):
    return {"components": [{"type": 1, "components": row} for row in rows]}


def view(*items):
    made = discord.ui.View()
    for item in items or [discord.ui.Button(label="Go", custom_id="go")]:
        made.add_item(item)
    made.stop()
    return made


async def refused(code, request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    assert caught.value.code == code


@pytest.fixture
async def w(monkeypatch):
    """Gives a connected bot, one channel and two people, on a clock that stands still."""
    w = SimpleNamespace(time=1_800_000_000.0)
    async with FakeDiscord(now=lambda: w.time, limits=False) as w.fake:
        monkeypatch.setattr(Route, "BASE", w.fake.api_url)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(w.fake.gateway_url))
        w.chat, w.ann, w.bob = (
            w.fake.chat(),
            w.fake.person("Ann", admin=True),
            w.fake.person("Bob", dms=False),
        )
        async with discord.Client(intents=discord.Intents(guilds=True), guild_ready_timeout=0) as w.bot:
            await w.bot.login(w.fake.token)
            await w.bot.http.bulk_upsert_global_commands(w.bot.application_id, COMMANDS)
            running = asyncio.create_task(w.bot.connect())
            await w.fake.connected()
            w.channel = w.bot.get_partial_messageable(w.chat.id)
            yield w
        await running
        assert w.fake.violations == []


async def begin(w, action):
    """Start a person's action, and return the bot's interaction and the action's task."""
    arrival = w.bot.wait_for("interaction", timeout=5)
    task = asyncio.create_task(action)
    return await arrival, task


async def test_commands(w):
    later = w.fake.chat("later")
    interaction, task = await begin(w, w.ann.command(later, "start", dice=2, who=w.bob, where=later))
    assert interaction.user.display_name == "Ann" and interaction.permissions.manage_guild
    assert interaction.channel.permissions_for(interaction.guild.me).value == later.permissions
    assert interaction.data["resolved"]["users"][str(w.bob.id)]["global_name"] == "Bob"
    await interaction.response.send_message("secret", ephemeral=True)
    assert await task == w.ann.sees(later) == w.ann.history != []
    assert w.bob.history == w.bob.sees(later) == later.messages == []
    for options in ({"dice": 6}, {"dice": "2"}, {"raise": "any"}, {"nope": 1}):
        with pytest.raises(AssertionError):
            await w.ann.command(w.chat, "start", **options)
    interaction, task = await begin(w, w.ann.autocomplete(w.ann.dm, "start", "bid", "3"))
    await interaction.response.autocomplete([discord.app_commands.Choice(name="3 fours", value="3 4")])
    assert await task == [("3 fours", "3 4")]


async def test_a_follow_up_to_a_public_defer_is_public_and_the_token_expires(w):
    interaction, task = await begin(w, w.ann.command(w.chat, "start"))
    await interaction.response.defer()
    assert await task == []
    await interaction.followup.send("leak", ephemeral=True)
    await interaction.followup.send("safe", ephemeral=True, file=discord.File(io.BytesIO(b"1"), "a.txt"))
    await w.channel.get_partial_message(w.chat.messages[0].id).edit(content="edited")
    await interaction.edit_original_response(content="again")
    assert [seen.text for seen in w.bob.history][1:] == ["leak", "edited", "again"]
    assert (w.ann.files, w.bob.files) == ([(w.chat, "a.txt", b"1")], [])
    w.time += 901
    await refused(50027, interaction.followup.send("late"))


async def test_taps(w):
    die = await w.bot.create_application_emoji(name="die4", image=PNG)
    assert await w.bot.fetch_application_emojis() == [die]
    choice = discord.SelectOption(label="3 fours", value="34", emoji=die)
    select = discord.ui.Select(custom_id="menu", placeholder="Bid", options=[choice])
    await w.channel.send("one", view=view(select, discord.ui.Button(emoji="🎲", url="https://a.invalid")))
    [old] = w.chat.messages
    assert old.labels == [":die4: 3 fours", "🎲"]
    interaction, task = await begin(w, w.ann.tap(old, ":die4: 3 fours"))
    assert (interaction.data["custom_id"], interaction.data["values"]) == ("menu", ["34"])
    await interaction.response.edit_message(content="two", view=None)
    assert await task == [] and w.chat.messages[0].rows == ()
    interaction, task = await begin(w, w.fake.redeliver())
    await refused(40060, interaction.response.defer())
    await task
    interaction, task = await begin(w, w.bob.tap(old, Control("forged", "x")))
    assert interaction.message.content == "two"
    w.chat.delete(old)
    await refused(10008, interaction.response.edit_message(content="three"))
    await interaction.response.send_message("gone", ephemeral=True)
    assert [seen.text for seen in await task] == ["gone"]


async def test_late_and_repeated_responses_are_violations(w):
    interaction, task = await begin(w, w.ann.command(w.chat, "start"))
    w.time += 3.1
    await refused(10062, interaction.response.defer())
    assert await task == [] and "no answer" in w.fake.violations.pop()
    interaction, task = await begin(w, w.ann.command(w.chat, "start"))
    await interaction.response.defer()
    await refused(40060, discord.InteractionResponse(interaction).defer())
    assert await task == [] and "second" in w.fake.violations.pop()


async def test_bad_requests_are_violations(w):
    async def violates(code, method, path, body):
        await refused(code, w.bot.http.request(Route(method, path), json=body))
        assert "the fake failed" not in w.fake.violations.pop()

    choices = [{"label": "x", "value": str(n)} for n in range(26)]
    for body in (
        {"content": "x" * 2001},
        {"content": "x", "nonce": "n" * 26},
        {"content": "x", "embed": {}},
        {"embeds": [{"description": "x" * 3001}] * 2},
        rows(*([button(str(n))] for n in range(6))),
        rows([button(str(n)) for n in range(6)]),
        rows([button(), button()]),
        rows([button("x" * 101)]),
        rows([button(label="x" * 81)]),
        rows([button(emoji={"name": "⚃"})]),
        rows([button(emoji={"name": "die", "id": "12"})]),
        rows([{"type": 3, "custom_id": "a", "options": choices}]),
    ):
        await violates(50035, "POST", f"/channels/{w.chat.id}/messages", body)
    await violates(50006, "POST", f"/channels/{w.chat.id}/messages", {"content": " "})
    await violates(0, "POST", "/nowhere", {})
    for options in ([option("Dice", 4)], [option("a", 4), option("b", 4, required=True)]):
        await violates(50035, "PUT", f"/applications/{w.bot.application_id}/commands", command(*options))


async def test_reading(w):
    text = f"-# <@{w.ann.id}> <@{w.bob.id}> @everyone <t:{int(w.time) + 60}:R> </liarsdice start:1>"
    embed = discord.Embed(title="**T**", description=r"**a\*b** *c* __d__ e_f_g ||h|| `*i*` <:die4:1>")
    embed.add_field(name="~~N~~", value="# [j](https://a.invalid)").set_footer(text="*k*")
    only_ann = discord.AllowedMentions(everyone=False, users=[discord.Object(w.ann.id)])
    message = await w.channel.send(text, embed=embed, allowed_mentions=only_ann)
    await message.edit(content=text)
    await w.channel.send(text, silent=True)
    first, edited, loud = w.ann.history
    assert first.text.splitlines() == [
        "@Ann @Bob @everyone in 60 seconds /liarsdice start",
        *("T", "a*b c d e_f_g h *i* :die4:", "N", "j", "*k*"),
    ]
    assert (first.pings, edited.pings, loud.pings) == (("Ann",), (), ("Ann", "Bob", "everyone"))
    assert loud.silent and not first.silent


async def test_permissions_threads_and_dms(w):
    message = await w.channel.send("hello")
    w.chat.mute()
    await refused(50001, w.channel.send("x"))
    await refused(50001, message.edit(content="x"))
    w.chat.unmute()
    create = w.bot.get_channel(w.chat.id).create_thread
    await refused(50013, create(name="game", type=discord.ChannelType.public_thread))
    bits = w.chat.permissions = w.chat.permissions | CREATE_THREADS
    thread = await create(name="game", type=discord.ChannelType.public_thread)
    for bit, place in ((SEND, w.channel), (EMBED, w.channel), (ATTACH, thread), (SEND_IN_THREADS, thread)):
        w.chat.permissions = bits & ~bit
        await refused(50013, place.send(embed=discord.Embed(title="x"), file=discord.File(io.BytesIO(), "a")))
    w.chat.permissions = bits
    message = await thread.send("x")
    w.chat.threads[0].archived = True
    await refused(50083, message.edit(content="y"))
    await thread.send("unarchives")
    await message.delete()
    await refused(10008, message.edit(content="y"))
    w.chat.threads[0].locked = True
    await refused(160005, thread.send("x"))
    w.chat.remove()
    await refused(10003, thread.send("x"))
    await (await w.bot.create_dm(discord.Object(w.ann.id))).send("dice")
    assert w.ann.dm.messages[0].private and w.bob.sees(w.ann.dm) == []
    await refused(50278, (await w.bot.create_dm(discord.Object(w.bob.id))).send("dice"))


async def test_faults_gates_and_nonces(w):
    w.fake.fail("POST", "/messages$", status=None, applied=True)
    with pytest.raises(aiohttp.ClientError):
        await w.channel.send("once", nonce="n")
    w.fake.fail("POST", "/messages$", status=429, retry_after=0)
    await w.channel.send("twice", nonce="n")
    assert [seen.text for seen in w.chat.messages] == ["once"] and w.fake.floods == 0
    w.time += 600
    gate = w.fake.hold("POST", "/messages$")
    sending = asyncio.create_task(w.channel.send("held", nonce="n"))
    await w.fake.until(lambda: gate.waiting)
    with pytest.raises(AssertionError, match="held"):
        await w.fake.until(lambda: len(w.chat.messages) == 2, timeout=0)
    gate.release()
    await (await sending).delete()
    await refused(10008, w.channel.send("deleted", nonce="n"))


async def test_rate_limits_and_tokens(w):
    w.fake.limits = True
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {w.fake.token}"}) as session:

        async def post(chat, **rest):
            url = f"{w.fake.api_url}/channels/{chat.id}/messages"
            async with session.post(url, json={"content": "x"}, **rest) as response:
                return response.status, response.headers.get("X-RateLimit-Remaining")

        assert [await post(w.chat) for _ in range(6)] == [*((200, n) for n in "43210"), (429, "0")]
        w.time += 5
        assert [(await post(w.fake.chat()))[0] for _ in range(51)] == [200] * 50 + [429]
        assert await post(w.chat, headers={"Authorization": "Bot wrong"}) == (401, None)
    assert w.fake.floods == 2


async def test_a_resume_replays_what_was_missed(w):
    await w.fake.drop_connections()
    interaction, task = await begin(w, w.ann.command(w.chat, "start"))
    await interaction.response.send_message("back", ephemeral=True)
    assert len(await task) == w.fake.identifies == w.fake.intents == 1
    await w.fake.connected()
    w.fake.down = True
    with pytest.raises(discord.DiscordServerError):
        await w.channel.send("x")
    assert await w.ann.command(w.chat, "start") == []
    w.fake.down = False


BOT = """
import os, discord, yarl
discord.http.Route.BASE = os.environ["LIARSDICE_DISCORD_API_URL"]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["LIARSDICE_DISCORD_GATEWAY_URL"])
discord.Client(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"], log_handler=None)
"""


async def test_a_killed_bot_is_not_blamed_and_can_return():
    async with FakeDiscord() as fake:
        fake.commands = [COMMANDS[0] | {"id": "1"}]
        chat, ann = fake.chat(), fake.person("Ann")
        for starts in (1, 2):
            process = await asyncio.create_subprocess_exec(sys.executable, "-c", BOT, env=fake.env)
            try:
                await fake.connected()
                asking = asyncio.create_task(ann.command(chat, "start"))
            finally:
                process.kill()
                await process.wait()
            assert await asking == [] and fake.identifies == starts
        assert fake.violations == []


async def test_a_user_install_needs_the_portal_and_has_five_follow_ups_and_no_channel(w):
    everywhere = [COMMANDS[0] | {"integration_types": [0, 1], "contexts": [0, 1, 2]}]
    await refused(50035, w.bot.http.bulk_upsert_global_commands(w.bot.application_id, everywhere))
    w.fake.allow_user_installs()
    await w.bot.http.bulk_upsert_global_commands(w.bot.application_id, everywhere)
    friends = w.fake.group_dm()
    interaction, task = await begin(w, w.ann.command(friends, "start"))
    assert interaction.context.private_channel and not interaction.is_guild_integration()
    await interaction.response.send_message("table", view=view())
    await task
    for _ in range(5):
        await interaction.followup.send("dice", ephemeral=True)
    await refused(40094, interaction.followup.send("a sixth"))
    await refused(50001, w.bot.get_partial_messageable(friends.id).send("by the channel"))

    [table] = friends.messages
    tap, task = await begin(w, w.bob.tap(table, "Go"))
    await tap.response.send_message("a new message", ephemeral=True)
    await task
    await refused(10008, tap.followup.edit_message(table.id, content="not this token's"))
