kind: tests
module: weekly_load

sound:
  the function uses `isoweekday`: {"weekday() == 6": "isoweekday() == 7"}
  "`publish` has the rule `none_failed_min_one_success`": {'"none_failed"': '"none_failed_min_one_success"'}

broken:
  the full load runs on Mondays, and not on Sundays: {"== 6": "== 0"}
  the full load runs on Saturdays too: {"== 6": ">= 5"}
  "`choose` returns `copy`, without the group's id": {'"full.copy"': '"copy"'}
  "`full.copy` is renamed, but `choose` still returns the old id": {'task_id="copy"': 'task_id="copy_all"'}
  a new task stands between `choose` and `merge_changes`, so both are skipped:
    "choose() >> [full, merge] >> publish": 'first = EmptyOperator(task_id="find"); choose() >> [full, first]; first >> merge; [full, merge] >> publish'
  "`publish` does not wait for the full load": {"[full, merge] >> publish": "[full, merge]; merge >> publish"}
  "`publish` does not wait for `merge_changes`": {"[full, merge] >> publish": "[full, merge]; full >> publish"}
  "`publish` has the default rule, so it is always skipped": {', trigger_rule="none_failed"': ""}
  "`publish` has the rule `all_done`, so it runs after a failure": {'"none_failed"': '"all_done"'}

right:
  with-pendulum:
    edit: {from datetime import datetime: from pendulum import datetime}

wrong:
  only-the-string:
    edit: {assert chosen in branch.downstream_task_ids: pass}
    gets: "`full.copy` is renamed"
    advice: Check that the returned id is among the branch's `downstream_task_ids`.
  only-two-days:
    edit: {"range(8, 15)": "(8, 9)"}
    gets: on Saturdays too
    advice: There are only seven days. Try them all.
  only-todays-rule:
    edit: {"in allowed": '== "none_failed"'}
    gets: "`none_failed_min_one_success`"
