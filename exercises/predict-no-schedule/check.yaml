kind: dates
scenario:
  airflow2: true
  steps: [{at: 2026-03-05 09:00, unpause_until: 2026-03-05 10:00}]
ask: [count]

wrong:
  as-on-airflow-3:
    edit: {count: 0}
    gets: "not 0"
    advice: That is the answer on Airflow 3. Airflow 2 has a default schedule.
  no-catchup:
    edit: {count: 1}
    gets: "not 1"
    advice: On Airflow 2, `catchup` is on by default.
  today-too:
    edit: {count: 5}
    gets: "not 5"
    advice: The data interval of 5 March has not ended yet.
