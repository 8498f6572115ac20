kind: choice

choices:
  - text: "`sql=\"SELECT '{{ ds }}'\"`, given to `SQLExecuteQueryOperator`"
    right: true
    feedback: Yes. `sql` is a template field of that operator.
  - text: '`op_kwargs={"day": "{{ ds }}"}`, given to `PythonOperator`'
    right: true
    feedback: Yes. `op_kwargs` is a template field, and Airflow renders the strings inside it.
  - text: "`hook.run(\"SELECT '{{ ds }}'\")`, inside a `@task` function"
    feedback: A hook renders nothing. The database gets the braces as they are.
  - text: "`sql=f\"SELECT '{{ ds }}' FROM {table}\"`, given to `SQLExecuteQueryOperator`"
    feedback: The f-string turns the double braces into single ones, so the query holds `{ ds }`.
