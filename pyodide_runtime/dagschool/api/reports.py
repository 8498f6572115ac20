"""`review` and `upgrade` over files and folders, a file at a time."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike

from dagschool.api.report_text import report_text
from dagschool.dag_review import review_dag
from dagschool.errors import Refusal
from dagschool.loading import DagBag, LoadOptions, Project, load
from dagschool.loading.paths import GivenPath, error_line
from dagschool.migration import load_for_upgrade, upgrade_dags
from dagschool.service import Json
from dagschool.simulation import options_for

_ONLY_IN_3 = re.compile(r"^\s*(from|import) airflow\.sdk\b", re.MULTILINE)
_WIDTH_ON_2 = "Other files here need Airflow 2. If this one runs on 3, review it with --airflow3 for its data interval."

Paths = Iterable[str | PathLike[str]]
Work = Sequence[tuple[GivenPath, str]]
Track = Callable[[Work], Iterable[tuple[GivenPath, str]]]  # to show progress
Answer = Callable[[Project, LoadOptions], tuple[DagBag, Iterable[Mapping[str, object]]]]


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


def review_lines(paths: Paths, scenario: Json, track: Track = iter) -> Iterator[Json]:
    def answer(project: Project, options: LoadOptions) -> tuple[DagBag, Iterable[Mapping[str, object]]]:
        bag = load(project, options)
        is_new = any(_ONLY_IN_3.search(source) for source in bag.files[0].environment.sources.values())
        return bag, ({**review_dag(loaded), "is_new": is_new} for loaded in bag.dags.values())

    lines = list(_lines(paths, options_for(scenario | {"stand_ins": True}), answer, track))
    has_old_files = any(line.get("airflow") == 2 for line in lines)
    for line in lines:
        # Beside files for Airflow 2, one that suits both versions may well run on 2, where its interval has a width.
        if not line.pop("is_new", True) and has_old_files:
            kept = [each for each in line["findings"] if each["kind"] != "zero_width_interval"]
            line["gaps"] += [_WIDTH_ON_2] * (kept != line["findings"])
            line["findings"] = kept
    return iter(lines)


def upgrade_lines(paths: Paths, scenario: Json, track: Track = iter) -> Iterator[Json]:
    def answer(project: Project, options: LoadOptions) -> tuple[DagBag, Iterable[Mapping[str, object]]]:
        bag = load_for_upgrade(project, options)
        return bag, upgrade_dags(project, options, bag)

    return _lines(paths, options_for(scenario | {"stand_ins": True, "airflow2": True}), answer, track)


def _lines(paths: Paths, options: LoadOptions, answer: Answer, track: Track) -> Iterator[Json]:
    work: list[tuple[GivenPath, str]] = []
    for path in (GivenPath(each, options.version) for each in paths):
        try:
            work += [(path, filename) for filename in path.project.files]
        except Refusal as refusal:
            yield {"file": path.given} | error_line(refusal)
    seen: dict[object, tuple[object, str]] = {}  # where each DAG id was first met
    for path, filename in track(work):
        try:
            bag, lines = answer(path.project.only(filename), options)
            if not bag.dags and len(path.project.files) == 1:
                bag.pick()  # refuses, and says what may be missing
            elif not bag.dags and (notes := [note for note in bag.files[0].notes if note.kind == "shape"]):
                yield {"file": path.shown(filename), "skipped": f"It defines no DAG here. {notes[0].message}"}
            for loaded, line in zip(bag.dags.values(), lines, strict=True):
                place, first = seen.setdefault((path.project.root, loaded.dag_id), (loaded.dag.location, filename))
                if first != filename and place == loaded.dag.location:
                    continue  # a file that imports another's DAG has it too
                shown: Json = {"file": path.shown(filename)} | path.relocated(dict(line))
                if first != filename:
                    shown["gaps"] += [f"{path.shown(first)} has a DAG with this id too, and Airflow keeps only one."]
                yield shown
        except Exception as error:
            yield {"file": path.shown(filename)} | error_line(error)
