"""For authors: verifies the course, and mutates its solutions."""
