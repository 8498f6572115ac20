import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from dagschool_tools.bundling import cache


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")


def test_a_product_is_rebuilt_only_when_an_input_changes(tmp_path):
    source, builds = tmp_path / "source.txt", []
    for text in ("one", "one", "two", "one"):
        source.write_text(text)
        cache.cached("product", [source], lambda _: builds.append(source.read_text()))
    assert builds == ["one", "two"]


def test_a_failed_build_leaves_nothing_behind():
    with pytest.raises(ZeroDivisionError):
        cache.cached("product", [], lambda folder: (folder / "half").write_text("half") / 0)
    assert [path.name for path in cache.cached("product", [], lambda f: (f / "whole").touch()).iterdir()] == ["whole"]


def test_builds_may_race():
    together = threading.Barrier(4)

    def build(folder):
        (folder / "out").write_text("whole")
        together.wait()

    with ThreadPoolExecutor(4) as pool:
        folders = list(pool.map(lambda _: cache.cached("product", [], build), range(4)))
    assert {(folder / "out").read_text() for folder in folders} == {"whole"}
