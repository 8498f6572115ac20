"""The errors that leave the runtime, and the places in a project that they point at."""

from typing import NamedTuple, NotRequired, Self, TypedDict


class Location(NamedTuple):
    file: str  # relative to the project's root
    line: int | None = None


class Problem(TypedDict):
    """A refusal as a reply carries it."""

    message: str
    line: int | None  # in the learner's own text, from 1
    traceback: NotRequired[str]  # the learner's frames only


class Refusal(Exception):
    """Bad input. The message names the cause and, where it can, how to fix it."""

    def __init__(self, message: str, line: int | None = None, traceback: str = "", file: str | None = None) -> None:
        super().__init__(message)
        self.line, self.traceback, self.file = line, traceback, file
        self.partial_reply: dict[str, object] = {}  # what still helps, such as the output before the error

    @classmethod
    def at(cls, location: Location, message: str) -> Self:
        return cls(message, location.line, file=location.file)

    def as_problem(self) -> Problem:
        problem = Problem(message=str(self), line=self.line)
        return {**problem, "traceback": self.traceback} if self.traceback else problem

    def with_line(self) -> str:
        return f"Line {self.line}: {self}" if self.line else str(self)

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows, in place of the engine's frames."""
        return [self.traceback or self.with_line()]


class Abort(BaseException):
    """Ends the whole request, and not just a try. It is no `Exception`, so that `except Exception` lets it through."""
