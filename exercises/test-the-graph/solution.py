from load_sales import dag


def test_each_step_needs_the_one_before():
    for before, after in [("load", "check"), ("check", "publish")]:
        task = dag.get_task(after)
        assert before in task.upstream_task_ids
        assert task.trigger_rule == "all_success"


def test_alert_watches_publish():
    alert = dag.get_task("alert")
    assert alert.upstream_task_ids == {"publish"}
    assert alert.trigger_rule == "one_failed"


def test_every_task_has_a_retry():
    for task in dag.tasks:
        assert task.retries >= 1, task.task_id
