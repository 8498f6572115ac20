kind: tests
module: load_sales

sound:
  the default is three retries: {'"retries": 2': '"retries": 3'}
  "`load` has one retry": {'"load")': '"load", retries=1)'}
  a new task, `archive`, follows `load`: {">> alert": '>> alert; load >> work.override(task_id="archive")()'}
  "`publish` also waits for a new task, `back_up`": {">> alert": '>> alert; work.override(task_id="back_up")() >> publish'}

broken:
  "`publish` follows `load`, and does not wait for `check`": {"load >> check >> publish": "load >> check; load >> publish"}
  "`check` does not wait for `load`": {"load >> check >> publish": "[load, check] >> publish"}
  "`publish` has the rule `all_done`, so it runs after a failed check": {'"publish")': '"publish", trigger_rule="all_done")'}
  "`check` has the rule `all_done`, so it runs after a failed load": {'"check")': '"check", trigger_rule="all_done")'}
  "`alert` has the default rule, so it runs after a success": {', trigger_rule="one_failed"': ""}
  "`alert` has the rule `all_done`, so it runs every time": {one_failed: all_done}
  "`alert` follows `check`, and misses a failure of `publish`": {"publish >> alert": "[publish, alert]"}
  "`alert` has no retries": {'"alert",': '"alert", retries=0,'}
  a new task, `archive`, has no retries: {">> alert": '>> alert; load >> work.override(task_id="archive", retries=0)()'}

right:
  looks-downstream:
    edit: {"before in task.upstream_task_ids": "after in dag.task_dict[before].downstream_task_ids"}
  at-any-distance:
    edit: {"before in task.upstream_task_ids": "before in task.get_flat_relative_ids(upstream=True)"}
  rule-as-an-enum:
    edit: {'"one_failed"': TriggerRule.ONE_FAILED, "from load_sales": "from airflow.sdk import TriggerRule\nfrom load_sales"}

wrong:
  only-the-order:
    edit: {'assert task.trigger_rule == "all_success"': pass}
    gets: "`publish` has the rule `all_done`"
    advice: A dependency sets the order. The trigger rule decides whether the task runs after a failure.
  exactly-two-retries:
    edit: {"retries >= 1": "retries == 2"}
    gets: the default is three retries
    advice: The promise is at least one retry. Assert that, and not today's number.
  lists-the-tasks:
    edit: {"in dag.tasks": 'in map(dag.get_task, ["load", "check", "publish", "alert"])'}
    gets: a new task, `archive`, has no retries
    advice: Loop over `dag.tasks`, so that the test covers tasks that are added later.
  always-fails:
    edit: {"retries >= 1": "retries < 0"}
    gets: fails on the correct DAG
