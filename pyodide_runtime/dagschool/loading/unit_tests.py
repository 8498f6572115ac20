"""Runs a file of tests against a DAG file, as pytest would, with the little of pytest that the course teaches."""

import inspect
import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from dagschool.errors import Abort, Refusal
from dagschool.loading.imports import NotInDagschool, activated
from dagschool.loading.loader import load
from dagschool.loading.output import CappedOutput, capturing
from dagschool.loading.project import Project
from dagschool.loading.tracebacks import describe
from dagschool.sdk.environment import current
from dagschool.sdk.unsupported import unsupported

FILENAME = "test_dag.py"
IMPORT = "The test file"
"""Stands for a test's name when the file itself raises."""


class Result(NamedTuple):
    name: str
    error: str | None = None  # None if it passed
    line: int | None = None

    def __str__(self) -> str:
        place = f", line {self.line}" if self.line else ""
        return f"FAILED {self.name}{place}: {self.error}" if self.error else f"PASSED {self.name}"


def run_tests(tests: str, module: str, source: str, output: CappedOutput | None = None) -> list[Result]:
    """The tests import `source` under the name `module`. Each call loads both afresh."""
    file = load(Project.of_text(source)).files[0]
    for loaded in file.dags.values():  # In a cell it does nothing, but a test would trust its result.
        vars(loaded.dag)["test"] = lambda *_, **__: unsupported("dag.test() in a test")
    environment = file.environment
    environment.modules |= {module: environment.modules[environment.module_name], "pytest": _Pytest("pytest")}
    # Under the DAG file's name, the tests get the same look-alike of Airflow as it does.
    namespace: dict[str, Any] = {"__name__": environment.module_name}
    tests = tests.removeprefix("\ufeff")
    with activated(environment), capturing(output or CappedOutput(0)):
        imported = _attempt(IMPORT, lambda: exec(compile(tests, FILENAME, "exec", dont_inherit=True), namespace))
        if imported.error:
            return [imported]
        results = [_attempt(name, test) for name, test in list(_collect(namespace))]
    if not results:
        raise Refusal("There are no tests. Write a function whose name starts with `test_`.")
    return results


def _attempt(name: str, call: Callable[[], object]) -> Result:
    result = Result(name)
    try:
        call()
    except Abort:
        raise
    except BaseException as error:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
        line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
        if isinstance(error, Refusal | NotInDagschool):  # It might have passed on Airflow.
            raise Refusal(str(error), line) from None
        result = Result(name, describe(error), line)
    if caught := current().refusal:
        raise Refusal(str(caught))
    return result


def _collect(namespace: dict[str, Any]) -> Iterator[tuple[str, Callable[[], object]]]:
    for name, test in namespace.items():
        if name.startswith("Test") and inspect.isclass(test):
            raise Refusal(f"Dagschool does not run test classes. Write the tests of `{name}` as plain functions.")
        if not (name.startswith("test") and inspect.isfunction(test)):
            continue
        line = test.__code__.co_firstlineno
        if test.__code__.co_flags & (inspect.CO_COROUTINE | inspect.CO_GENERATOR | inspect.CO_ASYNC_GENERATOR):
            raise Refusal(f"Write `{name}` as a plain function, with no `async` and no `yield`.", line)
        cases = getattr(test, "cases", [{}])
        for number, arguments in enumerate(cases, 1):
            try:
                inspect.signature(test).bind(**arguments)
            except TypeError as error:
                raise Refusal(f"`{name}` cannot be called: {error}. Dagschool has no pytest fixtures.", line) from None
            yield f"{name}[{number}]" if len(cases) > 1 else name, partial(test, **arguments)


class Failed(BaseException):
    """As in pytest, `except Exception` does not catch it."""


@contextmanager
def _raises(expected: type[BaseException], *, match: str = "") -> Iterator[SimpleNamespace]:
    caught = SimpleNamespace()
    try:
        yield caught
    except (Abort, Refusal):
        raise
    except expected as error:
        caught.value, caught.type = error, type(error)
        if not re.search(match, str(error)):
            raise AssertionError(f"The message {str(error)!r} does not match {match!r}.") from None
    else:
        raise Failed(f"It did not raise {getattr(expected, '__name__', 'any of those exceptions')}.")


def _fail(reason: str = "") -> None:
    raise Failed(reason)


def _parametrize(names: str | Sequence[str], rows: Iterable[Any], ids: object = None) -> Callable[[Any], Any]:
    keys = names.replace(",", " ").split() if isinstance(names, str) else names
    is_bare = isinstance(names, str) and len(keys) == 1
    cases = [dict(zip(keys, [row] if is_bare else row, strict=True)) for row in rows]

    def decorate(test: Any) -> Any:
        test.cases = [earlier | case for earlier in getattr(test, "cases", [{}]) for case in cases]
        return test

    return decorate


class _Pytest(ModuleType):
    """Serves as `pytest` and as `pytest.mark`."""

    def __getattr__(self, name: str) -> Any:
        offered = {"pytest.raises": _raises, "pytest.fail": _fail, "pytest.mark.parametrize": _parametrize}
        if name.startswith("__"):
            raise AttributeError(name)
        if (path := f"{self.__name__}.{name}") == "pytest.mark":
            return _Pytest(path)
        if path not in offered:
            raise Refusal(f"Dagschool does not have {path}. It has {', '.join(offered)}.")
        return offered[path]
