"""What each of the 13 rules makes of some parents."""

from typing import Any

from dagschool.engine.explain import explain_rule
from dagschool.engine.rules import RULES, RUN, decide
from dagschool.engine.states import State
from dagschool.errors import Refusal
from dagschool.protocol.dags import RulesReply, RulesRequest, RuleVerdict


def answer(request: RulesRequest) -> RulesReply:
    parents = {chr(ord("A") + number): State(state) for number, state in enumerate(request["parents"])}
    if not 1 <= len(parents) <= 26:
        raise Refusal("Give the states of 1 to 26 parents. A task with no parents runs whatever its rule is.")
    verdicts: list[RuleVerdict] = []
    for rule in RULES:
        clause = decide(rule, frozenset(parents.values()))
        verdict: Any = "wait" if clause is None else "run" if clause.verdict is RUN else clause.verdict.value
        verdicts.append({"rule": rule, "verdict": verdict, "why": explain_rule(rule, clause, parents)})
    return {"verdicts": verdicts}
