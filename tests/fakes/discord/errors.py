"""Discord's error responses."""

ERRORS = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    20026: (403, "Your bot has been flagged by our anti-spam system for abusive behavior"),
    40003: (400, "You are opening direct messages too fast."),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation."),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160005: (403, "Thread is locked"),
}


class Refusal(Exception):
    """Discord refuses a request. `bug` says what the bot did wrong, if no correct bot could get this."""

    def __init__(self, code, bug=None, status=None, field=None, words=None):
        usual_status, message = ERRORS.get(code, (500, "Error"))
        self.status = status or usual_status
        self.bug = bug
        self.body = {"code": code, "message": f"{message}: {bug}" if bug else message}
        if field:  # Discord nests its reasons under the path of each field that it objects to.
            errors = {"_errors": [{"code": "INVALID", "message": words}]}
            for key in reversed(field.split(".")):
                errors = {key: errors}
            self.body["errors"] = errors
        self.headers = {}


class Page(Exception):
    """Something that stands in front of Discord answers in HTML."""

    def __init__(self, status):
        self.status = status


class Flood(Refusal):
    def __init__(self, retry_after, is_global=False, code=0):
        super().__init__(code, status=429)
        self.body |= {
            "message": "You are being rate limited.",
            "retry_after": retry_after,
            "global": is_global,
        }
        self.headers = {
            "Retry-After": str(int(retry_after) + 1),
            "X-RateLimit-Scope": "global" if is_global else "user",
        }


def require(condition, problem):
    if not condition:
        raise Refusal(50035, bug=problem)


def sized(value, what, most, least=0):
    """Check the length of a string or list, which may be absent, and return it."""
    require(value is None or isinstance(value, str | list), f"{what} has the wrong type")
    size = len(value or "")
    require(least <= size <= most, f"{what} has length {size}, outside {least}-{most}")
    return size
