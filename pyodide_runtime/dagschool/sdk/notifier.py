"""`BaseNotifier`: a callback with template fields."""

from collections.abc import Sequence

from dagschool.sdk.logging_mixin import LoggingMixin
from dagschool.sdk.types import Context


class BaseNotifier(LoggingMixin):
    template_fields: Sequence[str] = ()

    def __call__(self, context: Context) -> None:
        context["ti"].render(self, context).notify(context)

    def notify(self, context: Context) -> None:
        raise NotImplementedError(f"{type(self).__name__} has no notify() method.")
