"""The same storm, over one chat in which a slow game, a solo game and a quick game are kept going."""

from bot.coordinator import Tap, Typed
from bot.screens import plain
from bot.screens.screen import Action

from .chaos import Chaos
from .witness import buttons

PARTIES = {
    "start dice=2 turn=600": ("west:0", "west:1"),
    "start dice=2": ("west:2",),
    "start dice=2 stake=20": ("west:3", "west:4"),
}


class Crowd(Chaos):
    def play(self, place):
        if place != self.stage.chats[-1]:  # This one can have no threads.
            return
        at = dict(
            self.stage.sql(
                "SELECT person, id FROM seats JOIN places USING (table_id) JOIN tables ON id = table_id"
                " WHERE address = ? AND seated = 1 AND tables.ended IS NULL",
                place.address,
            )
        )
        playing = {id for (id,) in self.stage.sql("SELECT id FROM tables WHERE phase = 'playing'")}
        is_crowded = len(playing & {*at.values()}) == len(PARTIES)
        for line, ids in PARTIES.items():
            party = [person for person in self.stage.people if person.id in ids]
            if (table := at.get(party[0].id)) is None:
                self.act(party[0], place, Typed(line))
            elif table in playing:
                self.counts[self._move(place, table)] += is_crowded
            else:
                self._fill(place, table, party, at)

    def _shown(self, place, table):
        """Give the table's newest message, and its buttons by verb."""
        for screen in reversed(self.stage.messages[place.address].values()):
            if actions := [Action.parse(data) for data in buttons(screen) if data.startswith(table)]:
                return screen, actions
        return None, []

    def _fill(self, place, table, party, at):
        host, *guests = party
        _, actions = self._shown(place, table)
        if not actions:
            self.act(host, place, Typed("table"))
        elif absent := [guest for guest in guests if at.get(guest.id) != table]:
            elsewhere = absent[0].id in at
            self.act(
                absent[0], place, Typed("leave") if elsewhere else Tap(str(actions[0]._replace(verb="join")))
            )
        else:
            if not guests:
                self.act(host, place, Tap(str(actions[0]._replace(verb="computers", value="add easy 0"))))
            self.act(host, place, Typed("start"))

    def _move(self, place, table):
        screen, actions = self._shown(place, table)
        moves = [action for action in actions if action.verb == "move"]
        name = screen and plain(screen.prompt).partition(",")[0]
        mover = next((p for p in self.stage.people if p.name == name), None)
        if not (moves and mover):
            return "crowded_waits"
        move = self.random.choice(moves)
        if self.random.random() < 0.5:
            self.act(mover, place, Tap(str(move)))
            return "crowded_taps"
        self.act(
            mover, place, Typed("liar" if move.value == "liar" else f"bid {move.value.replace('x', ' ')}")
        )
        return "crowded_lines"
