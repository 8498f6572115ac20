// The `figure` block. Every run that it can show was made by the build, so it needs no Python.
import { useEffect, useMemo, useState } from "preact/hooks";
import { setNamedDag } from "../named-dags";
import type { DagView, Scenario } from "../protocol";
import { Choice, Labelled } from "./choice";
import type { Start } from "./playback";
import { Player } from "./player";
import { Moment } from "./replay";
import { EventList } from "./run-text";
import { SideBySide } from "./side-by-side";
import { StateIcon } from "./state";
import { VersionSwitch } from "./version-switch";

type BreakKind = "fail" | "skip";

interface Preset {
  title: string;
  scenario: Scenario;
  view: DagView;
  /** The run to show, counting from 0. */
  run: number;
  /** Under the other version of Airflow, if that differs. */
  otherVersion: DagView | null;
}

interface Props {
  name: string | null;
  source: string;
  presets: [Preset, ...Preset[]];
  /** For each way to break a task, one preset a task, titled with its id. */
  breaks: Partial<Record<BreakKind, Preset[]>>;
  sideBySide: boolean;
  start: Start;
  select: string | null;
}

const TOOLS = {
  fail: { label: "Fail it", icon: "failed", mark: "you broke this" },
  skip: { label: "Skip it", icon: "skipped", mark: "you skipped this" },
  ask: { label: "Ask why" },
} as const;

export default function Figure(props: Props) {
  return props.sideBySide ? <Comparison {...props} /> : <Explorer {...props} />;
}

function Comparison({ presets, start, select }: Props) {
  const sides = useMemo(
    () => presets.flatMap(({ title, view, run }) => (view.runs[run] ? [{ title, view, run: view.runs[run] }] : [])),
    [presets],
  );
  return <SideBySide sides={sides} start={start} select={select ?? undefined} />;
}

function Explorer({ name, source, presets, breaks, start, select }: Props) {
  const kinds = Object.keys(breaks) as BreakKind[];
  const [tool, setTool] = useState<BreakKind | "ask">(kinds[0] ?? "ask");
  const [chosen, setChosen] = useState<Preset>();
  const preset = chosen ?? presets[0];
  const brokenAs = kinds.find((kind) => breaks[kind]?.includes(preset));
  const [airflow2, setAirflow2] = useState<boolean>();
  const { otherVersion } = preset;
  const view = otherVersion && (otherVersion.airflow === 2) === airflow2 ? otherVersion : preset.view;
  const run = Math.max(Math.min(preset.run, view.runs.length - 1), 0);

  useEffect(() => {
    if (name) setNamedDag(name, { source, scenario: { ...preset.scenario, airflow2: view.airflow === 2 } });
  }, [view]);

  function breakTask(kind: BreakKind, taskId: string) {
    const broken = breaks[kind]?.find((each) => each.title === taskId);
    setChosen(broken === preset ? presets[0] : broken);
  }
  function chooseTool(next: typeof tool) {
    setTool(next);
    if (brokenAs && next !== "ask" && next !== brokenAs) breakTask(next, preset.title);
  }
  const epilogue = brokenAs ? (
    <BreakEffects {...preset} view={view} run={run} />
  ) : (
    <p class="ds-muted">Now select a task to {tool} it.</p>
  );

  return (
    <Player
      view={view}
      run={run}
      start={brokenAs || (chosen && start === "end") ? "playing" : start}
      select={select ?? undefined}
      marks={brokenAs ? { [preset.title]: TOOLS[brokenAs].mark } : {}}
      epilogue={tool !== "ask" && epilogue}
      onPick={tool === "ask" ? undefined : (taskId) => breakTask(tool, taskId)}
    >
      {otherVersion && <VersionSwitch airflow2={view.airflow === 2} onChange={setAirflow2} />}
      {presets.length > 1 && (
        <div class="picture-controls">
          <Choice label="Scenario" options={presets} value={preset} onChange={setChosen} show={(each) => each.title} />
        </div>
      )}
      {kinds.length > 0 && (
        <div class="picture-controls">
          <Labelled label="Select any task below to">
            <Choice
              label="What selecting a task does"
              options={[...kinds, "ask" as const]}
              value={tool}
              onChange={chooseTool}
              show={(each) => (
                <>
                  {each !== "ask" && <StateIcon state={TOOLS[each].icon} />}
                  {TOOLS[each].label}
                </>
              )}
            />
          </Labelled>
          <button
            type="button"
            class="ds-button ds-quiet"
            aria-disabled={!brokenAs}
            onClick={() => brokenAs && setChosen(presets[0])}
          >
            Fix it
          </button>
        </div>
      )}
    </Player>
  );
}

/** What breaking a task did to those downstream. */
function BreakEffects({ title: taskId, view, run }: Preset) {
  if (view.overview) return <p class="ds-muted">Open each DAG to see what that did to it.</p>;
  const shown = view.runs[run];
  const end = shown && new Moment(shown);
  const reasons = view.tasks.flatMap((task) => end?.reason(task.task_id) ?? []);
  return <EventList events={reasons.filter((event) => event.roots.includes(taskId))} />;
}
