"""Timetables and data intervals."""
