"""Looks for the smallest situation in which an answer breaks one of an exercise's rules."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import islice, zip_longest
from typing import NamedTuple

from dagschool.errors import Refusal
from dagschool.grading import beliefs
from dagschool.grading.expectations import Comparison, Finding, findings
from dagschool.grading.outcome import Outcome
from dagschool.grading.runner import Runner, key
from dagschool.grading.situations import Situation, generated_situations, situations
from dagschool.grading.verdict import Json, Verdict
from dagschool.protocol.exercises import VerdictReplay

MAX_SHRINK_ATTEMPTS = 50
VIOLATIONS_COMPARED = 5


class Violation(NamedTuple):
    situation: Situation
    rule: Json
    outcome: Outcome
    finding: Finding


class Search:
    def __init__(self, check: Json, answer: Runner, solution: Runner) -> None:
        self._check = check
        self.answer, self.solution = answer, solution
        self.visited: dict[str, Situation] = {}

    def counterexample(self) -> Verdict | None:
        violation = next(self._violations(), None)
        return violation and self.report(self._shrink(violation))

    def behaves_like(self, source: str) -> bool:
        """Whether another answer breaks the same rules in the same situations, and in the same way."""
        if source == self.answer.source:
            return True
        other = Search(self._check, Runner(source, races=self.answer.races), self.solution)
        other._generated = self._generated
        ours, theirs = (((v.situation, v.rule, v.finding) for v in each._violations()) for each in (self, other))
        try:
            return all(a == b for a, b in islice(zip_longest(ours, theirs), VIOLATIONS_COMPARED))
        except Refusal:  # One of the two does not load, or not in every situation.
            return False

    def _violations(self) -> Iterator[Violation]:
        written = [(situation, rule) for rule in self._check["must"] for situation in situations(self._check, rule)]
        yield from filter(None, (self._violation(*trial) for trial in sorted(written, key=lambda t: len(t[0].faults))))
        yield from filter(None, (self._violation(*trial) for trial in self._generated))

    @cached_property
    def _generated(self) -> list[tuple[Situation, Json]]:
        return list(generated_situations(self._check, self.solution.load))

    def _violation(self, situation: Situation, rule: Json) -> Violation | None:
        for comparison in self.comparisons(situation, rule.get("dag"), rule.get("run")):
            if finding := next(findings(rule, comparison), None):
                return Violation(situation, rule, comparison.actual, finding)
        return None

    def _shrink(self, violation: Violation) -> Violation:
        candidates = _smaller(violation)
        for _ in range(MAX_SHRINK_ATTEMPTS):
            if (situation := next(candidates, None)) is None:
                break
            if found := self._violation(situation, violation.rule):
                violation, candidates = found, _smaller(found)
        return violation

    def comparisons(self, situation: Situation, dag: str | None = None, run: str | None = None) -> Iterator[Comparison]:
        """One for each way in which the answer can end, provided that every fault happens."""
        for fault in situation.faults:
            smaller = self.answer.remembered(situation.without(fault).scenario)
            if smaller and not any(outcome.ever_tried(fault.task_id) for outcome in smaller):
                return
        scenario = situation.scenario
        self.visited.setdefault(key(scenario), situation)
        solutions = partial(self.solution.outcomes, scenario, dag)
        faulty = [fault.task_id.removeprefix(f"{dag}/") for fault in situation.faults]
        for outcome in self.answer.outcomes(scenario, dag):
            if all(outcome.ever_tried(fault.task_id) for fault in situation.faults):
                yield Comparison(outcome, solutions, lambda: self._without_faults(situation, dag), faulty, run)

    def _without_faults(self, situation: Situation, dag: str | None) -> Outcome:
        return self.answer.outcomes(situation._replace(faults=()).scenario, dag)[0]

    def report(self, violation: Violation) -> Verdict:
        """A failing verdict: the situation, what happened, what should have, and the run to replay."""
        situation, rule, outcome, finding = violation
        opening = situation.describe(*([] if outcome.is_usual else ["tasks finish in an unlucky order"]))
        where = f"in {outcome.name(finding.run)}" if finding.run is not None and len(outcome.runs) > 1 else ""
        whose = f"in the DAG `{outcome.dag_id}`" if outcome.has_other_dags and finding.run is not None else ""
        story = ", ".join(filter(None, [opening, whose, where, finding.what]))
        expected_errors = self.solution.outcomes(situation.scenario, rule.get("dag"))[0].errors()
        errors = sorted(error for error in outcome.errors().items() if error[0] not in expected_errors)
        sentences = [f"{story[0].upper()}{story[1:]}.", rule["should"]]
        sentences += [f"Note that `{task_id}` raised `{error}`." for task_id, error in errors[:1]]
        run = max(len(outcome.runs) - 1, 0) if finding.run is None else finding.run
        replay: VerdictReplay = {"dag": outcome.view, "run": run, "tasks": list(finding.tasks)}
        verdict = Verdict(verdict="fail", message=" ".join(sentences), replay=replay)
        if finding.rows:
            verdict["rows"] = finding.rows
        if "belief" in rule and not errors:
            verdict["belief"] = beliefs.describe(rule["belief"])
        return verdict


def _smaller(violation: Violation) -> Iterator[Situation]:
    """The written cases need no shrinking, as they are tried from the smallest up."""
    situation = violation.situation
    if not isinstance(situation.case, str):
        if "when" not in violation.rule:
            yield from map(situation.without, situation.faults)
        yield from (situation._replace(case=example) for example in situation.case.smaller())
