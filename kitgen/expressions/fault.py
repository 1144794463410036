"""A template value that cannot be worked out. Whoever evaluates it knows the place and the piece."""


class Fault(Exception):
    def __init__(self, code: str, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint


def past_limit(what: str, limit: int) -> Fault:
    return Fault("limit", f"this goes past the limit of {limit:,} {what}", "make it smaller or simpler")
