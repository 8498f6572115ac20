-- The five tables of a simulated world, filled by runs of store_sales.py and store_stock.py in lessons/dags/.
CREATE TABLE orchestrator_runs (
    run_id TEXT, dag_id TEXT, logical_date TEXT, data_interval_start TEXT, data_interval_end TEXT,
    run_type TEXT, state TEXT, started_at TEXT, ended_at TEXT, run_after TEXT,
    PRIMARY KEY (dag_id, run_id)
);
CREATE TABLE tasks (
    dag_id TEXT, task_id TEXT, operator TEXT, trigger_rule TEXT, retries INTEGER, mapped INTEGER,
    PRIMARY KEY (dag_id, task_id)
);
CREATE TABLE task_edges (dag_id TEXT, upstream_task_id TEXT, downstream_task_id TEXT);
CREATE TABLE task_instances (
    run_id TEXT, task_id TEXT, state TEXT, try_number INTEGER, duration_sec INTEGER,
    dag_id TEXT, map_index INTEGER, started_at TEXT, ended_at TEXT,
    PRIMARY KEY (dag_id, run_id, task_id, map_index)
);
CREATE TABLE task_tries (
    run_id TEXT, task_id TEXT, state TEXT, try_number INTEGER, duration_sec INTEGER,
    dag_id TEXT, map_index INTEGER, started_at TEXT, ended_at TEXT, log TEXT,
    PRIMARY KEY (dag_id, run_id, task_id, map_index, try_number)
);
