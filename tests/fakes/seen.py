"""What a person sees on a platform, in the same terms for every fake."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Control:
    """A control is a button, or one choice of a drop-down menu."""

    label: str  # The label is as read on screen, with any emoji first, as in ":die4: 3 fours".
    data: str | None = None  # A tap sends this custom id, menu value or callback data.
    url: str | None = None
    style: str = "plain"  # It is plain, primary, success or danger.
    disabled: bool = False
    menu: str | None = None  # This is the placeholder of the drop-down that holds the choice.


@dataclass(frozen=True)
class Seen:
    """This is one version of a message from the bot, or an alert or toast."""

    id: int | None  # An alert or toast has no id.
    chat: object
    text: str  # Markup is applied. A custom emoji reads ":name:", and a mention "@Name".
    rows: tuple[tuple[Control, ...], ...] = ()
    private: bool = False  # Only this person can see an ephemeral message, a DM, an alert or a toast.
    silent: bool = False  # A silent message is sent without a notification.
    pings: tuple[str, ...] = ()  # These names were notified. An edit notifies nobody.
    # This is the message as the platform holds it.
    raw: dict = field(default_factory=dict, compare=False, repr=False)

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
