"""Finds what a DAG's author may not expect. It calls no task code, and simulates only what the project shows."""

import re

from dagschool.analysis.code import Code
from dagschool.dag_review.dates import date_findings
from dagschool.dag_review.paths import PathReview
from dagschool.loading import LoadedDag
from dagschool.protocol.review import DagReview, Finding
from dagschool.simulation.garbage import rare_collections
from dagschool.simulation.notes import grouped, load_notes

_SILENCED = re.compile(r"#\s*dagschool:\s*ignore(?:\[(?P<kinds>[^\]]*)\])?", re.IGNORECASE)


@rare_collections()
def review_dag(loaded: LoadedDag) -> DagReview:
    code = Code(loaded)
    paths = PathReview(loaded, code)
    findings = [*paths.findings(), *date_findings(loaded, code)]
    return {
        "dag_id": loaded.dag_id,
        "airflow": loaded.version.major,
        "task_ids": list(loaded.graph.tasks),
        "findings": [each for each in findings if not _is_silenced(each, loaded)],
        "gaps": list(paths.gaps),
        "notes": grouped(load_notes(loaded)),
    }


def _is_silenced(finding: Finding, loaded: LoadedDag) -> bool:
    lines = loaded.file.environment.sources.get(finding["file"], "").split("\n")
    number = finding["line"]
    if not (number and (comment := _SILENCED.search("".join(lines[number - 1 : number])))):
        return False
    return not comment["kinds"] or finding["kind"] in re.findall(r"\w+", comment["kinds"].lower())
