"""A folder of the reader's own. The page puts its files in Python's file system, and no request carries them."""

from typing import Any, Literal, NotRequired, TypedDict

from dagschool.protocol.dags import Note
from dagschool.protocol.review import Change, Finding
from dagschool.protocol.scenario import FolderFile, Scenario

Question = Literal["list", "review", "upgrade"]


class UnzipRequest(TypedDict):
    path: str  # Of the zip, among the page's files.


class UnzipReply(TypedDict):
    files: dict[str, str]  # Each one's bytes in Base64, by its path.


class FolderRequest(TypedDict):
    question: Question
    root: NotRequired[str]  # The likeliest of the `roots` otherwise.
    scenario: NotRequired[Scenario]


class FolderReply(TypedDict):
    roots: list[str]  # The folders that may be the DAGs folder.
    root: str
    files: list[str]  # Those under it that Airflow would import.


class FolderFileRequest(TypedDict):
    question: Question
    folder: FolderFile
    scenario: NotRequired[Scenario]


class ReportLine(TypedDict):
    """A DAG, or a file that gave an `error` or was `skipped`. It is what the command prints with `--json`."""

    file: str
    error: NotRequired[str]
    line: NotRequired[int | None]
    skipped: NotRequired[str]
    dag_id: NotRequired[str]
    airflow: NotRequired[int]
    findings: NotRequired[list[Finding]]
    changes: NotRequired[list[Change]]
    gaps: NotRequired[list[str]]
    notes: NotRequired[list[Note]]


class FolderFileReply(TypedDict):
    lines: list[ReportLine]


class FolderReportRequest(TypedDict):
    lines: list[dict[str, Any]]  # Those of every file.


class FolderReport(FolderFileReply):
    summary: str
    unseen: str  # What no upgrade report can see.
