"""The same questions, put to Airflow 2.11."""
