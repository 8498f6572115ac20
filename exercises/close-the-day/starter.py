# Write the two DAGs here. The operator is in
# airflow.providers.standard.operators.trigger_dagrun.
