"""Fills in an operator's template fields: Jinja templates, and references to outputs and params."""

from __future__ import annotations

from collections import ChainMap
from copy import copy
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from dagschool.sdk import guest
from dagschool.sdk.running.context import DATE_FORMATS, Context
from dagschool.sdk.running.resolving import Resolvable

if TYPE_CHECKING:
    import jinja2

    from dagschool.sdk.dag import DAG
    from dagschool.sdk.operator import BaseOperator


def render_fields(owner: Any, task: BaseOperator, context: Context) -> None:
    fields = owner.template_fields
    for field in [fields] if isinstance(fields, str) else fields:
        if value := getattr(owner, field):
            setattr(owner, field, render(value, task, context))


def render(value: Any, task: BaseOperator, context: Context) -> Any:
    if isinstance(value, str):
        return _render_text(value, task, context)
    if isinstance(value, Resolvable):
        return value.resolve(context)
    if isinstance(value, dict):
        return {key: render(item, task, context) for key, item in value.items()}
    if type(value) in (list, tuple, set):
        return type(value)(render(item, task, context) for item in value)
    if hasattr(type(value), "template_fields") and not hasattr(value, "task_id"):
        render_fields(value := copy(value), task, context)
    return value


def _render_text(text: str, task: BaseOperator, context: Context) -> Any:
    native = task.render_template_as_native_obj
    native = task.dag.render_template_as_native_obj if native is None else native
    is_file = text.endswith(tuple(task.template_ext))
    if not (is_file or native or task.dag.jinja_environment_kwargs or "{" in text or "\r" in text):
        return text.removesuffix("\n")  # all that Jinja would do, without the wait for loading it
    environment = _environment(task.dag, native)
    try:
        template = environment.get_template(text) if is_file else _compiled(environment, text)
    except OSError:  # as Jinja's TemplateNotFound is
        if not (here := guest.current()).lenient:
            raise
        here.note(f"The file {text} is not here, so it is taken to do nothing.", task.source_line, kind="stand_in")
        return "-- a stand-in"
    # Rendering from the mapping itself leaves unread values unmade.
    scope = template.new_context(ChainMap(context, template.globals), shared=True)  # type: ignore[arg-type]
    return environment.concat(template.root_render_func(scope))


@lru_cache(maxsize=512)
def _compiled(environment: jinja2.Environment, text: str) -> jinja2.Template:
    return environment.from_string(text)


def _environment(dag: DAG, native: bool) -> jinja2.Environment:
    folder = guest.current().folder
    custom = dag.user_defined_macros or dag.user_defined_filters or dag.jinja_environment_kwargs
    if not (custom or dag.template_searchpath or dag.template_undefined):
        return _shared_environment(native, folder and str(folder))
    searched = dag.template_searchpath or ()
    paths = [*([str(folder)] if folder else []), *([searched] if isinstance(searched, str) else searched)]
    undefined = {"undefined": dag.template_undefined} if dag.template_undefined else {}
    environment = _new_environment(native, paths, **undefined, **dag.jinja_environment_kwargs or {})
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
