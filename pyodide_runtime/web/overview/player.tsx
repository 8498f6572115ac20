// Replays several DAGs on one clock. Below their overview, one of them is open.

import { useMemo, useState } from "preact/hooks";
import { Graph } from "../diagrams/graph";
import { PlaybackControls, usePlayback } from "../diagrams/playback";
import type { PlayerProps } from "../diagrams/player-props";
import { runName } from "../diagrams/replay";
import { RunGraph } from "../diagrams/run-graph";
import { AsText, Caption, EventList, type ListedEvent, Notes, NotStarted, RunBadge } from "../diagrams/run-text";
import { Why } from "../diagrams/why";
import { PauseButton, RunButtons, TaskButtons } from "../grid/buttons";
import { GridTable } from "../grid/table";
import type { DagView, OverviewNode, Overview as OverviewView } from "../protocol";
import { lookUp } from "../scenario-parts";
import { Overview } from "./overview";
import { Reasons } from "./reasons";
import { allDags, momentAt, nodeOf, ofDag, scenarioName, type Target } from "./views";
import "../grid/grid.css";

export function OverviewPlayer(props: PlayerProps & { overview: OverviewView }) {
  const { overview, onPick, actions = [], onStep } = props;
  const ticks = useMemo(
    () => overview.times.map((at) => ({ elapsed: Date.parse(at) - Date.parse(overview.times[0] ?? at), frames: [] })),
    [overview],
  );
  const playback = usePlayback(ticks, props.start ?? "end");
  const step = playback.position;
  const isOver = step === ticks.length - 1;
  const [asGrid, setAsGrid] = useState(false);
  const [assetTitle, setAssetTitle] = useState<string>();
  const [target, setTarget] = useTarget(props);

  const view = ofDag(props.view, target.dag_id);
  const node = nodeOf(view);
  const asset = overview.nodes.find((each) => each.title === assetTitle);
  const tracks = new Map(node?.runs.map((track) => [track.run_id, track]));
  const made = view.runs.filter((run) => (tracks.get(run.run_id)?.changes[0]?.step ?? step + 1) <= step);
  // Until the reader picks a run, the replay follows the newest.
  const usual = isOver ? made[view === props.view ? (props.run ?? 0) : 0] : made.at(-1);
  const run = made.find((each) => each.run_id === target.run_id) ?? usual ?? made[0];
  const track = run && tracks.get(run.run_id);
  const moment = run && momentAt(run, track, step);
  const task = onPick ? undefined : view.tasks.find((each) => each.task_id === target.task_id);
  const marks = Object.fromEntries(
    view.tasks.flatMap(({ task_id }) => {
      const mark =
        lookUp(props.marks, scenarioName(view, task_id)) ?? (view === props.view && lookUp(props.marks, task_id));
      return mark ? [[task_id, mark]] : [];
    }),
  );

  function open(next: Target) {
    setAssetTitle(undefined);
    setTarget(next);
  }
  const select = (task_id: string | undefined, run_id = run?.run_id) => open({ dag_id: view.dag_id, run_id, task_id });
  const pick = (taskId: string) => (onPick ? onPick(scenarioName(view, taskId)) : select(taskId));
  const onNode = (each: OverviewNode, run_id?: string) =>
    each.kind === "asset" ? setAssetTitle(each.title) : open({ dag_id: each.name, run_id });
  const buttons = { dag: view, actions: isOver ? actions : [], onStep: onStep ?? (() => {}) };

  return (
    <div class="picture" data-diagram={view.dag_id}>
      {props.children}
      <Overview
        view={view}
        overview={overview}
        step={step}
        selected={asset ?? node}
        runId={run?.run_id}
        onSelect={onNode}
      />
      <PlaybackControls playback={playback} subject="the scenario" />
      {asset ? (
        <div class="picture-head overview-open">
          <strong data-as-spelled>{asset.name}</strong>
          <span class="ds-muted">asset</span>
        </div>
      ) : (
        <>
          <div class="picture-head overview-open">
            <strong data-as-spelled>{view.dag_id}</strong>
            {moment && <RunBadge moment={moment} />}
            <div class="overview-tools">
              {made.length > 1 ? (
                <select
                  data-as-spelled
                  aria-label="Run to show"
                  value={run?.run_id}
                  onChange={(event) => select(task?.task_id, event.currentTarget.value)}
                >
                  {made.map((each, index) => (
                    <option key={each.run_id} value={each.run_id}>
                      {each.logical_date ? "" : `${index + 1}. `}
                      {runName(each)}
                      {isOver && `: ${each.run_state}`}
                    </option>
                  ))}
                </select>
              ) : (
                <span class="ds-muted">{run ? runName(run) : `No DAG run${isOver ? "" : " yet"}`}</span>
              )}
              <PauseButton {...buttons} />
              {run && (
                <div class="choice">
                  <button type="button" class="ds-button" aria-pressed={asGrid} onClick={() => setAsGrid(!asGrid)}>
                    Grid
                  </button>
                </div>
              )}
            </div>
          </div>
          {props.dagControls}
          {!moment ? (
            <Graph dag={view} stateOf={() => "none"} marks={marks} selected={task?.task_id} onSelect={pick} />
          ) : !asGrid ? (
            <RunGraph dag={view} moment={moment} marks={marks} selected={task?.task_id} onSelect={pick} />
          ) : (
            <GridTable
              tasks={view.tasks}
              runs={made.flatMap((each) => momentAt(each, tracks.get(each.run_id), step) ?? [])}
              selected={{ runId: moment.run.run_id, taskId: task?.task_id }}
              onSelect={({ runId, taskId }) => (onPick && taskId ? pick(taskId) : select(taskId, runId))}
              changed={new Map()}
            />
          )}
        </>
      )}
      <div class="picture-panel" tabindex={-1} aria-live={playback.playing ? "off" : "polite"}>
        {!isOver && (asset || !task || !moment) ? (
          <Narration view={view} overview={overview} step={step} />
        ) : asset ? (
          <Reasons reasons={asset.reasons} onOpen={open} />
        ) : (
          <>
            {moment && isOver && <Caption moment={moment} />}
            {moment && task ? (
              <Why
                task={task}
                moment={moment}
                onSelect={select}
                onLine={props.onLine}
                reasons={isOver ? track?.reasons : undefined}
                onOpen={open}
              >
                <TaskButtons {...buttons} run={moment.run.run_id} taskId={task.task_id} />
              </Why>
            ) : (
              <>
                <Reasons reasons={track?.reasons.filter((each) => !each.task_id)} onOpen={open} />
                <Reasons reasons={node?.reasons} onOpen={open} />
                {run && <RunButtons {...buttons} run={run.run_id} />}
                {props.epilogue || <p class="ds-muted">Select a DAG or an asset to open it, or a task to ask why.</p>}
              </>
            )}
          </>
        )}
      </div>
      <Notes notes={props.view.notes} />
      {run && !asset && <AsText view={view} run={run} />}
    </div>
  );
}

/** The reader's choice stands until the caller asks for another place. With `onOpen`, the caller keeps it. */
function useTarget({ view, run, select, onOpen }: PlayerProps): [Target, (target: Target) => void] {
  const asked = onOpen ? "" : `${view.dag_id}/${run}/${select}`;
  const [choice, setChoice] = useState<Target & { over: string }>();
  const given = { dag_id: view.dag_id, task_id: select };
  const chosen = choice?.over === asked ? choice : undefined;
  function set(target: Target) {
    setChoice({ ...target, over: asked });
    onOpen?.(target.dag_id, target.task_id ?? undefined);
  }
  return [onOpen ? { ...chosen, ...given } : (chosen ?? given), set];
}

/** What has just happened, in whichever DAG. */
function Narration({ view, overview, step }: { view: DagView; overview: OverviewView; step: number }) {
  if (!step) return <NotStarted />;
  const dags = new Map(allDags(view).map((dag) => [dag.dag_id, dag]));
  const events = overview.nodes.flatMap(({ name, runs }) =>
    runs.flatMap((track): ListedEvent[] => {
      const frame = track.frames.indexOf(step) + 1;
      const change = track.changes.find((each) => each.step === step);
      const run = (frame || change) && dags.get(name)?.runs.find((each) => each.run_id === track.run_id);
      if (!run) return [];
      if (!change)
        return run.events
          .filter((each) => each.frame === frame)
          .map((each) => ({ ...each, task_id: `${name}/${each.task_id}` }));
      const why = change === track.changes[0] ? run.made_by?.why : change === track.changes.at(-1) ? run.why : "";
      return [{ task_id: `${name} (DAG run)`, map_index: -1, state: change.state, why: why ?? "" }];
    }),
  );
  return <EventList events={events} />;
}
