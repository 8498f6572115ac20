kind: dag
scenario: {variables: {tills_back_at: "00:30"}}

must:
  - should: It should still be trying when they come back.
    cases:
      with the tills back at 00:30: {}
      with the tills back at 00:04: {variables: {tills_back_at: "00:04"}}
    states: {pull_sales: success, build_report: success}

  - should: A fifth call locks the account.
    cases: &all-night
      with the tills down all night: {variables: {tills_back_at: "23:59"}}
    tries: {pull_sales: [1, 2, 3, 4]}

  - should: It should have failed by 01:00.
    cases: *all-night
    states: {pull_sales: failed}
    rows:
      of: the list of tries that end after 01:00
      query: >-
        SELECT try_number, time(ended_at) AS ended FROM metadata.task_tries
        WHERE task_id = 'pull_sales' AND ended_at > '2026-03-01 01:00:00'
      are: []

right:
  one-long-pause:
    edit: {"retries=3, retry_delay=timedelta(minutes=15)": "retries=1, retry_delay=timedelta(minutes=45)"}
  for-the-whole-dag:
    edit_starter:
      "catchup=False": 'default_args={"retries": 3, "retry_delay": timedelta(minutes=9)}'
      "@task(retries=1, retry_delay=timedelta(minutes=5))": "@task"

wrong:
  default-delay:
    edit_starter: {retries=1: retries=3}
    gets: With the tills back at 00:30, `pull_sales` ends `failed`
    advice: Its last try came too early. Select the task to see when each try began.
  many-tries:
    edit_starter: {retries=1: retries=6}
    gets: A fifth call locks the account
    advice: The first try is a call too.
  too-patient:
    edit: {minutes=15: minutes=30}
    gets: It should have failed by 01:00

equivalent:
  "pull_sales: 3 -> 2": The third try starts at 00:32.
  "pull_sales: 15 -> 16": The last try ends at 00:52.
  "pull_sales: 15 -> 14": The third try starts at 00:30.
