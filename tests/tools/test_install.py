"""Installs the committed project as a user would, from its git URL. That builds the wheel, and so the site."""

import json
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from urllib.request import urlopen

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_an_install_from_git_serves_the_whole_course(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    subprocess.run([tmp_path / "env/bin/pip", "install", "--quiet", f"git+{ROOT.as_uri()}"], check=True)
    for answer in ("repair-the-join/solution.py", "run-health/solution.sql"):
        check = [tmp_path / "env/bin/dagschool", "check", Path(answer).parent, ROOT / "exercises" / answer]
        subprocess.run(check, cwd=tmp_path, check=True)
    command = [tmp_path / "env/bin/dagschool", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            manifest = json.load(urlopen(f"{url}assets/dagschool/manifest.json"))
            for name, size in manifest["files"].items():
                assert len(urlopen(f"{url}assets/dagschool/{name}").read()) == size
            for wheel in json.load(urlopen(f"{url}lite/kernel/pyodide-lock.json"))["packages"].values():
                assert sha256(urlopen(f"{url}lite/kernel/{wheel['file_name']}").read()).hexdigest() == wheel["sha256"]
            assert json.load(urlopen(f"{url}lite/files/start-here.ipynb"))["cells"]
            assert f"{url}lessons/" in urlopen(f"{url}sitemap.xml").read().decode()
        finally:
            server.terminate()
