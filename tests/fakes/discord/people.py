"""People, who can do only what Discord's client lets them do."""

from .chats import DEFAULT_PERMISSIONS, MANAGE_SERVER, MEMBER, Chat
from .commands import compose
from .interactions import AUTOCOMPLETE, COMMAND, COMPONENT, Interaction


class Person:
    def __init__(self, fake, name, admin, dms):
        self.fake, self.name, self.admin, self.dms = fake, name, admin, dms
        self.id = fake.snowflake()
        self.locale = "en-US"
        self.dm = Chat(fake, f"DM with {name}", owner=self)

    def __repr__(self):
        return f"<Person {self.name}>"

    @property
    def permissions(self):
        return DEFAULT_PERMISSIONS | (MANAGE_SERVER if self.admin else 0)

    def user(self):
        return {
            "id": str(self.id),
            "username": f"user{self.id % 10**8}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
        }

    def member(self):
        return MEMBER | {"permissions": str(self.permissions)}

    def sees(self, chat):
        return [message.seen for message in chat.posted.values() if message.viewer in (None, self)]

    @property
    def history(self):
        """Returns every version of everything that this person could ever see, in order."""
        return [seen for viewer, seen in self.fake.shown if viewer in (None, self)]

    @property
    def files(self):
        return [file for viewer, file in self.fake.uploads if viewer in (None, self)]

    async def command(self, chat, subcommand, /, **options):
        # A bot may connect before it registers its commands.
        await self.fake.until(lambda: any(each["type"] == 1 for each in self.fake.commands))
        data = compose(self, chat, subcommand, options)
        return (await self._interact(chat, COMMAND, data)).private

    async def autocomplete(self, chat, subcommand, option, text, /, **others):
        data = compose(self, chat, subcommand, others | {option: text}, focus=option)
        return (await self._interact(chat, AUTOCOMPLETE, data)).choices

    async def tap(self, seen, control):
        if isinstance(control, str):
            control = seen.control(control)
        assert not control.disabled, f"{control.label!r} is disabled"
        assert control.data is not None, f"{control.label!r} sends nothing to the bot"
        message = seen.chat.posted.get(seen.id)
        assert not message or message.viewer in (None, self), f"{self.name} cannot see that message"
        data = {"component_type": 2, "custom_id": control.data}
        if control.menu is not None:
            data = {"component_type": 3, "custom_id": _menu_id(seen, control), "values": [control.data]}
        return (await self._interact(seen.chat, COMPONENT, data, seen)).private

    async def _interact(self, chat, kind, data, clicked=None):
        assert chat.owner in (None, self), f"{self.name} is not in {chat}"
        assert not chat.removed, f"{chat} is gone"
        interaction = Interaction(self, chat, kind, data, clicked)
        await interaction.deliver()
        return interaction


def _menu_id(seen, control):
    """Returns the custom id of the select that holds a choice. A forged menu's name is its id."""
    menus = [
        (row["components"][0]["custom_id"], controls)
        for row, controls in zip(seen.raw["components"], seen.rows, strict=True)
        if controls[0].menu == control.menu
    ]
    holding = [menu for menu in menus if control in menu[1]]
    return (holding or menus)[0][0] if menus else control.menu
