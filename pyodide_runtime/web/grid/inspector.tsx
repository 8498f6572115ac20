// What the selected square holds, and what can be done to it.
import { dateAndTime, type Moment } from "../diagrams/replay";
import { RunGraph } from "../diagrams/run-graph";
import { Prose, StateBadge } from "../diagrams/state";
import { Why } from "../diagrams/why";
import { Reasons } from "../overview/reasons";
import { nodeOf, type Target } from "../overview/views";
import { type ButtonProps, RunButtons, TaskButtons } from "./buttons";

interface Props extends ButtonProps {
  end: Moment;
  taskId: string | undefined;
  onSelect: (taskId: string | undefined) => void;
  onOpen: (target: Target) => void;
}

export function Inspector({ dag, end, taskId, actions, onSelect, onOpen, onStep }: Props) {
  const { run_id: run, data_interval_start: from, data_interval_end: to, started_at: started } = end.run;
  const task = dag.tasks.find((each) => each.task_id === taskId);
  const reasons = nodeOf(dag)?.runs.find((track) => track.run_id === run)?.reasons;
  const buttons = { dag, actions, onStep, run };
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
        <Why task={task} moment={end} onSelect={onSelect} reasons={reasons} onOpen={onOpen}>
          <TaskButtons {...buttons} taskId={task.task_id} />
        </Why>
      ) : (
        <>
          <RunGraph dag={dag} moment={end} onSelect={onSelect} />
          <Reasons reasons={reasons?.filter((each) => !each.task_id)} onOpen={onOpen} />
          <RunButtons {...buttons} />
        </>
      )}
    </>
  );
}
