import { Moment } from "../diagrams/replay";
import { StateBadge } from "../diagrams/state";
import type { DagView, TaskState } from "../protocol";

/** A graph with more tasks than this cannot be taken in at a glance. */
const MAX_TASKS_WITHOUT_COUNTS = 30;
const MAX_NAMED_TASKS = 5;

/** How many tasks of a large run end in each state, with the way to those that do not succeed. */
export function StateCounts({ view, onPick }: { view: DagView; onPick(taskId: string): void }) {
  const [run, another] = view.runs;
  if (view.tasks.length <= MAX_TASKS_WITHOUT_COUNTS || !run || another) return null;
  const end = new Moment(run);
  const byState = new Map<TaskState, string[]>();
  for (const { task_id } of view.tasks) {
    byState.set(end.stateOf(task_id), [...(byState.get(end.stateOf(task_id)) ?? []), task_id]);
  }
  return (
    <div class="picture-controls playground-state-counts">
      {[...byState].map(([state, taskIds]) => (
        <div class="chips" key={state} data-state-count={state}>
          <StateBadge state={state} /> {taskIds.length} of {view.tasks.length}
          {state !== "success" &&
            taskIds.slice(0, MAX_NAMED_TASKS).map((taskId) => (
              <button type="button" class="chip" key={taskId} onClick={() => onPick(taskId)}>
                {taskId}
              </button>
            ))}
        </div>
      ))}
    </div>
  );
}
