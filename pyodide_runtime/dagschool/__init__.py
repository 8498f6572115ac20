"""Run Airflow 3 DAG files on a virtual clock, under CPython or Pyodide."""
