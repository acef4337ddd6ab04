"""What a person sees on a platform, in the same terms for every fake."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Control:
    """A button, or one choice of a drop-down menu."""

    label: str  # as read on screen; an emoji comes first: ":die4: 3 fours"
    data: str | None = None  # what a tap sends: custom id, menu value or callback data
    url: str | None = None
    style: str = "plain"  # plain, primary, success or danger
    disabled: bool = False
    menu: str | None = None  # the placeholder of the drop-down that holds it


@dataclass(frozen=True)
class Seen:
    """One version of a message from the bot, or an alert or toast."""

    id: int | None  # None for an alert or toast
    chat: object  # the Chat it appeared in
    text: str  # as read on screen: markup applied, a custom emoji as ":name:", a mention as "@Name"
    rows: tuple[tuple[Control, ...], ...] = ()
    private: bool = False  # only this person can see it: ephemeral, DM, alert or toast
    silent: bool = False  # sent without a notification
    pings: tuple[str, ...] = ()  # the names it notified; an edit notifies nobody
    raw: dict = field(default_factory=dict, compare=False, repr=False)  # as the platform holds it

    @property
    def controls(self):
        return [control for row in self.rows for control in row]

    @property
    def labels(self):
        return [control.label for control in self.controls]

    def control(self, label):
        found = [control for control in self.controls if control.label == label]
        assert found, f"no {label!r} among {self.labels} under:\n{self.text}"
        return found[0]
