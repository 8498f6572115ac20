"""`review` and `upgrade` of a folder, for the command and the page alike: each file alone, and then all together."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from dagschool.dag_review import review_dag
from dagschool.engine.explain import counted
from dagschool.loading import DagBag, LoadOptions, Project, load
from dagschool.loading.paths import error_line
from dagschool.migration import load_for_upgrade, upgrade_dags
from dagschool.protocol.folder import Question
from dagschool.service import Json
from dagschool.simulation import options_for

_ONLY_IN_3 = re.compile(r"^\s*(from|import) airflow\.sdk\b", re.MULTILINE)
_INTERVAL_ADVICE_ON_AIRFLOW_2 = (
    "Other files here need Airflow 2. If this one runs on 3, review it as Airflow 3 for its data interval."
)


def load_options_for(question: Question, scenario: Mapping[str, object]) -> LoadOptions:
    return options_for({**scenario, "stand_ins": True} | ({"airflow2": True} if question == "upgrade" else {}))


def file_lines(question: Question, project: Project, options: LoadOptions, is_alone: bool = False) -> Iterator[Json]:
    """A line for each DAG of the project's one file, or for why it has none. `combined` finishes them."""
    try:
        bag, lines = _answer(question, project, options)
        if not bag.dags and is_alone:
            bag.pick()  # refuses, and says what may be missing
        elif not bag.dags and (notes := [note for note in bag.files[0].notes if note.kind == "shape"]):
            yield {"skipped": f"It defines no DAG here. {notes[0].message}"}
        for loaded, line in zip(bag.dags.values(), lines, strict=True):
            yield {**line, "origin": [str(project.root), str(loaded.dag.location)]}
    except Exception as error:
        yield error_line(error)


def _answer(
    question: Question, project: Project, options: LoadOptions
) -> tuple[DagBag, Iterable[Mapping[str, object]]]:
    if question == "upgrade":
        bag = load_for_upgrade(project, options)
        return bag, upgrade_dags(project, options, bag)
    bag = load(project, options)
    if question == "list":
        return bag, ({"dag_id": loaded.dag_id, "airflow": loaded.version.major} for loaded in bag.dags.values())
    is_new = any(_ONLY_IN_3.search(source) for source in bag.files[0].environment.sources.values())
    return bag, ({**review_dag(loaded), "is_new": is_new} for loaded in bag.dags.values())


def _distinct(lines: Iterable[Json]) -> Iterator[Json]:
    seen: dict[object, tuple[str, str]] = {}  # where each DAG id was first met
    for line in lines:
        if origin := line.pop("origin", None):
            root, location = origin
            place, first = seen.setdefault((root, line["dag_id"]), (location, line["file"]))
            if first != line["file"] and place == location:
                continue  # a file that imports another's DAG has it too
            if first != line["file"]:
                line.setdefault("gaps", []).append(f"{first} has a DAG with this id too, and Airflow keeps only one.")
        yield line


def combined(of_files: Iterable[Json]) -> list[Json]:
    lines = list(_distinct(of_files))
    has_old_files = any(line.get("airflow") == 2 for line in lines)
    for line in lines:
        # Beside files for Airflow 2, one that suits both versions may well run on 2, where its interval has a width.
        if not line.pop("is_new", True) and has_old_files:
            kept = [each for each in line["findings"] if each["kind"] != "zero_width_interval"]
            line["gaps"] += [_INTERVAL_ADVICE_ON_AIRFLOW_2] * (kept != line["findings"])
            line["findings"] = kept
    return lines


def summary(lines: list[Json]) -> str:
    dags = [line for line in lines if "dag_id" in line]
    parts = [counted(len(dags), "DAG")]
    if not dags or "notes" in dags[0]:  # More than a list was asked for.
        noun = "change" if any("changes" in line for line in dags) else "finding"
        kinds = Counter(each["kind"] for line in dags for each in line[f"{noun}s"])
        parts.insert(0, f"{counted(kinds.total(), noun)} in ")
        parts += [f" ({', '.join(f'{count} {kind}' for kind, count in kinds.items())})"] * bool(kinds)
    parts += ["."]
    if old := sum(line.get("airflow") == 2 for line in dags):
        parts.append(f" {old:,} {'was' if old == 1 else 'were'} played as Airflow 2.11.")
    if errors := sum("error" in line for line in lines):
        parts.append(f" {counted(errors, 'file')} could not be loaded.")
    return "".join(parts)
