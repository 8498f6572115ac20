"""Finds the DAGs folder among the page's files, and the files in it that Airflow would import."""

from dagschool.errors import Refusal
from dagschool.loading import Project
from dagschool.protocol.folder import FolderReply, FolderRequest
from dagschool.service.file_reports import load_options_for
from dagschool.service.projects import in_folder, scenario_of


def answer(request: FolderRequest) -> FolderReply:
    roots = _roots()
    root = request["root"] if request.get("root") in roots else roots[0]
    version = load_options_for(request["question"], scenario_of(request)).version
    try:
        files = list(Project.of_path(in_folder(root), version).files)
    except Refusal as refusal:
        refusal.partial_reply = {"roots": roots, "root": root}
        raise
    return {"roots": roots, "root": root, "files": files}


def _roots() -> list[str]:
    """Each folder named `dags`, the nearest first, and then the one that holds everything."""
    everything = in_folder("")
    only, *others = list(everything.iterdir()) or [everything]
    top = only if only.is_dir() and not others else everything
    named = [path for path in top.glob("**/") if path.name.lower() == "dags"]
    found = [*sorted(named, key=lambda path: (len(path.parts), path)), top]
    return list(dict.fromkeys("/".join(path.relative_to(everything).parts) for path in found))
