// The questions that can be asked of a played file, one pane each.

import { useMemo, useState } from "preact/hooks";
import { Choice } from "../diagrams/choice";
import { Player } from "../diagrams/player";
import type { Scenario } from "../protocol";
import { Console } from "./console";
import { Levers } from "./levers";
import { Caveat, FileNotes } from "./notes";
import type { Played } from "./protocol";
import { Rerun, Upcoming } from "./questions";
import { type Lessons, Review, useReview } from "./review";
import { Tally } from "./tally";

interface Props {
  source: string;
  played: Played;
  /** As the reader has it now, which may be ahead of `played`. */
  scenario: Scenario;
  lessons: Lessons;
  onSuppose(scenario: Scenario): void;
  onLine(line: number): void;
}

const PANES = ["Graph", "Review", "Clear", "Next runs", "SQL"] as const;

export function Answers({ source, played, scenario, lessons, onSuppose, onLine }: Props) {
  const [pane, setPane] = useState<(typeof PANES)[number]>("Graph");
  const [picked, setPicked] = useState<string>();
  const taskId = played.view.tasks.find((task) => task.task_id === picked)?.task_id;
  const world = { source, scenario: played.scenario };
  const review = useReview(world, pane === "Review");
  // The notes are listed once, below all panes.
  const view = useMemo(() => ({ ...played.view, notes: [] }), [played]);

  return (
    <>
      <div class="playground-panes">
        <Choice label="What to ask" options={PANES} value={pane} onChange={setPane} />
      </div>
      <Caveat notes={played.view.notes} />
      {pane === "Graph" && (
        <Player view={view} select={taskId} onSelect={setPicked} onLine={onLine}>
          <Levers played={played} scenario={scenario} onChange={onSuppose} taskId={taskId} onPick={setPicked} />
          <Tally view={view} onPick={setPicked} />
        </Player>
      )}
      {pane === "Review" && <Review review={review} source={source} lessons={lessons} onLine={onLine} />}
      {pane === "Clear" && <Rerun world={world} view={view} taskId={taskId} onPick={setPicked} />}
      {pane === "Next runs" && <Upcoming world={world} onSuppose={onSuppose} />}
      {pane === "SQL" && <Console world={world} />}
      <FileNotes notes={played.view.notes} onLine={onLine} />
    </>
  );
}
