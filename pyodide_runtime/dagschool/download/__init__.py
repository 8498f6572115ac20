"""A DAG file as a zipped folder that runs on real Airflow. `folder/` holds the files that every download has."""

import io
import json
import re
from importlib.resources import files
from string import Template
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from dagschool.download.left_behind import left_behind
from dagschool.download.setup import setup, warehouse_script
from dagschool.protocol.scenario import Scenario
from dagschool.simulation import simulate


class Folder(NamedTuple):
    name: str
    files: dict[str, str]
    left_behind: list[str]

    def zipped(self) -> bytes:
        buffer = io.BytesIO()
        with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
            for path, text in self.files.items():
                archive.writestr(f"{self.name}/{path}", text)
        return buffer.getvalue()


def make_folder(source: str, scenario: Scenario) -> Folder:
    simulation = simulate(source, scenario | {"airflow2": False})
    name = re.sub(r"\W", "_", simulation.dag_id, flags=re.ASCII)  # It stands in a path and in a shell command.
    lost, given = left_behind(simulation, scenario), files(__name__) / "folder"
    readme = Template((given / "README.md").read_text("utf-8"))
    contents = {
        "README.md": readme.substitute(name=name, left_behind="".join(f"\n- {each}" for each in lost)),
        "start.py": (given / "start.py").read_text("utf-8"),
        "setup.json": json.dumps(setup(simulation, source), indent=2) + "\n",
        "warehouse.sql": warehouse_script(simulation),
        f"dags/{name}.py": source,
    }
    return Folder(name, contents, lost)
