"""States, trigger rules, the graph and the scheduler. Does no work and no I/O."""
