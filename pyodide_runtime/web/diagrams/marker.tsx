// A graph on which the reader sets states: choose a state, then the tasks that are to have it.
import { useState } from "preact/hooks";
import type { TaskState } from "../protocol";
import { Choice, Labelled } from "./choice";
import { type DagShape, Graph } from "./graph";
import { StateIcon, stateLabel } from "./state";
import "./picture.css";

interface Props {
  dag: DagShape;
  states: Record<string, TaskState>;
  choices: readonly TaskState[];
  /** Gets "none" when a task's mark is taken off. */
  onChange: (taskId: string, state: TaskState) => void;
  marks?: Record<string, string>;
  /** Tasks whose state is given. */
  locked?: string[];
}

export function StateMarker({ dag, states, choices, onChange, marks = {}, locked = [] }: Props) {
  const [brush, setBrush] = useState(choices[0] ?? "none");
  const [said, say] = useState("");
  const marked = new Map(Object.entries(states));

  function paint(taskId: string) {
    if (locked.includes(taskId)) return say(`The state of ${taskId} is given.`);
    const state = marked.get(taskId) === brush ? "none" : brush;
    onChange(taskId, state);
    say(state === "none" ? `${taskId} is no longer marked.` : `${taskId} is marked ${state}.`);
  }

  return (
    <div class="picture" data-diagram={dag.dag_id}>
      <div class="picture-controls">
        <Labelled label="Choose a state, then select the tasks that have it">
          <Choice
            label="State to mark"
            options={choices}
            value={brush}
            onChange={setBrush}
            show={(state) => (
              <>
                <StateIcon state={state} /> {stateLabel(state)}
              </>
            )}
          />
        </Labelled>
      </div>
      <Graph
        dag={dag}
        stateOf={(taskId) => marked.get(taskId) ?? "none"}
        captionOf={(taskId) => (marked.get(taskId) === "none" || !marked.has(taskId) ? "not marked" : undefined)}
        marks={{ ...Object.fromEntries(locked.map((taskId) => [taskId, "given"])), ...marks }}
        onSelect={paint}
      />
      <p class="picture-foot ds-muted" role="status">
        {said || "Select a task again to take its mark off."}
      </p>
    </div>
  );
}
