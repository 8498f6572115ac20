"""Joins what each file of the page's folder gave."""

from typing import cast

from dagschool.migration import LIMITS_NOTE
from dagschool.protocol.folder import FolderReport, FolderReportRequest, ReportLine
from dagschool.service.file_reports import combined, summary


def answer(request: FolderReportRequest) -> FolderReport:
    lines = combined(request["lines"])
    return {"lines": cast(list[ReportLine], lines), "summary": summary(lines), "unseen": LIMITS_NOTE}
