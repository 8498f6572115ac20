"""The one error that is meant to be read by users."""


class Refusal(Exception):
    """Bad input. The message names the cause and, where it can, how to mend it."""

    def __init__(self, message: str, line: int | None = None, traceback: str = "") -> None:
        super().__init__(message)
        self.line = line
        self.traceback = traceback

    def as_problem(self) -> dict[str, str | int | None]:
        """The `Problem` of `web/protocol.ts`."""
        return {"message": str(self), "line": self.line} | ({"traceback": self.traceback} if self.traceback else {})

    def with_line(self) -> str:
        return f"Line {self.line}: {self}" if self.line else str(self)

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows, in place of the engine's frames."""
        return [self.traceback or self.with_line()]
