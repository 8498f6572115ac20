// What a clear would rerun, and which dates the next runs cover.

import { useState } from "preact/hooks";
import { Player } from "../diagrams/player";
import { runName } from "../diagrams/replay";
import { Prose } from "../diagrams/state";
import type { DagView } from "../protocol";
import { Chart } from "../timeline/chart";
import { DATE_FIELD } from "./dates";
import { PythonResponse } from "./python-response";
import { TaskPicker } from "./task-controls";
import type { Work } from "./work";

interface RerunProps {
  work: Work;
  view: DagView;
  taskId: string | undefined;
  onPick(taskId: string | undefined): void;
}

export function Rerun({ work, view, taskId, onPick }: RerunProps) {
  const [downstream, setDownstream] = useState(true);
  const [runId, setRunId] = useState<string>();
  const run = view.runs.find((each) => each.run_id === runId) ?? view.runs[0];
  if (!run) return <p>No DAG run was made, so there is nothing to clear.</p>;
  const chosen = taskId ?? run.tasks.find((task) => task.state === "failed")?.task_id ?? view.tasks[0]?.task_id;
  return (
    <>
      <div class="picture picture-controls playground-controls">
        <TaskPicker view={view} label="Fix the simulated failures, and clear" taskId={chosen} onPick={onPick} />
        {view.runs.length > 1 && (
          <select
            aria-label="DAG run to clear in"
            value={run.run_id}
            onChange={(event) => setRunId(event.currentTarget.value)}
          >
            {view.runs.map((each) => (
              <option key={each.run_id} value={each.run_id}>
                in {runName(each)}
              </option>
            ))}
          </select>
        )}
        <label class="ds-check">
          <input type="checkbox" checked={downstream} onChange={() => setDownstream(!downstream)} />
          with downstream
        </label>
      </div>
      {chosen && (
        <PythonResponse
          op="rerun"
          question={{ ...work, open: view.dag_id, run: run.run_id, task_id: chosen, downstream }}
        >
          {({ summary, rerun, idle, view: after }) => (
            <>
              <p role="status">
                <Prose text={summary} />
              </p>
              <Player
                view={{
                  ...after,
                  notes: [],
                  runs: after.runs.filter((each) => after.overview || each.run_id === run.run_id),
                }}
                run={after.overview ? after.runs.findIndex((each) => each.run_id === run.run_id) : 0}
                select={chosen}
                marks={Object.fromEntries([...idle.map((id) => [id, "cleared"]), ...rerun.map((id) => [id, "rerun"])])}
              />
            </>
          )}
        </PythonResponse>
      )}
    </>
  );
}

export function Upcoming({ work }: { work: Work }) {
  const [now, setNow] = useState(() => new Date().toISOString().slice(0, 16));
  return (
    <div class="picture" data-diagram>
      <div class="picture-controls playground-controls">
        <label class="playground-line">
          If it is unpaused at (UTC)
          <input
            {...DATE_FIELD}
            defaultValue={now}
            onInput={({ currentTarget: input }) => input.validity.valid && setNow(input.value)}
          />
        </label>
      </div>
      <PythonResponse op="upcoming" question={{ ...work, now }}>
        {({ summary, chart }) => (
          <>
            <p class="ds-aside" role="status">
              <Prose text={summary} />
            </p>
            {chart.runs.length > 0 && <Chart view={chart} />}
          </>
        )}
      </PythonResponse>
    </div>
  );
}
