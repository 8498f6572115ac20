"""What the page asks about a folder or a zip."""

import json
from base64 import b64decode

import pytest

from dagschool.api.reports import report_lines
from dagschool.service import handle
from tests.folders import CHECKOUT, write_files, zipped


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.setattr("dagschool.service.projects.FOLDER", tmp_path)


def report(question):
    found = handle({"op": "folder", "question": question})
    places = [{"root": found["root"], "file": file} for file in found["files"]]
    replies = [handle({"op": "folder_file", "question": question, "folder": place}) for place in places]
    return handle({"op": "folder_report", "lines": [line for reply in replies for line in reply["lines"]]})


def unzip(folder, data):
    (folder / "a.zip").write_bytes(data)
    return handle({"op": "unzip", "path": "a.zip"})


def test_a_folder_lists_each_dag_once_and_each_error(tmp_path):
    write_files(tmp_path, CHECKOUT)
    listed = report("list")
    assert [(line["file"], line.get("dag_id")) for line in listed["lines"]] == [
        ("exits.py", None),
        ("old.py", "old"),
        ("raises.py", None),
        ("stores.py", "stores"),
    ]
    assert listed["summary"] == "2 DAGs. 1 was played as Airflow 2.11. 2 files could not be loaded."


@pytest.mark.parametrize("question", ["review", "upgrade"])
def test_the_page_and_the_command_give_the_same_lines(tmp_path, monkeypatch, question):
    monkeypatch.chdir(write_files(tmp_path, CHECKOUT) / "shop/dags")
    lines = report(question)["lines"]
    assert any(line.get("findings") or line.get("changes") for line in lines)
    assert json.dumps(lines) == json.dumps(report_lines(question, ["."], {}))


@pytest.mark.parametrize(
    ("paths", "roots"),
    [
        (["a.py", "b.py"], [""]),
        (["mine/a.py"], ["mine"]),
        (["dags/a.py", "plugins/b.py"], ["dags", ""]),
        (["top/tests/dags/a.py", "top/DAGs/a.py"], ["top/DAGs", "top/tests/dags", "top"]),
    ],
)
def test_the_likeliest_dags_folder_comes_first(tmp_path, paths, roots):
    write_files(tmp_path, dict.fromkeys(paths, "from airflow import DAG"))
    assert handle({"op": "folder", "question": "list"})["roots"] == roots


def test_a_zip_gives_its_files_but_not_those_of_a_checkout(tmp_path):
    files = {"d/": "", "d\\é.py": "é", "./d/logo.png": b"\xff", "d/.git/config": "", "__MACOSX/._a.py": ""}
    given = unzip(tmp_path, zipped(files))["files"]
    assert {path: b64decode(data) for path, data in given.items()} == {"d/é.py": "é".encode(), "d/logo.png": b"\xff"}


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: zipped({"d/../../a.py": ""}), "leads out of it"),
        (lambda: zipped({"..\\a.py": ""}), "leads out of it"),
        (lambda: zipped({"/a.py": ""}), "leads out of it"),
        (lambda: zipped({"C:a.py": ""}), "leads out of it"),
        (lambda: zipped({"d/" * 50 + "a.py": ""}), "at most 50 parts"),
        (lambda: zipped({"a": "", "a/b/c": ""}), "both a file and a folder"),
        (lambda: zipped(dict.fromkeys(map(str, range(20_001)), "")), "at most 20,000 files"),
        (lambda: zipped({"a": bytes(64_000_001)}), "at most 64 MB"),
        (lambda: zipped({"a.py": "text"})[:-30], "cannot be read"),
        (lambda: b"", "cannot be read"),
    ],
)
def test_a_bad_zip_is_refused_with_the_cause(tmp_path, make, words):
    assert words in unzip(tmp_path, make())["error"]["message"]
