"""The check that no hidden die was ever shown to anyone but its owner."""

import re
from collections import Counter

from bot import rules

from .world import readable

# A reveal has its title, then what was said, then the cups.
_REVEAL = re.compile(
    r"Round (\d+)\n(?:.*(?:Liar! on|Exact on) .*\n|.* bid .*\n(?:.*(?:called|said|folded|out of time).*\n)+)"
    r"((?:(?:[\[(]?\d[])]? )+ .*\n)*)"
)
_STANDING = re.compile(r" bids \d+ \w+( sole)? \[\d\]")
_PUZZLE = re.compile(r"🧩 Daily puzzle, .* · \d/5\n")
_LADDER = re.compile(r"(\[\d\] ){5} (High|Pair|Two|Low|Full|\d of)[a-z ]*")


def _dice(text):
    return tuple(sorted(map(int, re.findall(r"\[(\d)\]", text))))


async def _truth(world):
    """By person, every cup that they were to see; and every set of cups that a challenge lifted."""
    held, lifted = {}, set()
    for draft in await world.drafts("phase IN ('playing', 'over')"):
        table, dice = draft.table, rules.stream(draft.secrets.secret)
        games = [rules.begin(table.rules, len(table.seats), dice)[0]]
        for move in await world.store.moves(table.id):
            step = rules.apply(games[-1], rules.parse_move(move), dice)
            games.append(step.game)
            if step.ending and step.ending.reveal:
                lifted.add((step.ending.view.round, tuple(cup for cup in step.ending.reveal.cups if cup)))
        for number, seat in enumerate(table.seats):
            held.setdefault(seat.person, set()).update(game.seen_by(number).cup for game in games)
    return held, lifted


async def assert_no_leaks(world, players):
    """Every die that anyone ever saw must be a bid, an example, a reveal or their own."""
    held, lifted = await _truth(world)
    for player in players:
        for seen in player.person.history:
            text = readable(seen.text)
            if "Game on ·" in text or "How to play " in text:
                continue
            if _PUZZLE.match(text):  # Its dice are at no table, but they would spoil it for others.
                assert seen.private, text
                continue
            if reveal := _REVEAL.search(text):
                rows = re.findall(r"(?m)^((?:[\[(]?\d[])]? )+) ", reveal[2])
                cups = tuple(tuple(sorted(map(int, re.findall(r"\d", row)))) for row in rows)
                assert (int(reveal[1]), cups) in lifted, text
                text = text.replace(reveal[0], "")
            mine = set()
            for line in _LADDER.sub("", text).split("\n"):
                shown = _dice(_STANDING.sub("", line))
                if "Your dice:" in line or "In your cup:" in line or ", holding " in line:
                    assert seen.private, text
                    assert shown in held[player.id], text
                    mine = set(shown)
                elif "You could reroll" in line:  # a hint names part of the cup, without the rest
                    assert seen.private, text
                    assert any(Counter(shown) <= Counter(cup) for cup in held[player.id]), text
                else:
                    assert set(shown) <= mine, f"{player.name} saw:\n{text}"
            for control in seen.controls:
                if ":move:" not in (control.data or ""):
                    assert set(_dice(readable(control.label))) <= mine, control
                assert ":move:reroll" not in (control.data or "")
