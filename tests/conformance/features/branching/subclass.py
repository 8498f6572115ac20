"""A branch operator of one's own, and every kind of answer."""

from datetime import datetime

from airflow.providers.standard.operators.branch import BaseBranchOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG


class ByVolume(BaseBranchOperator):
    def __init__(self, *, answer, **kwargs):
        super().__init__(**kwargs)
        self.answer = answer

    def choose_branch(self, context):
        return self.answer(self.task_id)


ANSWERS = {
    "one": lambda name: f"{name}_a",
    "as_tuple": lambda name: (f"{name}_a", f"{name}_b"),
    "as_set": lambda name: {f"{name}_b"},
    "nothing": lambda name: None,
    "empty_text": lambda name: "",
    "boolean": lambda name: True,
    "list_with_none": lambda name: [None],
}
with DAG("subclass", start_date=datetime(2026, 3, 1)):
    for name, answer in ANSWERS.items():
        ByVolume(task_id=name, answer=answer) >> [
            EmptyOperator(task_id=f"{name}_a"),
            EmptyOperator(task_id=f"{name}_b"),
        ]
