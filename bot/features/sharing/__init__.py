"""One table in several chats, or in the DMs of friends."""
