// A grid of runs by tasks. An action adds a step to the scenario, and Python runs the whole story again.
import { useMemo, useRef, useState } from "preact/hooks";
import { Moment } from "../diagrams/replay";
import { ReplyView } from "../diagrams/reply-view";
import { Notes } from "../diagrams/run-text";
import { Overview } from "../overview/overview";
import { Reasons } from "../overview/reasons";
import { allDags, nodeOf, ofDag, type Target } from "../overview/views";
import type { DagView, RunView, Scenario, Step } from "../protocol";
import { useRequest } from "../use-request";
import { Backfill } from "./backfill";
import { type GridAction, PauseButton, stepOn } from "./buttons";
import { Inspector } from "./inspector";
import { describeStep, withSteps } from "./steps";
import { GridTable, type Square } from "./table";
import "../diagrams/picture.css";
import "./grid.css";

export interface BoardProps {
  source: string;
  scenario: Scenario;
  /** What the scenario gives before any of `steps`. */
  first: DagView;
  actions: GridAction[];
  /** What the reader has done. */
  steps: Step[];
  onSteps: (steps: Step[]) => void;
  /** The code that "deploy" sends. */
  edited?: () => string | undefined;
}

export function GridBoard({ source, scenario, first, actions, steps, onSteps, edited }: BoardProps) {
  const [selected, setSelected] = useState<Square>();
  const [remark, setRemark] = useState("");
  const question = (taken: Step[]) => ({ source, scenario: withSteps(scenario, taken) });
  const answer = useRequest("simulate", question(steps), [question([]), first]);
  const [dagId, setDagId] = useState(first.dag_id);
  const [assetTitle, setAssetTitle] = useState<string>();
  const view = useMemo(() => ofDag(answer.value ?? first, dagId), [answer.value, first, dagId]);
  const asset = view.overview?.nodes.find((node) => node.title === assetTitle);
  const runs = useMemo(() => view.runs.toSorted(byDate).map((run) => new Moment(run)), [view]);
  const end = runs.find(({ run }) => run.run_id === selected?.runId);
  const before = useRef(first);
  // A step that Python refused makes way for the next one.
  const accepted = answer.result?.error ? steps.slice(0, -1) : steps;

  function rewrite(next: Step[]) {
    before.current = view;
    setRemark("");
    onSteps(next);
  }
  const take = (step: Step) => rewrite([...accepted, step]);
  function open({ dag_id, run_id, task_id }: Target) {
    setAssetTitle(undefined);
    setDagId(dag_id);
    setSelected(run_id ? { runId: run_id, taskId: task_id ?? undefined } : undefined);
  }
  function deploy() {
    const deployed = accepted.flatMap((step) => ("deploy" in step ? [step.deploy] : [])).at(-1) ?? source;
    const code = edited?.() ?? source;
    if (code === deployed) setRemark("That code is already deployed. Edit the cell first.");
    else take({ deploy: code });
  }
  const changed = useMemo(() => changes(ofDag(before.current, dagId), view), [view]);

  return (
    <div class="picture">
      {view.overview && (
        <Overview
          view={view}
          overview={view.overview}
          selected={asset ?? nodeOf(view)}
          runId={selected?.runId}
          onSelect={(node, run_id) =>
            node.kind === "asset" ? setAssetTitle(node.title) : open({ dag_id: node.name, run_id })
          }
        />
      )}
      <div class={`picture-head${view.overview ? " overview-open" : ""}`}>
        <strong data-as-spelled>{view.dag_id}</strong>
        <span class="ds-muted">{view.schedule}</span>
        <PauseButton dag={view} actions={actions} onStep={take} />
        {actions.includes("deploy") && (
          <button type="button" class="ds-button grid-deploy" onClick={deploy}>
            Deploy my edit
          </button>
        )}
      </div>
      <ReplyView answer={answer}>
        <GridTable
          tasks={view.tasks}
          runs={runs}
          selected={selected}
          onSelect={({ runId, taskId }) => open({ dag_id: view.dag_id, run_id: runId, task_id: taskId })}
          changed={changed}
        />
        <div class="picture-panel" tabindex={-1} aria-live="polite">
          <Reasons reasons={(asset ?? (end ? undefined : nodeOf(view)))?.reasons} onOpen={open} />
          {asset ? null : end ? (
            <Inspector
              dag={view}
              end={end}
              taskId={selected?.taskId}
              actions={actions}
              onSelect={(taskId) => setSelected({ runId: end.run.run_id, taskId })}
              onOpen={open}
              onStep={take}
            />
          ) : (
            <p class="ds-muted">Select a square to see why it has its state, and its log.</p>
          )}
        </div>
      </ReplyView>
      <Notes notes={view.notes} />
      {actions.includes("backfill") && (
        <Backfill around={runs[0]?.run.logical_date ?? ""} onStep={(step) => take(stepOn(view, step))} />
      )}
      {actions.length > 0 && (
        <div class="picture-foot grid-history">
          <div role="status">
            <ol hidden={!accepted.length}>
              {accepted.map((step, index) => (
                <li key={index}>{describeStep(step)}</li>
              ))}
            </ol>
            <p class="ds-muted">{remark || `New tries so far: ${countTries(view) - countTries(first)}`}</p>
          </div>
          {Object.entries({ Undo: steps.slice(0, -1), "Start over": [] }).map(([text, next]) => (
            <button
              type="button"
              key={text}
              class="ds-button ds-quiet"
              aria-disabled={!steps.length}
              onClick={() => rewrite(next)}
            >
              {text}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/** For each run, the tasks that have new events. */
function changes(before: DagView, after: DagView): Map<string, Set<string>> {
  const known = new Map(before.runs.map((run) => [run.run_id, run.events.length]));
  return new Map(
    after.runs.map((run) => [run.run_id, new Set(run.events.slice(known.get(run.run_id)).map((each) => each.task_id))]),
  );
}

const countTries = (view: DagView) =>
  allDags(view)
    .flatMap((dag) => dag.runs)
    .reduce((sum, run) => sum + run.tries.length, 0);
const byDate = (a: RunView, b: RunView) => (a.logical_date ?? a.run_after).localeCompare(b.logical_date ?? b.run_after);
