"""Tries import statements."""

from tests.conformance.recorder.imports import answer

__all__ = ["answer"]
