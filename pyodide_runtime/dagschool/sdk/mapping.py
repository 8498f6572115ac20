"""Mapped tasks: `partial`, `expand` and `expand_kwargs`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from dagschool.sdk.abstract_operator import (
    COMMON_ARGUMENTS,
    SETTINGS,
    AbstractOperator,
    inherited_defaults,
    parameters_of,
)
from dagschool.sdk.arguments import check_arguments, with_new_names
from dagschool.sdk.dependencies import connect
from dagschool.sdk.environment import current
from dagschool.sdk.expand_input import ExpandInput, KeywordInput
from dagschool.sdk.resolving import Literal
from dagschool.sdk.unsupported import unsupported_attributes
from dagschool.sdk.xcom_arg import producers


class Partial:
    """An operator's fixed arguments, waiting for those to map over."""

    def __init__(self, operator_class: type[AbstractOperator], arguments: dict[str, Any]) -> None:
        self._class, self._arguments = operator_class, with_new_names(arguments)
        self._check_names("partial", self._arguments)

    def expand(self, **lists: Any) -> MappedOperator:
        self._check_names("expand", lists)
        refuse_overlap(self._arguments, lists)
        if common := sorted(SETTINGS & lists.keys()):
            raise TypeError(f"{common[0]} is the same for every instance, so give it to partial() and not expand().")
        return MappedOperator(mapped_class=self._class, expand_input=ExpandInput(lists), fixed=self._arguments)

    def expand_kwargs(self, kwargs: Any, *, strict: bool = True) -> MappedOperator:
        return MappedOperator(
            mapped_class=self._class, expand_input=KeywordInput(kwargs, strict), fixed=self._arguments
        )

    def _check_names(self, method: str, arguments: Mapping[str, Any]) -> None:
        if not self._class.takes_any_argument:
            inits = (vars(base)["__init__"] for base in self._class.__mro__[:-1] if "__init__" in vars(base))
            known = SETTINGS.union(*map(parameters_of, inits))
            check_arguments(
                f"{self._class.__name__}.{method}()", current().policy.arguments(dict.fromkeys(arguments), known), known
            )


@unsupported_attributes(
    "MappedOperator", "iter_mapped_dependencies op_kwargs_expand_input partial_kwargs python_callable"
)
class MappedOperator(AbstractOperator):
    """Holds the task's place in the graph. Each instance builds the real operator when it runs."""

    is_mapped = True

    def __init__(
        self,
        *,
        mapped_class: type[AbstractOperator],
        expand_input: ExpandInput,
        fixed: dict[str, Any],
        into_op_kwargs: bool = False,
    ) -> None:
        self._class, self.expand_input, self._into_op_kwargs = mapped_class, expand_input, into_op_kwargs
        self.fixed = {**fixed, "default_args": inherited_defaults(fixed)}
        super().__init__(**{name: value for name, value in fixed.items() if name in COMMON_ARGUMENTS})
        if self.task_group and self.task_group.mapped_group:
            raise NotImplementedError("A task inside a mapped group cannot be mapped again. Map one or the other.")
        if self.trigger_rule == "always" and expand_input.sources and into_op_kwargs:
            raise ValueError("A task that is mapped over another's output cannot have the trigger rule 'always'.")
        if current().version.has_slas and self.sla:
            current().policy.reject(ValueError(f"A mapped task cannot have an SLA. Give {self.task_id} sla=None."))
        self.stand_in_behavior = mapped_class.stand_in_behavior
        connect(producers([expand_input.lists, [fixed.get(field) for field in mapped_class.template_fields]]), self)

    @property
    def operator_class(self) -> type[AbstractOperator]:
        return self._class

    @property
    def arguments(self) -> Mapping[str, Any]:
        return self.fixed

    def unmap(self, context: Mapping[str, Any]) -> AbstractOperator:
        mapped = self.expand_input.arguments(context)
        fixed = {name: value for name, value in self.fixed.items() if name not in ("dag", "task_group")}
        data = {name: value for name, value in mapped.items() if not self.expand_input.is_rendered(name, value)}
        if self.expand_input.strict:
            refuse_overlap(fixed["op_kwargs"] if self._into_op_kwargs else fixed, mapped)
        if self._into_op_kwargs:
            mapped = {"op_kwargs": fixed["op_kwargs"] | mapped | {name: Literal(value) for name, value in data.items()}}
        operator = self._class(**fixed | mapped)
        for name in (
            "task_id",
            "task_display_name",
            "_dag",
            "task_group",
            "params",
            "upstream_task_ids",
            "downstream_task_ids",
            "decorated_type",
        ):
            setattr(operator, name, getattr(self, name))
        if not self._into_op_kwargs:
            operator.template_fields = [field for field in operator.template_fields if field not in data]
        return operator


def refuse_overlap(fixed: Mapping[str, Any], mapped: Mapping[str, Any]) -> None:
    if both := sorted(fixed.keys() & mapped.keys()):
        raise TypeError(f"{both[0]!r} is given both to partial() and to expand(). Give it to one of them.")
