kind: dag

must:
  - should: A missing Variable should fail `fetch_rate`, and the backup should still run.
    cases: {with no Variable `rate`: {}}
    states: {fetch_rate: failed, back_up: success}
    never_runs: [convert_sales, convert_returns]
    prints: {back_up: Backed up}
  - should: Each conversion should return its amount times the rate that `fetch_rate` got in this run.
    cases:
      with a rate of 1.25: {variables: {rate: "1.25"}}
      with a rate of 1.0625: {variables: {rate: "1.0625"}}
      after the rate changes from 0.5 to 2 and both conversions are cleared:
        variables: {rate: "0.5"}
        steps: [{suppose: {variables: {rate: "2"}}}, {clear: [convert_sales, convert_returns]}]
    returns: [fetch_rate, convert_sales, convert_returns]
  - should: "`back_up` should wait for nothing."
    cases: {with a rate of 1.25: {variables: {rate: "1.25"}}}
    independent: {back_up: [fetch_rate, convert_sales, convert_returns]}
  - should: Each conversion should wait only for `fetch_rate`.
    cases: {with a rate of 1.25: {variables: {rate: "1.25"}}}
    independent: {convert_sales: [back_up, convert_returns], convert_returns: [back_up, convert_sales]}

right:
  classic:
    answer: |
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG

      def convert(amount, ti):
          return amount * ti.xcom_pull(task_ids="fetch_rate")

      with DAG("convert"):
          fetch = PythonOperator(task_id="fetch_rate", python_callable=lambda text: float(text), op_args=["{{ var.value.rate }}"])
          for name, amount in ("sales", 200), ("returns", 40):
              fetch >> PythonOperator(task_id=f"convert_{name}", python_callable=convert, op_args=[amount])
          PythonOperator(task_id="back_up", python_callable=lambda: print("Backed up"))

wrong:
  at-the-top-level:
    edit: {'float(Variable.get("rate"))': RATE, "@dag": "RATE = float(Variable.get('rate'))\n\n@dag"}
    gets: does not exist
    advice: Top-level code that raises stops the whole file. Read the Variable inside `fetch_rate`.
  reads-it-again:
    edit: {"amount * rate": 'amount * float(Variable.get("rate"))'}
    gets: After the rate changes
    advice: A task that reads the Variable itself gets today's value. Use the XCom of `fetch_rate`.
  a-default-rate:
    edit: {'get("rate")': 'get("rate", default=1)'}
    gets: "`fetch_rate` ends `success`"
  rounds:
    edit: {"amount * rate": "round(amount * rate)"}
    gets: With a rate of 1.0625
