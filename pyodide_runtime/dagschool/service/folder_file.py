"""Lists, reviews or upgrades the DAGs of one file of the page's folder. Whatever the file does, it ends no other."""

from typing import cast

from dagschool.protocol.folder import FolderFileReply, FolderFileRequest, ReportLine
from dagschool.service.file_reports import file_lines, load_options_for
from dagschool.service.projects import project_in_folder, scenario_of


def answer(request: FolderFileRequest) -> FolderFileReply:
    question, place = request["question"], request["folder"]
    lines = file_lines(question, project_in_folder(place), load_options_for(question, scenario_of(request)))
    return {"lines": [cast(ReportLine, {"file": place["file"]} | line) for line in lines]}
