kind: dag
scenario: {variables: {tills_back_at: "00:30"}}

must:
  - should: It should still be trying when the system comes back.
    cases:
      with the POS system back at 00:30: {}
      with the POS system back at 00:04: {variables: {tills_back_at: "00:04"}}
    explore:
      runs: [scheduled]
      examples: 8
      variables: {tills_back_at: ["00:00", "00:15", "00:29", "00:30", "00:30"]}
    states: {pull_sales: success, build_report: success}

  - should: A fifth call locks the account.
    cases: &all-night
      with the POS system down all day: {variables: {tills_back_at: "23:59"}}
    tries: {pull_sales: [1, 2, 3, 4]}
    rows:
      of: the list of tasks that call too often
      says: the POS system is called more than four times
      query: >-
        SELECT task_id, SUM(length(log) - length(replace(log, 'Calling at', 'Calling a'))) AS calls
        FROM metadata.task_tries GROUP BY task_id HAVING calls > 4
      are: []

  - should: It should have failed by 01:00.
    cases: *all-night
    states: {pull_sales: failed}
    run_state: failed
    rows:
      of: the list of tries that end after 01:00
      says: "`pull_sales` is still being tried after 01:00"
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
    gets: With the POS system back at 00:30, `pull_sales` ends `failed`
    advice: Its last try came too early. Select the task to see when each try began.
  many-tries:
    edit_starter: {retries=1: retries=6}
    gets: not 1, 2, 3 or 4
    advice: The first try is a call too.
  a-loop-of-its-own:
    edit_starter:
      "        return call_tills()": |2-
                import time
                for _ in range(8):
                    try:
                        return call_tills()
                    except ConnectionError:
                        time.sleep(300)
                raise ConnectionError
    gets: the POS system is called more than four times
    advice: Calls made within one try count too, and a task that sleeps holds its worker. Let Airflow do the waiting.
  too-patient:
    edit: {minutes=15: minutes=30}
    gets: It should have failed by 01:00

equivalent:
  "pull_sales: 3 -> 2": The third try starts at 00:32.
  "pull_sales: 15 -> 16": The last try ends at 00:52.
  "pull_sales: 15 -> 14": The third try starts at 00:30.
