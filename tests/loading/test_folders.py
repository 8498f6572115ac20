import sys

import pytest

import dagschool
from dagschool.loading import Project, folders, loader
from dagschool.versions import AIRFLOW_2

DAG = """\
from airflow.sdk import DAG
from airflow.providers.standard.operators.empty import EmptyOperator
with DAG("{}"):
    EmptyOperator(task_id="work")
"""
FACTORY = """\
import json, pathlib, yaml
from airflow.providers.snowflake.operators.snowflake import SnowflakeCheckOperator
from airflow.sdk import DAG, task
from .names import slug

def make(team):
    here = pathlib.Path(__file__).parent
    tables = yaml.safe_load((here / "tables.yaml").read_text()) + json.loads((here / "more.json").read_text())
    with DAG(team) as dag:
        loads = [SnowflakeCheckOperator(task_id=slug(table), sql="x") for table in tables]
        loads >> task(task_id="tidy", trigger_rule="all_done")(lambda: 1)()
    return dag
"""


@pytest.fixture
def write(tmp_path):
    def call(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return tmp_path

    return call


@pytest.fixture
def project(write):
    return write(
        {
            "dags/common/factory.py": FACTORY,
            "dags/common/names.py": "from shout import quiet\nslug = quiet",
            "plugins/shout.py": "def quiet(text): return text.lower()",
            "dags/common/tables.yaml": "- Sales\n- Stock",
            "dags/common/more.json": '["Returns"]',
            "dags/teams/eu.py": '# An Airflow DAG\nfrom common.factory import make\ndag = make("eu")',
        }
    )


@pytest.mark.parametrize("given", ["dags", "dags/teams/eu.py"])
def test_helpers_and_config_files_are_read_and_findings_point_into_them(project, given):
    before = set(project.rglob("*"))
    (line,) = dagschool.review(project / given).dags
    (finding,) = line["findings"]
    assert line["task_ids"] == ["sales", "stock", "returns", "tidy"]
    assert (line["file"], finding["file"]) == (f"{project}/dags/teams/eu.py", f"{project}/dags/common/factory.py")
    assert finding["line"] == 11
    assert set(project.rglob("*")) == before
    assert "common" not in sys.modules


def test_a_module_that_the_caller_has_imported_is_imported_afresh_and_left_alone(project, monkeypatch):
    monkeypatch.syspath_prepend(project / "plugins")
    monkeypatch.delitem(sys.modules, "shout", raising=False)
    monkeypatch.setattr(theirs := __import__("shout"), "quiet", str.upper)
    assert dagschool.review(project / "dags").dags[0]["task_ids"][0] == "sales"
    assert sys.modules.pop("shout") is theirs


def test_a_template_is_found_beside_a_file_in_a_subfolder(write):
    source = DAG.format("d") + '    BashOperator(task_id="b", bash_command="run.sh")\n'
    head = "import helper\nfrom airflow.providers.standard.operators.bash import BashOperator\n"
    root = write({"dags/helper.py": "", "dags/team/d.py": head + source, "dags/team/run.sh": "echo {{ ds }}"})
    assert dagschool.run(root / "dags/team/d.py").runs[0].state == "success"


def test_airflowignore_holds_globs_on_airflow_3_and_regular_expressions_on_2(write):
    names = ["a.py", "a_old.py", "keep_old.py", "drafts/b.py", "team/drafts/c.py", "team/d.py", "team/e.py", "d.py"]
    ignored = {
        ".airflowignore": "\ufeff*_old.py  # retired\r\n!keep_old.py\r\n\r\n/drafts/\r\n",
        "team/.airflowignore": "d.py",
    }
    root = write({name: DAG.format("d") for name in names} | ignored | {"notes.py": "no mention of either"})
    assert sorted(Project.of_path(root).files) == ["a.py", "d.py", "keep_old.py", "team/drafts/c.py", "team/e.py"]
    write({".airflowignore": "_old\n^drafts"})
    assert sorted(Project.of_path(root, AIRFLOW_2).files) == ["a.py", "d.py", "team/drafts/c.py", "team/e.py"]


@pytest.mark.parametrize(
    ("top_level", "words"),
    [
        ("1 / 0", "Line 1: ZeroDivisionError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("import os; os._exit(1)", "SystemExit"),
        ("import helper", "In helper.py, line 2: ZeroDivisionError"),
        ("while True: pass", "still running"),
        ("import threading; threading.Event().wait()", "still running"),
        ("import time; time.sleep(3600)", "sleeps for 3,600 seconds"),
    ],
)
def test_a_file_that_raises_exits_or_hangs_is_reported_and_the_rest_go_on(write, monkeypatch, top_level, words):
    files = {"a.py": f"{top_level}\n{DAG.format('a')}", "helper.py": "\n1 / 0"}
    root = write(files)
    if "still" in words:
        limits = iter([0.2])
        monkeypatch.setattr(loader, "MAX_IMPORT_SECONDS", 0)
        monkeypatch.setattr(loader, "time_limit", lambda _, limit=loader.time_limit: limit(next(limits, 60)))
    report = dagschool.review(write({"b.py": DAG.format("b")}))
    assert [(line["file"], words in line["error"]) for line in report.errors] == [(f"{root}/a.py", True)]
    assert ([line["dag_id"] for line in report.dags], report.ok) == (["b"], False)


def test_a_dag_that_another_file_imports_is_listed_once(write):
    root = write({"a.py": DAG.format("a"), "b.py": "import a\n" + DAG.format("b")})
    assert [line["dag_id"] for line in dagschool.review(root).dags] == ["a", "b"]
    assert list(dagschool.run(root).dags) == ["a", "b"]


def test_a_folder_past_the_limit_or_with_no_dag_is_refused(write, monkeypatch):
    assert "no DAG file" in dagschool.review(write({"a.txt": ""})).errors[0]["error"]
    monkeypatch.setattr(folders, "MAX_DAG_FILES", 2)
    root = write({f"{name}.py": DAG.format(name) for name in "abc"})
    assert "at most 2 DAG files" in dagschool.review(root).errors[0]["error"]


def test_a_path_on_the_server_leads_to_the_projects_own_file(write):
    loop = 'for name in open("/opt/airflow/dags/names.txt").read().split(): EmptyOperator(task_id=name)'
    root = write({"dags/a.py": f"{DAG.format('a')}    {loop}", "dags/names.txt": "x y"})
    assert dagschool.review(root / "dags").dags[0]["task_ids"] == ["work", "x", "y"]


def test_a_project_can_import_itself_by_the_name_that_it_is_deployed_under(write):
    source = "from deployed.lib.names import NAME\n" + DAG.replace('"{}"', "NAME")
    root = write({"checkout/flows/a.py": source, "checkout/lib/names.py": 'NAME = "found"'})
    assert dagschool.review(root / "checkout").dags[0]["dag_id"] == "found"
