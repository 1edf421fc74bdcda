"""The ways in which something is refused. Each message names the cause and the way out."""


class Refusal(ValueError):
    """Something that was asked for and not done. `code` is for programs, the message for people."""

    code = "refused"

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        if code:
            self.code = code


class Malformed(Refusal):
    """Input that cannot be read."""

    code = "malformed"


class Illegal(Refusal):
    """Input that can be read, but that the rules do not allow."""

    code = "illegal"


def quoted(text: object) -> str:
    """Someone's input as a message may repeat it: short, and with control characters spelt out."""
    try:
        text = str(text)
    except (RecursionError, ValueError):
        # Python will not write out a list that is nested too deeply, or a number that is too long.
        return "something so large"
    return repr(text if len(text) <= 40 else text[:37] + "...")
