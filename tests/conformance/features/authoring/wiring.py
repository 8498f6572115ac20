"""Every way to draw an edge."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, Label, TriggerRule, chain, chain_linear, cross_downstream

dag = DAG("wiring", start_date=datetime(2026, 3, 1))
a, b, c, d, e, f, g, h, i, j, k, m = (EmptyOperator(task_id=name, dag=dag) for name in "abcdefghijkm")
a >> Label("rows found") >> [b, c]
[b, c] >> Label("both") >> d
e << Label("back") << d
e.set_downstream([f, g])
h.set_upstream((f, g))
chain(a, [b, c], [f, g], Label("last"), i)
chain_linear(h, [i, j], [k, m])
cross_downstream([a, b], [j, k])
chain(a, [Label("x"), Label("y")], [d, e])
a >> b
(i, j) >> m
loose = EmptyOperator(task_id="joins_by_wiring")
m >> loose
dag.add_task(EmptyOperator(task_id="added"))
dag.get_task("added") << dag.task_dict["a"]
watcher = EmptyOperator(task_id="watcher", trigger_rule=TriggerRule.ONE_FAILED, dag=dag)
[leaf for leaf in dag.leaves if leaf is not watcher] >> watcher
[t for t in dag.tasks if t.task_id in ("a", "c")] >> watcher
