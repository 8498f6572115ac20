"""Looks for the smallest situation in which an answer breaks one of an exercise's rules."""

from collections.abc import Iterator
from functools import partial

from dagschool.grading import beliefs
from dagschool.grading.expectations import Comparison, Finding, findings
from dagschool.grading.outcome import Outcome
from dagschool.grading.player import Player, key
from dagschool.grading.situations import Situation, situations
from dagschool.grading.verdict import Json, Verdict


class Search:
    def __init__(self, check: Json, answer: Player, solution: Player) -> None:
        self._check = check
        self.answer, self.solution = answer, solution
        self.visited: dict[str, Situation] = {}

    def counterexample(self) -> Verdict | None:
        trials = [(situation, rule) for rule in self._check["must"] for situation in situations(self._check, rule)]
        for situation, rule in sorted(trials, key=lambda trial: len(trial[0].mishaps)):
            for comparison in self.comparisons(situation, rule.get("run")):
                if finding := next(findings(rule, comparison), None):
                    verdict = self.report(situation, comparison.actual, finding, rule["should"])
                    if "belief" in rule:
                        verdict["belief"] = beliefs.describe(rule["belief"])
                    return verdict
        return None

    def comparisons(self, situation: Situation, run: str | None = None) -> Iterator[Comparison]:
        """One for each way in which the answer can end, provided that every mishap comes to pass."""
        for mishap in situation.mishaps:
            smaller = self.answer.remembered(situation.without(mishap).scenario)
            if smaller and not any(outcome.ever_tried(mishap.task_id) for outcome in smaller):
                return
        scenario = situation.scenario
        self.visited.setdefault(key(scenario), situation)
        for outcome in self.answer.outcomes(scenario):
            if all(outcome.ever_tried(mishap.task_id) for mishap in situation.mishaps):
                yield Comparison(outcome, partial(self.solution.outcomes, scenario), run)

    def report(self, situation: Situation, outcome: Outcome, finding: Finding, should: str) -> Verdict:
        """A failing verdict: the situation, what happened, what should have, and the run to replay."""
        usual = outcome is self.answer.outcomes(situation.scenario)[0]
        opening = situation.describe() if usual else situation.describe("tasks finish in an unlucky order")
        where = f"in {outcome.name(finding.run)}" if finding.run is not None and len(outcome.runs) > 1 else ""
        story = ", ".join(filter(None, [opening, where, finding.what]))
        surprises = outcome.errors().items() - self.solution.outcomes(situation.scenario)[0].errors().items()
        sentences = [f"{story[0].upper()}{story[1:]}.", should]
        sentences += [f"Note that `{task_id}` raised `{error}`." for task_id, error in sorted(surprises)[:1]]
        run = max(len(outcome.runs) - 1, 0) if finding.run is None else finding.run
        replay = {"dag": outcome.view, "run": run, "tasks": list(finding.tasks)}
        verdict = Verdict(verdict="fail", message=" ".join(sentences), replay=replay)
        if finding.rows:
            verdict["rows"] = finding.rows
        return verdict
