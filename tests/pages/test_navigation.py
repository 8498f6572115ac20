import re
from pathlib import Path

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from dagschool.errors import Refusal
from dagschool_tools.pages.course import lessons

FILES = {
    "docs/index.md": "# Welcome",
    "docs/manual/a.md": "---\norder: 2\n---\n# Second page",
    "docs/manual/b.md": "---\norder: 1\n---\n# First page",
    "lessons/parts.yml": "zebra: Opening part\nempty: Unwritten\napple: Closing part",
    "lessons/apple/end.md": "# The end",
    "lessons/zebra/alpha.md": "---\norder: 10\n---\n# Later",
    "lessons/zebra/omega.md": "\ufeff---\r\norder: 2\r\n---\r\n# The `now()` trap\r\n",
}


@pytest.fixture
def project(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
    return tmp_path


def build_site(project):
    settings = {"docs_dir": str(project / "docs"), "site_dir": str(project / "site"), "strict": True}
    build(load_config(str(Path(__file__).parents[2] / "mkdocs.yml"), **settings))


def test_lessons_come_in_the_order_of_their_parts_and_their_front_matter(project):
    assert [(lesson.id, lesson.part, lesson.title) for lesson in lessons(project / "lessons")] == [
        ("zebra/omega", "Opening part", "The now() trap"),
        ("zebra/alpha", "Opening part", "Later"),
        ("apple/end", "Closing part", "The end"),
    ]


def test_a_lesson_outside_every_part_is_refused(project):
    (project / "lessons/stray.md").write_text("# Lost")
    with pytest.raises(Refusal, match=r"stray\.md is in no part"):
        lessons(project / "lessons")


def test_the_navigation_comes_from_the_files(project):
    build_site(project)
    home = (project / "site/index.html").read_text(encoding="utf-8")
    links = re.findall(r'<a href="([\w/]+)" class="md-nav__link', home)
    assert links == ["lessons/zebra/omega/", "lessons/zebra/alpha/", "lessons/apple/end/", "manual/b/", "manual/a/"]
    assert "Unwritten" not in home


def test_the_build_names_the_line_of_a_bad_block_in_the_file(project):
    (project / "lessons/apple/end.md").write_text("---\norder: 1\n---\n\n# The end\n\n::: progress bar\n")
    with pytest.raises(Abort) as stopped:
        build_site(project)
    assert stopped.value.message.startswith("lessons/apple/end.md:7: Follow")


def test_a_link_may_point_to_an_exercise_on_a_page_that_has_it(project):
    (project / "docs/index.md").write_text("# Welcome\n\n[Try it](lessons/apple/end.md#exercise-why-no-log)\n")
    (project / "lessons/apple/end.md").write_text("# The end\n\n::: exercise why-no-log\n")
    build_site(project)
    (project / "lessons/apple/end.md").write_text("# The end\n")
    with pytest.raises(Abort):
        build_site(project)
