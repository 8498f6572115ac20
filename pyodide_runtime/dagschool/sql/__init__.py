"""Metadata tables, the warehouse and the query runner."""
