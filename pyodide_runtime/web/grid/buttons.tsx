// What a reader can do to a DAG, a run or a task. Each button gives a step for the scenario.
import type { DagView, Step } from "../protocol";

export type GridAction = "clear" | "mark" | "pause" | "backfill" | "deploy";

export interface ButtonProps {
  dag: DagView;
  actions: GridAction[];
  onStep: (step: Step) => void;
}

export const stepOn = (dag: DagView, step: Step): Step => (dag.others?.length ? { dag: dag.dag_id, ...step } : step);

function offer({ dag, actions, onStep }: ButtonProps, kind: GridAction, text: string, step: Step) {
  return (
    actions.includes(kind) && (
      <button type="button" class="ds-button" onClick={() => onStep(stepOn(dag, step))}>
        {text}
      </button>
    )
  );
}

export function TaskButtons({ run, taskId, ...props }: ButtonProps & { run: string; taskId: string }) {
  return (
    <div class="choice">
      {offer(props, "clear", "Clear", { clear: [taskId], run })}
      {offer(props, "clear", "Clear with downstream", { clear: [taskId], run, downstream: true })}
      {offer(props, "mark", "Mark success", { mark: { [taskId]: "success" }, run })}
      {offer(props, "mark", "Mark failed", { mark: { [taskId]: "failed" }, run })}
    </div>
  );
}

export function RunButtons({ run, ...props }: ButtonProps & { run: string }) {
  const clear = props.dag.tasks.map((each) => each.task_id);
  return <div class="choice">{offer(props, "clear", "Clear the whole run", { clear, run })}</div>;
}

export function PauseButton(props: ButtonProps) {
  const { paused } = props.dag;
  return <>{offer(props, "pause", paused ? "Unpause the DAG" : "Pause the DAG", { paused: !paused })}</>;
}
