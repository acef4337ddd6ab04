"""Refusals, worded as the Bot API words them."""


class ApiError(Exception):
    def __init__(self, status, description, bug=False, **parameters):
        super().__init__(description)
        self.status = status
        self.description = description
        self.bug = bug  # No state of the world excuses a bug, so it counts as a violation.
        self.parameters = parameters

    def body(self):
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | ({"parameters": self.parameters} if self.parameters else {})


def bad_request(reason, **parameters):
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def malformed(reason):
    """Makes a 400 that only a buggy bot gets."""
    return ApiError(400, f"Bad Request: {reason}", bug=True)


def forbidden(reason):
    return ApiError(403, f"Forbidden: {reason}")


def conflict(reason):
    return ApiError(409, f"Conflict: {reason}")


def too_many_requests(seconds):
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def bad_gateway():
    return ApiError(502, "Bad Gateway")
