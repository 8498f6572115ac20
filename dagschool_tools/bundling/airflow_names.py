"""What the editor suggests, read from the tables that the loader and the SDK check a file against."""

import inspect
import re
from pkgutil import resolve_name

from dagschool.engine.rules import RULES
from dagschool.loading.airflow_modules import CURRENT
from dagschool.sdk.abstract_operator import COMMON_ARGUMENTS
from dagschool.sdk.dag import DAG_ARGUMENTS
from dagschool.sdk.decorators import OPERATORS
from dagschool.sdk.groups import TaskGroup
from dagschool.sdk.operator import BaseOperator

# Second addresses of what `airflow.sdk` or a provider exports.
_INNER_MODULE = re.compile(r"\.(bases|definitions|execution_time|compat|models)\b")
# A decorator takes these from its function and from the call.
_FROM_THE_FUNCTION = {"python_callable", "op_args", "op_kwargs", "bash_command"}


def airflow_names() -> dict[str, object]:
    """The `AirflowNames` of `web/cells/completion.ts`."""
    exported = {name: resolve_name(home) for names in CURRENT.values() for name, home in names.items()}
    operators = {
        name: _arguments(each)
        for name, each in exported.items()
        if isinstance(each, type) and issubclass(each, BaseOperator)
    }
    decorators = {
        f"task.{name}": _arguments(resolve_name(f"dagschool.sdk.operators.{path}")) - _FROM_THE_FUNCTION
        for name, path in OPERATORS.items()
    }
    tasks = operators | decorators | {"task": decorators["task.python"]}
    others = dict.fromkeys(("DAG", "dag"), DAG_ARGUMENTS | {"dag_id"})
    others |= dict.fromkeys(("TaskGroup", "task_group"), frozenset(_arguments(TaskGroup)))
    return {
        "modules": [module for module in CURRENT if not _INNER_MODULE.search(module)],
        "exports": {module: [name for name in names if name[0] != "_"] for module, names in CURRENT.items()},
        "common": sorted(COMMON_ARGUMENTS),
        "tasks": {name: sorted(own - COMMON_ARGUMENTS) for name, own in tasks.items()},
        "others": {name: sorted(own) for name, own in others.items()},
        "rules": list(RULES),
    }


def _arguments(cls: type) -> set[str]:
    """The named arguments of the class and of its bases, to which it passes the rest."""
    inits = [vars(base)["__init__"] for base in cls.__mro__[:-1] if "__init__" in vars(base)]
    parameters = [each for init in inits for each in list(inspect.signature(init).parameters.values())[1:]]
    named = (inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
    return {each.name for each in parameters if each.kind in named and each.name[0] != "_"}
