"""Tries every single failure, skip and branch choice on a DAG, and reports what its author may not expect."""

from dagschool.review.trials import Progress, Review

__all__ = ["Progress", "Review"]
