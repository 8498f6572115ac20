// Runs across, tasks down. Tab stops once, and the arrow keys move between squares.
import { dateAndTime, type Moment, runName } from "../diagrams/replay";
import { StateIcon, stateLabel } from "../diagrams/state";
import type { TaskState, TaskView } from "../protocol";

/** A square of the grid. Without a task, it is the run's own. */
export interface Square {
  runId: string;
  taskId?: string | undefined;
}

interface Props {
  tasks: TaskView[];
  runs: Moment[];
  selected: Square | undefined;
  onSelect: (square: Square) => void;
  /** For each run, the tasks that the last action changed. */
  changed: Map<string, Set<string>>;
}

const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

export function GridTable({ tasks, runs, selected, onSelect, changed }: Props) {
  const stop = runs.some(({ run }) => run.run_id === selected?.runId) ? selected : { runId: runs[0]?.run.run_id };
  const present = new Set(runs.flatMap((end) => [...tasks.map((task) => end.stateOf(task.task_id)), end.runState]));

  function square(end: Moment, taskId?: string) {
    const { run } = end;
    const state: TaskState = taskId === undefined ? end.runState : end.stateOf(taskId);
    const here = { runId: run.run_id, taskId };
    const is = (other?: Partial<Square>) => other?.runId === run.run_id && other.taskId === taskId;
    const label = `${taskId ?? "DAG run"}, ${runName(run)}: ${stateLabel(state)}`;
    return (
      <td key={run.run_id}>
        <button
          type="button"
          data-run={run.run_id}
          data-row={taskId ?? ""}
          data-state={state}
          data-changed={changed.get(run.run_id)?.has(taskId ?? "") || undefined}
          tabindex={is(stop) ? 0 : -1}
          aria-pressed={is(selected)}
          aria-label={label}
          title={label}
          onClick={() => onSelect(here)}
          onKeyDown={move}
        >
          <StateIcon state={state} />
        </button>
      </td>
    );
  }

  return (
    <>
      <div class="ds-scroll">
        <table class="run-grid" aria-label="Tasks by run">
          <thead>
            <tr>
              <th scope="col" class="ds-muted">
                Logical date
              </th>
              {runs.map(({ run }) => (
                <th scope="col" key={run.run_id}>
                  <span>
                    {run.logical_date ? dateAndTime(run.logical_date).slice(5).replace(" 00:00", "") : "none"}
                    {run.run_type !== "scheduled" && <small> {run.run_type}</small>}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr class="run-grid-runs">
              <th scope="row">Run</th>
              {runs.map((end) => square(end))}
            </tr>
            {tasks.map(({ task_id }) => (
              <tr key={task_id}>
                <th scope="row" data-as-spelled>
                  {task_id}
                </th>
                {runs.map((end) => square(end, task_id))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="picture-head ds-muted">
        {[...present].map((state) => (
          <span key={state}>
            <StateIcon state={state} /> {stateLabel(state)}
          </span>
        ))}
        {[...changed.values()].some((tasks) => tasks.size) && <span>Round: changed by your last action</span>}
      </p>
    </>
  );
}

function move(event: KeyboardEvent) {
  const [down, across] = MOVES[event.key] ?? [];
  const cell = (event.currentTarget as HTMLElement).closest("td");
  const row = cell?.closest("tr");
  if (down === undefined || across === undefined || !cell || !row) return;
  event.preventDefault();
  row.closest("table")?.rows[row.rowIndex + down]?.cells[cell.cellIndex + across]?.querySelector("button")?.focus();
}
