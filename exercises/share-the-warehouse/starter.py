# Write the two DAGs here. TimeDeltaSensor is in
# airflow.providers.standard.sensors.time_delta.
