// What can be simulated for one task.

import { Choice } from "../diagrams/choice";
import { StateIcon } from "../diagrams/state";
import { scenarioName } from "../overview/views";
import type { DagView, PlaygroundReply } from "../protocol";
import { choiceInWords, lookUp, without } from "../scenario-parts";
import type { Controls } from "./scenario-controls";

interface PickerProps {
  taskId: string | undefined;
  onPick(taskId: string | undefined): void;
}

export function TaskPicker({ view, label, taskId, onPick }: PickerProps & { view: DagView; label: string }) {
  return (
    <label class="playground-line">
      {label}
      <select value={taskId ?? ""} onChange={(event) => onPick(event.currentTarget.value || undefined)}>
        <option value="">choose a task…</option>
        {view.tasks.map((task) => (
          <option key={task.task_id}>{task.task_id}</option>
        ))}
      </select>
    </label>
  );
}

const OUTCOMES = ["usual", "fail", "skip"] as const;

export function TaskControls(props: Controls & PickerProps & { played: PlaygroundReply; view: DagView }) {
  const { played, view, scenario, onChange } = props;
  const taskId = props.taskId && scenarioName(view, props.taskId);
  const lengthName = taskId && lookUp(played.lengths, taskId);
  return (
    <div class="picture-controls playground-controls">
      <TaskPicker {...props} label="Simulate that" />
      {taskId ? (
        <>
          <Outcome
            taskId={taskId}
            alias={[undefined, view.dag_id].includes(scenario.dag) ? props.taskId : undefined}
            scenario={scenario}
            onChange={onChange}
          />
          <Path {...props} taskId={taskId} options={lookUp(played.choices, taskId) ?? []} />
          {scenario.what_if && lengthName && <Length {...props} name={lengthName} />}
        </>
      ) : (
        <span class="ds-muted">or select one in the graph.</span>
      )}
      {!!view.others?.length && <PausedAtFirst dag={view.dag_id} scenario={scenario} onChange={onChange} />}
    </div>
  );
}

function PausedAtFirst({ dag, scenario, onChange }: Controls & { dag: string }) {
  const { steps = [] } = scenario;
  const rest = steps.filter((step) => !(step.dag === dag && step.paused && step.together));
  const checked = rest.length < steps.length;
  const next = checked ? rest : [{ dag, paused: true, together: true }, ...steps];
  return (
    <label class="ds-check">
      <input type="checkbox" checked={checked} onChange={() => onChange({ ...scenario, steps: next })} />
      {dag} is paused from the start
    </label>
  );
}

/** The `alias` is the task's bare id, where that names it too. */
function Outcome({ taskId, alias, scenario, onChange }: Controls & { taskId: string; alias: string | undefined }) {
  const usual = scenario.what_if ? "succeeds" : "runs its code";
  const isIt = (name: string) => name === taskId || name === alias;
  const list = (key: "fail" | "skip", outcome: string) => [
    ...(scenario[key] ?? []).filter((each) => !isIt(each)),
    ...(key === outcome ? [taskId] : []),
  ];
  return (
    <Choice
      label={`How ${taskId} ends`}
      options={OUTCOMES}
      value={OUTCOMES.find((outcome) => outcome !== "usual" && scenario[outcome]?.some(isIt)) ?? "usual"}
      onChange={(outcome) => onChange({ ...scenario, fail: list("fail", outcome), skip: list("skip", outcome) })}
      show={(outcome) =>
        outcome === "usual" ? (
          usual
        ) : (
          <>
            <StateIcon state={outcome === "fail" ? "failed" : "skipped"} />
            {outcome}s
          </>
        )
      }
    />
  );
}

function Path({
  taskId,
  options,
  scenario,
  onChange,
}: Controls & { taskId: string; options: PlaygroundReply["choices"][string] }) {
  if (!options.length) return null;
  const chosen = lookUp(scenario.choose, taskId);
  const isShortCircuit = typeof options[0] === "boolean";
  const all = [...options, ...(isShortCircuit ? [] : [[]]), ...(chosen === undefined ? [] : [chosen])];
  const byWords = new Map(all.map((choice) => [choiceInWords(choice), choice]));
  function choose(words: string) {
    const [choice, others] = [byWords.get(words), without(scenario.choose, taskId)];
    onChange({ ...scenario, choose: choice === undefined ? others : { ...others, [taskId]: choice } });
  }
  return (
    <select
      aria-label={`What ${taskId} chooses`}
      value={chosen === undefined ? "" : choiceInWords(chosen)}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="">{scenario.what_if ? "and skips nothing" : "and its code chooses"}</option>
      {[...byWords.keys()].map((words) => (
        <option key={words} value={words}>
          and {words}
        </option>
      ))}
    </select>
  );
}

function Length({ name, scenario, onChange }: Controls & { name: string }) {
  function set({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (!input.reportValidity()) return;
    const others = without(scenario.lengths, name);
    onChange({ ...scenario, lengths: input.value ? { ...others, [name]: input.valueAsNumber } : others });
  }
  return (
    <label class="playground-line">
      Instances
      <input
        type="number"
        min={0}
        max={1024}
        placeholder="1"
        value={lookUp(scenario.lengths, name) ?? ""}
        onInput={set}
      />
    </label>
  );
}
