"""The one error that is meant to be read by users."""


class Refusal(Exception):
    """Bad input. The message names the cause and, where it can, how to mend it."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line
