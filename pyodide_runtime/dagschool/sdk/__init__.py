"""The Airflow look-alike that turns a DAG file into a graph."""
