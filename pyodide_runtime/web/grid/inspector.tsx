// What the selected square holds, and what can be done to it.
import type { DagShape } from "../diagrams/graph";
import { dateAndTime, type Moment } from "../diagrams/replay";
import { RunGraph } from "../diagrams/run-graph";
import { Prose, StateBadge } from "../diagrams/state";
import { Why } from "../diagrams/why";
import type { Step } from "../protocol";

export type GridAction = "clear" | "mark" | "backfill" | "deploy";

interface Props {
  dag: DagShape;
  end: Moment;
  taskId: string | undefined;
  actions: GridAction[];
  onSelect: (taskId: string | undefined) => void;
  onStep: (step: Step) => void;
}

export function Inspector({ dag, end, taskId, actions, onSelect, onStep }: Props) {
  const { run_id: run, data_interval_start: from, data_interval_end: to, started_at: started } = end.run;
  const task = dag.tasks.find((each) => each.task_id === taskId);
  const offer = (kind: GridAction, text: string, step: Step) =>
    actions.includes(kind) && (
      <button type="button" class="ds-button" onClick={() => onStep(step)}>
        {text}
      </button>
    );
  return (
    <>
      <div>
        <p>
          <strong>{run}</strong> <StateBadge state={end.runState} />
        </p>
        <p>
          <Prose text={end.run.why} />
        </p>
        <p class="ds-muted">
          {from && to ? `Data interval ${dateAndTime(from)} to ${dateAndTime(to)}.` : "No data interval."}{" "}
          {started ? `Started ${dateAndTime(started)} UTC.` : "Not started."}
        </p>
      </div>
      {task ? (
        <Why task={task} moment={end} onSelect={onSelect}>
          <div class="choice">
            {offer("clear", "Clear", { clear: [task.task_id], run })}
            {offer("clear", "Clear with downstream", { clear: [task.task_id], run, downstream: true })}
            {offer("mark", "Mark success", { mark: { [task.task_id]: "success" }, run })}
            {offer("mark", "Mark failed", { mark: { [task.task_id]: "failed" }, run })}
          </div>
        </Why>
      ) : (
        <>
          <RunGraph dag={dag} moment={end} onSelect={onSelect} />
          <div>{offer("clear", "Clear the whole run", { clear: dag.tasks.map((each) => each.task_id), run })}</div>
        </>
      )}
    </>
  );
}
