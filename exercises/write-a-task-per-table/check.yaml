kind: dag
scenario:
  warehouse: |
    CREATE TABLE orders (id INTEGER); CREATE TABLE returns (id INTEGER); CREATE TABLE customers (id INTEGER);
    INSERT INTO orders VALUES (1), (2), (3); INSERT INTO returns VALUES (1); INSERT INTO customers VALUES (1), (2);

must:
  - should: Each task should count the rows of its own table, and `summary` should return all three counts.
    cases:
      with 3 orders, 1 return and 2 customers: {}
      with 5 orders, no returns and 3 customers:
        warehouse: INSERT INTO orders VALUES (3), (9); DELETE FROM returns; INSERT INTO customers VALUES (7);
    returns: [count_orders, count_returns, count_customers, summary]
  - should: "`summary` should run only after all three counts have succeeded."
    needs: {summary: [count_orders, count_returns, count_customers]}
  - should: No count should wait for another.
    independent:
      count_orders: [count_returns, count_customers]
      count_returns: [count_orders, count_customers]
      count_customers: [count_orders, count_returns]

right:
  classic:
    answer: |
      from airflow.providers.sqlite.hooks.sqlite import SqliteHook
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG

      TABLES = ["customers", "orders", "returns"]

      def count(table):
          return len(SqliteHook().get_records(f"SELECT * FROM {table}"))

      def summarize(ti):
          return {table: ti.xcom_pull(task_ids=f"count_{table}") for table in TABLES}

      with DAG("counts"):
          summary = PythonOperator(task_id="summary", python_callable=summarize)
          for table in TABLES:
              PythonOperator(task_id=f"count_{table}", python_callable=count, op_kwargs={"table": table}) >> summary

wrong:
  reads-the-loop-variable:
    edit: {"def count(table)": "def count()", '")(table)': '")()'}
    gets: "`count_orders` returns `2`"
    advice: The function runs after the loop has ended, and sees the last table. Pass the table as an argument.
  one-after-another:
    edit: {"    summary(counts)\n": "    summary(counts)\n    counts['orders'] >> counts['returns']\n"}
    gets: No count should wait for another
