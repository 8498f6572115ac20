import { useEffect } from "preact/hooks";
import { CodeRunner } from "../cells/code-runner";
import { useRecord } from "../storage";
import { useRequest } from "../use-request";
import type { Work } from "./work";

const FIRST_QUERY = "SELECT run_id, task_id, state, try_number\nFROM task_instances\nORDER BY run_id, task_id;";

/** SQL over what the runs leave behind. */
export function Console({ work }: { work: Work }) {
  const [edit, change] = useRecord("edits", "playground#sql");
  const job = useRequest();
  useEffect(job.clear, [work.scenario]);
  return (
    <div class="ds-card ds-cell" data-console>
      <div class="ds-cell-head">
        <strong>SQL</strong> <span>on what these DAG runs leave behind</span>
      </div>
      <CodeRunner
        language="sql"
        label="SQL on these runs"
        code={edit ?? FIRST_QUERY}
        original={FIRST_QUERY}
        onChange={(text) => change(() => (text === FIRST_QUERY ? undefined : text))}
        ask={(query) => ({ op: "sql", body: { query, database: work } })}
        job={job}
        database={() => work}
      />
    </div>
  );
}
