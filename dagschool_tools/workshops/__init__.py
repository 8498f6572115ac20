"""Workshop plans, handouts and answer keys, drawn from the lessons and exercises when the site is built."""
