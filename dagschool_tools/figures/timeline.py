"""The `timeline` block."""

from html import escape

from dagschool.service import Json, ask
from dagschool.service.timeline import SETTINGS
from dagschool_tools.figures.options import scenarios, some_of
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component

USUAL_CONTROLS = ["schedule", "timezone", "timetable", "catchup"]


def render(block: Block, page: Page) -> str:
    props = _of_scenarios(block) if block.body else _of_settings(block)
    runs = "".join(
        f"<li>{escape(run['covers'])}, {escape(run['when'])}</li>" for run in props["presets"][0]["view"]["runs"]
    )
    return component("timeline", props, f'<ul class="picture-placeholder">{runs}</ul>', {"data-diagram": ""})


def _of_scenarios(block: Block) -> Json:
    block.allow("scenarios", "timezone")
    request = {"source": block.body, "timezone": block.options.get("timezone", "UTC")}
    presets = [
        {"title": title, "view": ask("timeline", request | {"scenario": scenario})}
        for title, scenario in scenarios(block).items()
    ]
    return {"presets": presets, "settings": None, "controls": []}


def _of_settings(block: Block) -> Json:
    block.allow("controls", *SETTINGS)
    settings = {key: block.options.get(key, default) for key, default in SETTINGS.items()}
    controls = some_of(block, "controls", [*USUAL_CONTROLS, "start_date", "unpaused"], USUAL_CONTROLS)
    return {"presets": [{"title": "", "view": ask("timeline", settings)}], "settings": settings, "controls": controls}
