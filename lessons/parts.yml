# Each part's folder and title, in course order.
task-states: Task states
branching: Branching
data-intervals: Data intervals
writing-dags: Writing DAGs
dags-together: DAGs together
metadata: Reading the metadata
incidents: Incidents
real-airflow: On real Airflow
