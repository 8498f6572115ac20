// The parts of a handout or a key that the page's own components draw. `dagschool_tools/workshops/` writes the rest.

import { type DagShape, Graph } from "../diagrams/graph";
import { describeStep } from "../grid/steps";
import type { Step, TaskState } from "../protocol";
import "./workshops.css";

type Props = { dag: DagShape; states: Record<string, TaskState> } | { steps: Step[] };

export default function SheetPart(props: Props) {
  if ("steps" in props) {
    return (
      <ol>
        {props.steps.map((step, index) => (
          <li key={index}>{describeStep(step)}</li>
        ))}
      </ol>
    );
  }
  const states = new Map(Object.entries(props.states));
  // It is a picture for paper, so nothing in it takes a click or the focus.
  return (
    <div role="img" aria-label={`Graph of ${props.dag.dag_id}`}>
      <div inert>
        <Graph
          dag={props.dag}
          stateOf={(taskId) => states.get(taskId) ?? "none"}
          captionOf={(taskId) => (states.has(taskId) ? undefined : "")}
          onSelect={() => {}}
        />
      </div>
    </div>
  );
}
