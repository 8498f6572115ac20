"""`review` and `upgrade` over files and folders, a file at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike

from dagschool.api.report_text import report_text
from dagschool.errors import Refusal
from dagschool.loading.paths import GivenPath, error_line
from dagschool.protocol.folder import Question
from dagschool.service import Json
from dagschool.service.file_reports import combined, file_lines, load_options_for

Paths = Iterable[str | PathLike[str]]
Files = Sequence[tuple[GivenPath, str]]
ShowProgress = Callable[[Files], Iterable[tuple[GivenPath, str]]]


@dataclass(frozen=True, repr=False)
class Report:
    """Each line is what the command prints with `--json`."""

    lines: list[Json]

    @property
    def dags(self) -> list[Json]:
        return [line for line in self.lines if "dag_id" in line]

    @property
    def errors(self) -> list[Json]:
        return [line for line in self.lines if "error" in line]

    @property
    def findings(self) -> list[Json]:
        return self._all("findings")

    @property
    def changes(self) -> list[Json]:
        return self._all("changes")

    @property
    def ok(self) -> bool:
        """Whether every file loaded, and nothing was found."""
        return not (self.errors or self.findings or self.changes)

    def _all(self, key: str) -> list[Json]:
        return [{"dag_id": line["dag_id"]} | each for line in self.dags for each in line.get(key, ())]

    def __repr__(self) -> str:
        return "\n".join(text for text, _ in report_text(self.lines))


def report_lines(question: Question, paths: Paths, scenario: Json, track: ShowProgress = iter) -> list[Json]:
    return combined(_lines(question, paths, scenario, track))


def _lines(question: Question, paths: Paths, scenario: Json, track: ShowProgress) -> Iterator[Json]:
    options = load_options_for(question, scenario)
    work: list[tuple[GivenPath, str]] = []
    for path in (GivenPath(each, options.version) for each in paths):
        try:
            work += [(path, filename) for filename in path.project.files]
        except Refusal as refusal:
            yield {"file": path.given} | error_line(refusal)
    for path, filename in track(work):
        for line in file_lines(question, path.project.only(filename), options, len(path.project.files) == 1):
            yield {"file": path.shown(filename)} | path.relocated(line)
