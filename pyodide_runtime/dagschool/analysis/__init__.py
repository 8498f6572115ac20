"""Reads what a task's code and templates can do, and calls none of it."""
