"""The route from a request to the handler that a feature has declared for it."""

from bot.screens import say
from bot.screens.language.typed import Unclear, check, read_line
from bot.screens.screen import Action
from bot.store.unit import Unit

from .context import Context, Refused, done
from .hooks import MAY_ASK, ON_REQUEST
from .limits import is_stale
from .requests import Answer, Called, Joined, Left, Opened, Tap, Typed
from .talk import as_command


async def route(ctx: Context) -> Answer:
    """Handle a request as one unit of work. Raises Refused, Unclear, Deadlock or StoreError.

    A refusal drops the edit that it interrupts. What was saved before it, such as a new name, is committed.
    """
    async with ctx.core.work.unit() as unit:
        try:
            answer = await _dispatch(ctx, unit)
        except (Refused, Unclear):
            unit.request = None
            await ctx.commit()
            raise
        await ctx.commit()
        return answer


async def _dispatch(ctx: Context, unit: Unit) -> Answer:
    core, request = ctx.core, ctx.request
    features = core.features
    for listener in features[MAY_ASK] + features[ON_REQUEST]:
        await listener(ctx)

    match request.input:
        case Left() | Joined():  # The hooks above have dealt with these.
            return done("")
        case Opened(payload) if (word := payload.partition("-")[0]) and (
            link := features.routes.get(("link", word))
        ):
            if is_stale(request, ctx.now):
                raise Refused(say("no.too-late"))
            return await link.handler(ctx)
        case Opened(payload):
            try:
                command, ctx.arguments = read_line(features.commands, f"start {payload}")
            except Unclear:
                payload = ""
            if not payload:
                return await features.routes["link", ""].handler(ctx)
        case Tap(data):
            ctx.tap = Action.parse(data)
            if ctx.tap is None or (button := features.routes.get(("button", ctx.tap.verb))) is None:
                raise Refused(say("no.stale"))
            ctx.verb = ctx.tap.verb
            ctx.admin = button.needs_admin and await request.is_admin()
            return await button.handler(ctx)
        case Typed() as typed:
            if (line := await as_command(ctx, typed)) is None:
                return done("")
            command, ctx.arguments = read_line(features.commands, line, typed.mentioned)
        case Called(name, values):
            if name not in features.commands:
                raise Refused(say("no.stale"))
            command = features.commands[name]
            ctx.arguments = check(command, values)

    if command.expires_in_backlog and is_stale(request, ctx.now):
        raise Refused(say("no.too-late"))
    # Checking for an admin may call the platform, so it is done before any lock is taken.
    ctx.verb, ctx.admin = command.name, command.authority and await request.is_admin()
    async with core.lock(request.id):  # A second delivery may overtake the first one's commit.
        if await core.store.handled(request.id):
            return done(say("done.already"))
        unit.request, unit.additions = request.id, unit.additions + 1
        return await features.routes["command", command.name].handler(ctx)
