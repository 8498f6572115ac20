"""What a DAG file imports: the look-alike of Airflow's API, and clocks that read virtual time."""
