"""Standard operators whose real work lies outside the simulation. They keep their place, rule and retries."""

from collections.abc import Collection, Mapping
from typing import Any

from dagschool.sdk.abstract_operator import COMMON_ARGUMENTS
from dagschool.sdk.operator import BaseOperator
from dagschool.sdk.operators.python import BranchPythonOperator, CallsPython, PythonOperator
from dagschool.sdk.types import Context


class StandIn(BaseOperator):
    """Accepts any argument, does nothing and succeeds."""

    stand_in_behavior = "it does nothing and succeeds"
    takes_any_argument = True
    template_fields: Collection[str] = ("own_arguments",)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{name: value for name, value in kwargs.items() if name in COMMON_ARGUMENTS})
        self.own_arguments = {name: value for name, value in kwargs.items() if name not in COMMON_ARGUMENTS}

    @property
    def arguments(self) -> Mapping[str, Any]:
        return self.own_arguments

    def __getattr__(self, name: str) -> Any:
        """A real operator keeps its arguments as attributes, and a subclass may read them."""
        if name not in vars(self).get("own_arguments", ()):
            raise AttributeError(f"The stand-in {type(self).__name__} has no attribute {name!r}.")
        return self.own_arguments[name]

    def execute(self, context: Context) -> None:
        pass


class ExternalTaskMarker(StandIn):
    pass


class _OutsideSensor(StandIn):
    task_kind = "sensor"
    stand_in_behavior = "it succeeds at its first poke"


class FileSensor(_OutsideSensor):
    pass


class BashSensor(_OutsideSensor):
    pass


class _Bash(BaseOperator):
    stand_in_behavior = "its command is rendered but not run, so it succeeds and returns nothing"

    def __init__(
        self,
        *,
        env: dict[str, str] | None = None,
        append_env: bool = False,
        output_encoding: str = "utf-8",
        skip_on_exit_code: object = 99,
        cwd: str | None = None,
        output_processor: object = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.env, self.cwd = env, cwd


class BashOperator(_Bash):
    template_fields: Collection[str] = ("bash_command", "env", "cwd")
    template_ext = (".sh", ".bash")

    def __init__(self, *, bash_command: str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.bash_command = bash_command

    def execute(self, context: Context) -> None:
        self.log.info("Would run: %s", self.bash_command)


class DecoratedBashOperator(_Bash, CallsPython):
    template_fields: Collection[str] = (*CallsPython.template_fields, "env", "cwd")

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def execute(self, context: Context) -> None:
        command = self.call(context)
        if not isinstance(command, str) or not command.strip():
            raise TypeError("A @task.bash function must return the command, as a string that is not empty.")
        self.log.info("Would run: %s", self.render_template(command, context))


class _OtherInterpreter(PythonOperator):
    stand_in_behavior = "its function runs here, and not in a Python of its own"
    takes_any_argument = True

    def __init__(self, **kwargs: Any) -> None:
        own = {"python_callable", "op_args", "op_kwargs", "templates_dict", "templates_exts"}
        super().__init__(**{name: value for name, value in kwargs.items() if name in COMMON_ARGUMENTS or name in own})


class PythonVirtualenvOperator(_OtherInterpreter):
    pass


class ExternalPythonOperator(_OtherInterpreter):
    pass


class BranchPythonVirtualenvOperator(_OtherInterpreter, BranchPythonOperator):
    pass


class BranchExternalPythonOperator(_OtherInterpreter, BranchPythonOperator):
    pass
