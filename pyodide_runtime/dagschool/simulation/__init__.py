"""Plays a DAG file through a scenario."""
