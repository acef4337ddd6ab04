"""A recorded game, told from start to finish."""

from collections.abc import Iterator

from bot.rules import Replay

from ..games import rule_lines, title_of
from ..language.names import label
from ..language.text import Name, Text, joined, say
from ..screen import Screen
from ..words import call_words, signed
from .lobby import opener_line
from .reveal import ended


def story(replay: Replay) -> Iterator[Screen]:
    labels: list[str] = []
    for player in replay.record.players:
        labels.append(label(player, labels))
    names = [Name(text) for text in labels]
    rules = replay.start.view.rules
    yield Screen(
        [*rule_lines(rules), "", opener_line(replay.opening, names)],
        title=say("opening.title", game=title_of(rules)),
    )

    calls: list[Text] = []
    for step in replay.steps:
        if step.ending is None:
            calls.append(call_words(step.call, names, rules.game))
            continue
        screen = ended(step.ending, names)
        # The reveal retells a lone bid, so only a longer exchange is worth listing.
        exchange = [joined(calls, " → ")] if len(calls) > 1 or (calls and not step.ending.reveal) else []
        yield Screen([*exchange, *screen.lines], title=screen.title, tone=screen.tone)
        calls = []

    view = replay.game.view
    if view.turn is not None:
        yield Screen(
            [*([joined(calls, " → ")] if calls else []), say("story.unfinished", name=names[view.turn])]
        )
    elif view.winner is not None and replay.payout is not None:
        nets = joined((name, " ", signed(net)) for name, net in zip(names, replay.payout, strict=True))
        yield Screen(
            [say("result.winner", name=names[view.winner]), *([nets] if rules.stake else [])], tone="win"
        )
