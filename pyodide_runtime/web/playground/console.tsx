import { useEffect } from "preact/hooks";
import { useJob } from "../cells/job";
import { Workbench } from "../cells/workbench";
import { useRecord } from "../storage";
import type { Work } from "./work";

const FIRST_QUERY = "SELECT run_id, task_id, state, try_number\nFROM task_instances\nORDER BY run_id, task_id;";

/** SQL over what the runs leave behind. */
export function Console({ world }: { world: Work }) {
  const [edit, change] = useRecord("edits", "playground#sql");
  const job = useJob();
  useEffect(job.clear, [world.scenario]);
  return (
    <div class="ds-card ds-cell" data-console>
      <div class="ds-cell-head">
        <strong>SQL</strong> <span>on what these runs leave behind</span>
      </div>
      <Workbench
        language="sql"
        label="SQL on these runs"
        code={edit ?? FIRST_QUERY}
        original={FIRST_QUERY}
        onChange={(text) => change(() => (text === FIRST_QUERY ? undefined : text))}
        ask={(query) => ({ op: "sql", body: { query, database: world } })}
        job={job}
        database={() => world}
      />
    </div>
  );
}
