kind: dag
rewrite: [check_orders, check_returns]
scenario:
  logical_date: 2026-03-10
  warehouse: |
    CREATE TABLE orders (day TEXT); CREATE TABLE returns (day TEXT);
    INSERT INTO orders VALUES ('2026-03-10'), ('2026-03-10'), ('2026-03-11'), ('2026-03-11'), ('2026-03-11'), ('2026-03-12');
    INSERT INTO returns VALUES ('2026-03-09'), ('2026-03-10'), ('2026-03-10'), ('2026-03-10'), ('2026-03-10');

must:
  - should: With at least `min_rows` rows on its day, a check should return their number.
    cases: {with just enough rows: {}, with more than enough rows: {logical_date: 2026-03-11}}
    states: {check_orders: success, check_returns: success}
    returns: [check_orders, check_returns]
  - should: With too few rows, a check should fail, after the retries that its task has.
    cases: {with one order and no returns: {logical_date: 2026-03-12}}
    states: {check_orders: failed, check_returns: failed}
    tries: {check_orders: 1, check_returns: 2}

right:
  built-on-python-operator:
    edit_starter:
      "class MinRowsOperator(BaseOperator):\n    pass": |
        from airflow.providers.standard.operators.python import PythonOperator

        def check(table, day, least):
            rows = SqliteHook().get_records(f"SELECT * FROM {table} WHERE day = ?", [day])
            assert len(rows) >= least
            return len(rows)

        class MinRowsOperator(PythonOperator):
            def __init__(self, *, table, day, min_rows=1, **kwargs):
                super().__init__(python_callable=check, op_args=[table, day, min_rows], **kwargs)

wrong:
  not-a-template-field:
    edit: {'("day",)': "()"}
    gets: "`check_orders` ends `failed`"
    advice: Airflow renders only the attributes that `template_fields` lists, so the query looked for the text `{{ ds }}`.
  reads-ds-itself:
    edit: {"[self.day]": '[context["ds"]]'}
    gets: "`check_returns` returns `4`"
    advice: Count the day that the task was given. It is not always the run's date.
  drops-the-other-arguments:
    edit: {"super().__init__(**kwargs)": 'super().__init__(task_id=kwargs["task_id"])'}
    gets: after the retries that its task has
    advice: "`retries` arrives in `**kwargs`. Pass all of them on."
