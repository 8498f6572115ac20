// Runs beside each other, on one clock.
import { useMemo, useState } from "preact/hooks";
import type { DagView, RunView } from "../protocol";
import { PlaybackControls, type Start, usePlayback } from "./playback";
import { clockFor, Moment } from "./replay";
import { RunGraph } from "./run-graph";
import { AsText, Caption, Notes, RunBadge } from "./run-text";
import { Why } from "./why";
import "./picture.css";

interface Side {
  title: string;
  view: DagView;
  run: RunView;
}

export function SideBySide({ sides, start, select }: { sides: Side[]; start: Start; select?: string | undefined }) {
  const ticks = useMemo(() => clockFor(sides.map((side) => side.run)), [sides]);
  const playback = usePlayback(ticks, start);
  const [selected, setSelected] = useState(select);
  return (
    <div class="picture">
      <PlaybackControls playback={playback} />
      <div class="sides">
        {sides.map(({ title, view, run }, index) => {
          const moment = new Moment(run, ticks[playback.position]?.frames[index]);
          const task = view.tasks.find((each) => each.task_id === selected);
          return (
            <div key={title} data-diagram={view.dag_id}>
              <div class="picture-head">
                <strong>{title}</strong>
                <RunBadge moment={moment} />
              </div>
              <RunGraph dag={view} moment={moment} selected={selected} onSelect={setSelected} />
              <div class="picture-panel" aria-live={playback.playing ? "off" : "polite"}>
                {(!task || moment.finished) && <Caption moment={moment} />}
                {task && <Why task={task} moment={moment} onSelect={setSelected} />}
              </div>
              <div>
                <Notes notes={view.notes} />
                <AsText view={view} run={run} />
              </div>
            </div>
          );
        })}
      </div>
    </div>
  );
}
