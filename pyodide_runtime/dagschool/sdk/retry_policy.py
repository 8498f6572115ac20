"""Retry policies: whether and when to retry, by the kind of error."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum
from typing import Any

from dagschool.sdk.environment import not_simulated


class RetryAction(Enum):
    RETRY = "retry"
    FAIL = "fail"
    DEFAULT = "default"
    RESCHEDULE = "reschedule"


@dataclass(frozen=True)
class RetryDecision:
    action: RetryAction = RetryAction.DEFAULT
    retry_delay: timedelta | None = None
    reason: str | None = None

    @classmethod
    def fail(cls, reason: str | None = None) -> RetryDecision:
        return cls(RetryAction.FAIL, None, reason)

    @classmethod
    def retry(cls, delay: timedelta | None = None, reason: str | None = None) -> RetryDecision:
        return cls(RetryAction.RETRY, delay, reason)

    @classmethod
    def reschedule(cls, *_: object, **__: object) -> RetryDecision:
        return cls(RetryAction.RESCHEDULE)

    @classmethod
    def default(cls) -> RetryDecision:
        return cls()


class RetryPolicy:
    def evaluate(self, exception: BaseException, try_number: int, max_tries: int, context: Any = None) -> RetryDecision:
        raise NotImplementedError


@dataclass
class RetryRule:
    exception: type[BaseException] | str | list[type[BaseException] | str]
    action: RetryAction = RetryAction.RETRY
    retry_delay: timedelta | None = None
    reason: str | None = None
    match_subclasses: bool = True
    max_reschedules: int | None = None
    reschedule_timeout: timedelta | None = None

    def matches(self, error: BaseException) -> bool:
        """A class that is given as a dotted path is known by its last part."""
        wanted = self.exception if isinstance(self.exception, list) else [self.exception]
        kinds = type(error).__mro__ if self.match_subclasses else [type(error)]
        names = {kind.__name__ for kind in kinds}
        return any(one.rpartition(".")[2] in names if isinstance(one, str) else one in kinds for one in wanted)


@dataclass
class ExceptionRetryPolicy(RetryPolicy):
    rules: Sequence[RetryRule]
    default: RetryAction = RetryAction.DEFAULT

    def evaluate(self, exception: BaseException, try_number: int, max_tries: int, context: Any = None) -> RetryDecision:
        matching = (RetryDecision(r.action, r.retry_delay, r.reason) for r in self.rules if r.matches(exception))
        return next(matching, RetryDecision(self.default))


def evaluate_policy(policy: RetryPolicy, error: BaseException, context: Any) -> RetryDecision:
    """A policy that itself fails leaves the usual retries in force."""
    ti = context["ti"]
    try:
        decision = policy.evaluate(exception=error, try_number=ti.try_number, max_tries=ti.max_tries, context=context)
    except Exception:
        return RetryDecision()
    if decision.action is RetryAction.RESCHEDULE:
        raise not_simulated("a retry policy that reschedules")
    return decision
