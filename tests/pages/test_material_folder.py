import re

from dagschool_tools.bundling.cache import files_under
from dagschool_tools.bundling.scripts import WEB


def test_only_one_folder_depends_on_material():
    """Elsewhere, write `.ds-article` for `.md-typeset`, and use the `--ds-` variables."""
    material = re.compile(r"\bmd-[a-z]|dataset\.md[A-Z]|__md_|document\$")
    found = [path.relative_to(WEB) for path in files_under(WEB) if material.search(path.read_text("utf-8"))]
    assert {path.parts[0] for path in found} == {"material"}, found
