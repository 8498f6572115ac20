# Write the DAG here.
