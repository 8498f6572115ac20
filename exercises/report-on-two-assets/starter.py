# Write the four DAGs here.
