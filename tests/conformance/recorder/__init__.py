"""Runs inside real Airflow's environment, and reports what Airflow does."""
