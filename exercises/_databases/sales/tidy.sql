DELETE FROM sales WHERE run_id NOT IN (SELECT run_id FROM orchestrator_runs);
