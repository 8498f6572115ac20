"""All that knows MkDocs: adds the lessons and the bundle to the site, and makes the navigation from the files."""

import re
from itertools import groupby
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation as SiteNavigation
from mkdocs.structure.pages import Page

from dagschool.errors import Refusal
from dagschool_tools.bundling import bundle
from dagschool_tools.bundling.cache import digest
from dagschool_tools.notebooks import jupyterlite
from dagschool_tools.offline.listing import write_listing
from dagschool_tools.pages import search
from dagschool_tools.pages.course import Lesson, Source, lessons
from dagschool_tools.pages.drawings import with_drawings
from dagschool_tools.pages.times import with_times

Navigation = list[Any]


def on_files(files: Files, config: MkDocsConfig) -> Files:
    course = lessons(Path(config.docs_dir).parent / "lessons")
    for lesson in course:
        files.append(File.generated(config, f"lessons/{lesson.id}.md", abs_src_path=str(lesson.path)))
    config.extra["app"] = app = bundle()
    for name, path in (app.files | jupyterlite(course, app.pyodide)).items():
        files.append(File.generated(config, name, abs_src_path=str(path)))
    config.nav = _navigation(Path(config.docs_dir), course, config.extra["tabs"])
    config.extra["course"] = [
        {"id": each.id, "title": each.title, "part": each.part, "exercises": each.exercises} for each in course
    ]
    config.extra["build"] = digest([app.script, app.runtime_script, app.stylesheet, str(config.extra["course"])])
    return files


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    config.mdx_configs["dagschool_tools.pages.extension"] = {"path": page.file.src_uri}
    if page.file.src_uri.startswith("lessons/"):
        page.meta["search"] = {"boost": search.LESSON_BOOST}
    # Blank lines in place of the front matter, so that a refusal gives the line in the file.
    return "\n" * (page.file.content_string.count("\n") - markdown.count("\n")) + with_times(markdown)


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    # MkDocs does not look inside blocks for anchors, and would refuse a link to an exercise.
    page.present_anchor_ids = {*(page.present_anchor_ids or ()), *re.findall(r' id="(exercise-[^"]+)"', html)}
    return with_drawings(html)


def on_page_context(context: object, page: Page, config: MkDocsConfig, nav: SiteNavigation) -> None:
    index: Any = config.plugins["material/search"]
    for lesson in config.extra["course"]:
        if page.file.src_uri == f"lessons/{lesson['id']}.md":
            index.search_index.entries += search.exercise_entries(page.url, lesson["exercises"])


def on_post_build(config: MkDocsConfig) -> None:
    search.fix_word_keys(Path(config.site_dir))
    write_listing(Path(config.site_dir))


def on_build_error(error: Exception) -> None:
    if isinstance(error, Refusal):
        raise Abort(str(error))


def _navigation(docs: Path, course: list[Lesson], order: list[str]) -> Navigation:
    tabs: dict[str, object] = {path.stem: _entry(path, docs) for path in sorted(docs.iterdir()) if _has_pages(path)}
    parts = groupby(course, key=lambda lesson: lesson.part)
    if course:
        tabs["lessons"] = {"Lessons": [{part: [f"lessons/{each.id}.md" for each in group]} for part, group in parts]}
    if "index" in tabs:
        tabs["index"] = {"Home": "index.md"}
    return [tabs[name] for name in dict.fromkeys([*order, *tabs]) if name in tabs]


def _entry(path: Path, docs: Path) -> str | dict[str, Navigation]:
    if path.is_file():
        return path.relative_to(docs).as_posix()
    pages = sorted(path.glob("*.md"), key=lambda page: Source(page).rank)
    folders = [folder for folder in sorted(path.iterdir()) if folder.is_dir() and _has_pages(folder)]
    return {path.name.replace("-", " ").capitalize(): [_entry(child, docs) for child in pages + folders]}


def _has_pages(path: Path) -> bool:
    return path.suffix == ".md" or any(path.rglob("*.md"))
