"""The known answers of each `tests` exercise, on each version of its DAG, under real pytest and real Airflow."""

from itertools import product
from pathlib import Path

import pytest

from dagschool.catalogue import exercise_ids, load_exercise
from dagschool.grading.tests import versions
from dagschool.loading.unit_tests import run_tests


def compare_unit_tests(airflow):
    agreed, folder = [], str(Path(pytest.__file__).parents[1])
    for exercise in (each for each in map(load_exercise, exercise_ids()) if each.kind == "tests"):
        check = exercise.check
        answers = {"solution": exercise.solution} | {each.name: each.answer for each in exercise.right + exercise.wrong}
        sources = {"nothing is changed": check["source"]} | versions(check)
        for (name, tests), (change, source) in product(answers.items(), sources.items()):
            real = airflow.ask("unit_tests", tests=tests, module=check["module"], source=source, pytest_folder=folder)
            ours = [not result.error for result in run_tests(tests, check["module"], source)]
            agreed.append(real == ours)
            if real != ours:
                print(f"DIFFERS {exercise.id}: {name}, where {change}\n    Airflow {real}\n    we      {ours}")
    print(f"Test files: {sum(agreed)} agree, {agreed.count(False)} differ.", flush=True)
    return all(agreed)
