"""Fills in an operator's template fields: Jinja templates, and references to outputs and params."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dagschool.sdk.abstract_operator import AbstractOperator
from dagschool.sdk.dag import DAG
from dagschool.sdk.environment import Environment
from dagschool.sdk.resolving import Resolvable
from dagschool.sdk.types import Context

if TYPE_CHECKING:
    import jinja2

DATE_FORMATS: dict[str, Callable[[Any], str]] = {
    "ds": lambda moment: moment.strftime("%Y-%m-%d"),
    "ds_nodash": lambda moment: moment.strftime("%Y%m%d"),
    "ts": lambda moment: moment.isoformat(),
    "ts_nodash": lambda moment: moment.strftime("%Y%m%dT%H%M%S"),
    "ts_nodash_with_tz": lambda moment: moment.isoformat().replace("-", "").replace(":", ""),
}


class Templater:
    def __init__(self, environment: Environment, task: AbstractOperator, context: Context) -> None:
        self._environment, self._task, self._context = environment, task, context

    def render_fields(self, owner: Any) -> None:
        fields = owner.template_fields
        for field in [fields] if isinstance(fields, str) else fields:
            if value := getattr(owner, field):
                setattr(owner, field, self.render(value))

    def render(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._render_text(value)
        if isinstance(value, Resolvable):
            return value.resolve(self._context)
        if isinstance(value, dict):
            return {key: self.render(item) for key, item in value.items()}
        if type(value) in (list, tuple, set):
            return type(value)(self.render(item) for item in value)
        if hasattr(type(value), "template_fields") and not hasattr(value, "task_id"):
            self.render_fields(value := copy(value))
        return value

    def _render_text(self, text: str) -> Any:
        task = self._task
        native = task.render_template_as_native_obj
        native = task.dag.render_template_as_native_obj if native is None else native
        is_file = text.endswith(tuple(task.template_ext))
        if not (is_file or native or task.dag.jinja_environment_kwargs or "{" in text or "\r" in text):
            return text.removesuffix("\n")  # all that Jinja would do, without the wait for loading it
        environment = _environment(task.dag, native, self._environment.folder)
        try:
            template = environment.get_template(text) if is_file else _compiled(environment, text)
        except OSError as error:  # as Jinja's TemplateNotFound is
            return self._environment.policy.missing_template(error, text, task)
        # Rendering from the mapping itself leaves unread values unmade.
        scope = template.new_context(ChainMap(self._context, template.globals), shared=True)  # type: ignore[arg-type]
        return environment.concat(template.root_render_func(scope))


@lru_cache(maxsize=512)
def _compiled(environment: jinja2.Environment, text: str) -> jinja2.Template:
    return environment.from_string(text)


def template_folders(dag: DAG, folder: Path | None) -> list[str]:
    """Where template files are looked for: the DAG file's folder first."""
    searched = dag.template_searchpath or ()
    return [*([str(folder)] if folder else []), *([searched] if isinstance(searched, str) else searched)]


def _environment(dag: DAG, native: bool, folder: Path | None) -> jinja2.Environment:
    custom = dag.user_defined_macros or dag.user_defined_filters or dag.jinja_environment_kwargs
    if not (custom or dag.template_searchpath or dag.template_undefined):
        return _shared_environment(native, folder and str(folder))
    undefined = {"undefined": dag.template_undefined} if dag.template_undefined else {}
    environment = _new_environment(
        native, template_folders(dag, folder), **undefined, **dag.jinja_environment_kwargs or {}
    )
    environment.globals.update(dag.user_defined_macros or {})
    environment.filters.update(dag.user_defined_filters or {})
    return environment


@cache
def _shared_environment(native: bool, folder: str | None) -> jinja2.Environment:
    """Kept between scenarios, so that a check compiles each template once."""
    return _new_environment(native, [folder] if folder else [])


def _new_environment(native: bool, paths: list[str], **options: Any) -> jinja2.Environment:
    from jinja2 import FileSystemLoader, StrictUndefined
    from jinja2.nativetypes import NativeEnvironment
    from jinja2.sandbox import SandboxedEnvironment

    defaults = {"undefined": StrictUndefined, "extensions": ["jinja2.ext.do"], "loader": FileSystemLoader(paths)}
    environment = (NativeEnvironment if native else SandboxedEnvironment)(**defaults | options)  # type: ignore[arg-type]
    for name, form in DATE_FORMATS.items():
        environment.filters[name] = lambda moment, form=form: None if moment is None else form(moment)
    return environment
