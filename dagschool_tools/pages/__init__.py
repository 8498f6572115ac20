"""Turns lessons into pages: the blocks of a lesson, their HTML, and the MkDocs glue."""
