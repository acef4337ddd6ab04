"""Puts pictures inside the page, so that the browser has nothing to fetch."""

from base64 import b64encode
from html import escape

from adapters.discord import emojis


def _url(png):
    return f"data:image/png;base64,{b64encode(png).decode()}"


def attachment(name, content):
    if content.startswith(b"\x89PNG"):
        return f'<img src="{_url(content)}">'
    return f'<div class="file">📄 {escape(name)}</div>'


def dice_css():
    return "".join(
        f".{emojis.name_of(face)} {{ background-image: url({_url(emojis.picture(face))}) }}"
        for face in emojis.FACES
    )
