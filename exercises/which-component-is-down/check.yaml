kind: choice

choices:
  - text: The DAG processor
    right: true
    feedback: Yes. It has not stored a new serialized DAG.
  - text: The scheduler
    feedback: It scheduled the tasks of your run, so it works. It does not parse DAG files.
  - text: The workers
    feedback: They ran the tasks. A worker parses the file to run one task, and never updates the stored graph.
  - text: The triggerer
    feedback: It waits for deferred tasks. Despite its name, it has no part in triggering a run by hand.
