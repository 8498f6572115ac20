"""Answers one JSON question a line on standard input."""

import json
import os
import sys
from importlib import import_module

# Airflow logs to standard output, so answers get a channel of their own.
answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

for line in sys.stdin:
    topic, arguments = json.loads(line)
    print(json.dumps(import_module(f"{__package__}.{topic}").answer(**arguments)), file=answers, flush=True)
os._exit(0)  # tries that were cut short must not wake up
