// Replays a simulated run on its graph, and says why each task has its state.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { OverviewPlayer } from "../overview/player";
import type { RunView } from "../protocol";
import { Graph } from "./graph";
import { PlaybackControls, usePlayback } from "./playback";
import type { PlayerProps } from "./player-props";
import { clockFor, Moment, runName } from "./replay";
import { RunGraph } from "./run-graph";
import { AsText, Caption, Notes, RunBadge } from "./run-text";
import { Why } from "./why";
import "./picture.css";

export function Player(props: PlayerProps) {
  const { overview } = props.view;
  return overview ? <OverviewPlayer {...props} overview={overview} /> : <DagPlayer {...props} />;
}

function DagPlayer(props: PlayerProps) {
  const { view, children } = props;
  const [chosen, setChosen] = useState<string>();
  const run = view.runs.find((each) => each.run_id === chosen) ?? view.runs[props.run ?? 0];
  const picker = view.runs.length > 1 && (
    <select
      data-as-spelled
      aria-label="Run to show"
      value={run?.run_id}
      onChange={(event) => setChosen(event.currentTarget.value)}
    >
      {view.runs.map((each) => (
        <option key={each.run_id} value={each.run_id}>
          {runName(each)}: {each.run_state}
        </option>
      ))}
    </select>
  );
  return (
    <div class="picture" data-diagram={view.dag_id}>
      {children}
      {props.dagControls}
      {run ? (
        <Replay {...props} shown={run} picker={picker} />
      ) : (
        <>
          <Graph dag={view} stateOf={() => "none"} onSelect={(taskId) => props.onPick?.(taskId)} />
          <p class="picture-panel ds-muted">No run was made.</p>
          <Notes notes={view.notes} />
        </>
      )}
    </div>
  );
}

function Replay(props: PlayerProps & { shown: RunView; picker: ComponentChildren }) {
  const { view, shown: run, onPick } = props;
  const ticks = useMemo(() => clockFor([run]), [run]);
  const playback = usePlayback(ticks, props.start ?? "end");
  const moment = new Moment(run, ticks[playback.position]?.frames[0]);
  // The reader's choice stands until the caller asks for another task.
  const [choice, setChoice] = useState<{ over: string | undefined; taskId: string | undefined }>();
  const select = props.onSelect ?? ((taskId: string | undefined) => setChoice({ over: props.select, taskId }));
  const selected = onPick ? undefined : choice && choice.over === props.select ? choice.taskId : props.select;
  const task = view.tasks.find((each) => each.task_id === selected);

  return (
    <>
      <div class="picture-head">
        <strong data-as-spelled>{view.dag_id}</strong>
        {props.picker || <span class="ds-muted">{runName(run)}</span>}
        <RunBadge moment={moment} />
      </div>
      <RunGraph dag={view} moment={moment} marks={props.marks ?? {}} selected={selected} onSelect={onPick ?? select} />
      <PlaybackControls playback={playback} />
      <div class="picture-panel" aria-live={playback.playing ? "off" : "polite"}>
        {(!task || moment.finished) && <Caption moment={moment} />}
        {task && <Why task={task} moment={moment} onSelect={select} onLine={props.onLine} />}
        {!task &&
          moment.finished &&
          (props.epilogue || <p class="ds-muted">Select a task to see why it has its state.</p>)}
      </div>
      <Notes notes={view.notes} />
      <AsText view={view} run={run} />
    </>
  );
}
