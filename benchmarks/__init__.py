"""`make bench`. Each module named `bench_*.py` has a function `run(bench)`. docs/manual/speed.md gives the method."""
