kind: sql
database: shop

right:
  except:
    answer: |
      WITH s AS (SELECT dag_id, run_id, task_id FROM task_instances WHERE state = 'skipped')
      SELECT * FROM s EXCEPT
      SELECT dag_id, run_id, downstream_task_id FROM s JOIN task_edges USING (dag_id) WHERE upstream_task_id = task_id

wrong:
  some-parent-is-not-skipped:
    edit: {NOT EXISTS: EXISTS, "p.state = 'skipped'": "p.state <> 'skipped'"}
    gets: This asks for some upstream task that is not skipped. Ask that none is skipped, which also holds with nothing upstream.
  skipped-itself:
    edit_starter: {SELECT: SELECT DISTINCT, "'skipped'": "'skipped' AND try_number > 0"}
    gets: This keeps only tasks that made a try. A task that a branch did not choose has none, and yet the skip begins there.
  any-run:
    edit: {"p.run_id = i.run_id AND ": ""}
    gets: An upstream task that was skipped in another run says nothing about this one.
  waiting-counts-as-skipped:
    edit: {"p.state = 'skipped'": "COALESCE(p.state, 'skipped') = 'skipped'"}
    gets: An upstream task that is waiting, as after a clear, is not skipped.

equivalent:
  "e [JOIN -> LEFT JOIN] task_instances": The conditions on `p` drop the rows with no match.
