"""Message text: Telegram's HTML, the entities it detects, and how the result reads on screen.

A span is (start, end, fields) in Python string indices; only `entities` speaks UTF-16.
"""

import re

from .errors import malformed

STYLES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
}
TAGS = {*STYLES, "a", "blockquote", "span", "tg-time"}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]+)))?""")
START_TAG = re.compile(rf"<[^\s>]*((?:{ATTRIBUTE.pattern})*)\s*>")
END_TAG = re.compile(r"</[^\s>]*\s*>")
TAG_NAME = re.compile(r"</?([^\s>]*)")
REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));?")
DETECTED = {
    "bot_command": re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])"),
    "mention": re.compile(r"(?<!\w)@[A-Za-z0-9_]{3,32}(?!\w)"),
}
# Telegram detects nothing inside these entities.
OPAQUE = {"code", "pre", "text_link", "text_mention", "date_time"}


def length(text):
    """Counts UTF-16 units, which are the stricter reading of "characters" and the unit of offsets."""
    return len(text.encode("utf-16-le")) // 2


def parse_html(source, find_user):
    """Return the text and its spans. Like Telegram, let a stray & or > through but never a <."""
    text, spans, opened, at = "", [], [], 0
    while (bracket := source.find("<", at)) >= 0:
        text += _unescape(source[at:bracket])
        where = f"at byte offset {len(source[:bracket].encode())}"
        name = TAG_NAME.match(source, bracket)[1].lower()
        if source.startswith("</", bracket):
            if not opened:
                raise _unparsable(f"Unexpected end tag {where}")
            if not (tag := END_TAG.match(source, bracket)):
                raise _unparsable(f"Unclosed end tag {where}")
            expected, start, attributes = opened.pop()
            if name not in ("", expected):
                raise _unparsable(f'Unmatched end tag {where}, expected "</{expected}>", found "</{name}>"')
            if fields := _fields(expected, attributes, find_user):
                spans.append((start, len(text), fields))
        else:
            if name not in TAGS:
                raise _unparsable(f'Unsupported start tag "{name}" {where}')
            if not (tag := START_TAG.match(source, bracket)):
                raise _unparsable(f"Unclosed start tag {where}")
            attributes = {key: _unescape("".join(value)) for key, *value in ATTRIBUTE.findall(tag[1])}
            opened.append((name, len(text), attributes))
        at = tag.end()
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    return text + _unescape(source[at:]), spans


def _unparsable(reason):
    return malformed(f"can't parse entities: {reason}")


def _unescape(source):
    def character(match):
        if match[1]:
            return NAMED[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        return chr(code) if 0 < code < 0x10FFFF and not 0xD800 <= code < 0xE000 else match[0]

    return REFERENCE.sub(character, source)


def _fields(tag, attributes, find_user):
    if tag == "a":
        url = attributes.get("href", "")
        if mention := re.fullmatch(r"tg://user\?id=(-?\d+)", url):
            user = find_user(int(mention[1]))
            return user and {"type": "text_mention", "user": user}
        return url and {"type": "text_link", "url": url}
    if tag == "tg-time":
        unix, style = attributes.get("unix", ""), attributes.get("format", "")
        if not unix.isdecimal() or not re.fullmatch(r"r|w?[dD]?[tT]?", style):
            raise _unparsable("Invalid date format used")
        return {"type": "date_time", "unix_time": int(unix), "date_time_format": style}
    if tag == "blockquote":
        return {"type": "expandable_blockquote" if "expandable" in attributes else "blockquote"}
    if tag == "span":
        if attributes.get("class") != "tg-spoiler":
            raise _unparsable('Tag "span" must have class "tg-spoiler"')
        return {"type": "spoiler"}
    return {"type": STYLES[tag]}


def finish(text, spans):
    """Do what the server does to any text: trim it, drop void spans, detect commands and mentions."""
    cut = len(text) - len(text.lstrip())
    text = text.strip()
    spans = [(max(start - cut, 0), min(end - cut, len(text)), fields) for start, end, fields in spans]
    code = [span for span in spans if span[2]["type"] in ("code", "pre")]
    spans = [
        (start, end, fields)
        for start, end, fields in spans
        if start < end and not (fields["type"] == "text_mention" and _overlaps(start, end, code))
    ]
    opaque = [span for span in spans if span[2]["type"] in OPAQUE]
    for kind, pattern in DETECTED.items():
        found = [match.span() for match in pattern.finditer(text)]
        spans += [(start, end, {"type": kind}) for start, end in found if not _overlaps(start, end, opaque)]
    return text, sorted(spans, key=lambda span: (span[0], -span[1]))


def _overlaps(start, end, spans):
    return any(start < other_end and other_start < end for other_start, other_end, _ in spans)


def entities(text, spans):
    return [
        {"offset": length(text[:start]), "length": length(text[start:end]), **fields}
        for start, end, fields in spans
    ]


def on_screen(text, spans, now):
    for start, end, fields in reversed(spans):
        if fields.get("date_time_format") == "r":
            left = round(fields["unix_time"] - now)
            text = text[:start] + (f"in {left} seconds" if left >= 0 else f"{-left} seconds ago") + text[end:]
    return text


def mentioned(text, spans, people):
    """Returns the names of those whom the text mentions, each once, in order."""
    found = []
    for start, end, fields in spans:
        if fields["type"] == "text_mention":
            found += [person for person in people if person.id == fields["user"]["id"]]
        elif fields["type"] == "mention":
            handle = text[start + 1 : end].lower()
            found += [person for person in people if (person.username or "").lower() == handle]
    return tuple(person.name for person in dict.fromkeys(found))
