from datetime import datetime

from weekly_load import dag


def test_each_day_follows_a_direct_downstream_task():
    branch = dag.get_task("choose")
    for day in range(8, 15):  # 8 March is a Sunday
        chosen = branch.python_callable(logical_date=datetime(2026, 3, day))
        assert chosen == ("full.copy" if day == 8 else "merge_changes")
        assert chosen in branch.downstream_task_ids


def test_publish_joins_both_paths():
    publish = dag.get_task("publish")
    assert {"full.swap", "merge_changes"} <= publish.upstream_task_ids
    allowed = ["none_failed", "none_failed_min_one_success"]
    assert publish.trigger_rule in allowed
