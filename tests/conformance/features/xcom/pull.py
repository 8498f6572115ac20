"""What xcom_pull gives for each way of asking."""

from datetime import datetime

from airflow.sdk import DAG, task

with DAG("pull", start_date=datetime(2026, 3, 1)):

    @task
    def a(ti=None):
        ti.xcom_push(key="rows", value=3)
        return "from a"

    @task
    def b(ti=None):
        ti.xcom_push("rows", 4)

    @task
    def each(n, ti=None):
        ti.xcom_push(key="half", value=n / 2)
        return n * 2 if n != 2 else None

    @task
    def single(n):
        return n

    @task
    def ask(ti=None):
        ti.xcom_push(key="own", value="mine")
        questions = [
            {"task_ids": "a"},
            {"task_ids": "b"},
            {"task_ids": "a", "key": "rows"},
            {"task_ids": ["a"]},
            {"task_ids": ["a", "b"]},
            {"task_ids": ["b", "a"], "key": "rows"},
            {"task_ids": "nobody"},
            {"task_ids": ["nobody"]},
            {"task_ids": "b", "default": 9},
            {"task_ids": "nobody", "default": 9},
            {"task_ids": ["a", "b"], "default": 9},
            {"key": "rows"},
            {"key": "own"},
            {},
            {"task_ids": []},
            {"task_ids": "each"},
            {"task_ids": "each", "key": "half"},
            {"task_ids": "each", "map_indexes": 0},
            {"task_ids": "each", "map_indexes": [0, 1, 2]},
            {"task_ids": "each", "map_indexes": 7, "default": 9},
            {"task_ids": ["a", "each"]},
            {"task_ids": "single"},
            {"task_ids": "a", "map_indexes": -1},
            {"task_ids": "a", "map_indexes": None},
            {"task_ids": "each", "map_indexes": None},
            {"task_ids": "each", "map_indexes": [2]},
            {"task_ids": ("a",), "key": "rows"},
        ]
        for question in questions:
            print(question, "->", repr(ti.xcom_pull(**question)))

    [a(), b(), each.expand(n=[1, 2, 3]), single.expand(n=[5])] >> ask()
