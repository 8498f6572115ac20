"""A pipeline built by a class, with a group of its own kind and decorated methods."""

from dataclasses import dataclass
from datetime import datetime

from airflow.sdk import DAG, TaskGroup, chain, task


class QualityChecks(TaskGroup):
    def __init__(self, table, **kwargs):
        super().__init__(group_id=f"check_{table}", **kwargs)

        @task(task_group=self)
        def count():
            return len(table)

        @task(task_group=self)
        def nulls(rows):
            return rows - 1

        nulls(count())


@dataclass(frozen=True)
class Source:
    name: str
    retries: int = 0

    def pull(self, ds=None):
        return f"{self.name} {ds}"


class Builder:
    def __init__(self, *sources):
        self.sources = sources

    def report(self, parts):
        return [len(self.sources), parts]

    @staticmethod
    @task
    def notify():
        return "sent"

    def build(self):
        with DAG("class_based", schedule="@weekly", start_date=datetime(2026, 3, 1)) as built:
            pulls = [
                task(source.pull, task_id=f"pull_{source.name}", retries=source.retries)() for source in self.sources
            ]
            checks = [QualityChecks(source.name) for source in self.sources]
            chain(pulls, checks, task(self.report)(pulls), self.notify())
        return built


pipeline = Builder(Source("sales", 2), Source("stock")).build()
