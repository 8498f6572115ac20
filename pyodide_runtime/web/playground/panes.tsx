// The questions that can be asked of a played file, one pane each.

import { useMemo, useState } from "preact/hooks";
import { Choice } from "../diagrams/choice";
import { Player } from "../diagrams/player";
import { withSteps } from "../grid/steps";
import { ofDag } from "../overview/views";
import type { PlaygroundReply, Scenario } from "../protocol";
import { Console } from "./console";
import { Dates } from "./dates";
import { Caveat, FileNotes, type OnLine } from "./notes";
import { Rerun, Upcoming } from "./questions";
import { Review } from "./review";
import { StateCounts } from "./state-counts";
import { TaskControls } from "./task-controls";
import { Upgrade } from "./upgrade";
import type { Work } from "./work";

interface Props {
  /** What was sent to be played. */
  asked: Work;
  played: PlaygroundReply;
  /** As the reader has it now, which may be ahead of `played`. */
  scenario: Scenario;
  onScenario(scenario: Scenario): void;
  onLine: OnLine;
}

const PANES = ["Graph", "Review", "Upgrade", "Clear", "Next runs", "SQL"] as const;

export function Panes({ asked, played, scenario, onScenario, onLine }: Props) {
  const [pane, setPane] = useState<(typeof PANES)[number]>("Graph");
  const [picked, setPicked] = useState<string>();
  const [dagId, setDagId] = useState<string>();
  // The notes are listed once, below all panes.
  const view = useMemo(() => ({ ...ofDag(played.view, dagId), notes: [] }), [played, dagId]);
  const taskId = view.tasks.find((task) => task.task_id === picked)?.task_id;
  const work = { ...asked, scenario: played.scenario };
  // The review and the next runs are of the open DAG.
  const ofOpenDag = view.others?.length ? { ...asked, scenario: { ...played.scenario, dag: view.dag_id } } : work;
  const dates = played.dates[view.dag_id];
  function open(dag: string, task: string | undefined) {
    setDagId(dag);
    setPicked(task);
  }

  return (
    <>
      <div class="playground-panes">
        <Choice label="What to ask" options={PANES} value={pane} onChange={setPane} />
      </div>
      {view.airflow === 2 && !played.scenario.airflow2 && (
        <p class="playground-banner" data-version>
          This file loads only on Airflow 2.11, so it is played as that version. Upgrade shows what 3.4 would change.
        </p>
      )}
      <Caveat notes={played.view.notes} />
      {pane === "Graph" && (
        <Player
          view={view}
          select={taskId}
          onSelect={setPicked}
          onOpen={open}
          onLine={onLine}
          actions={["clear", "mark", "pause"]}
          onStep={(step) => onScenario(withSteps(scenario, [step]))}
          dagControls={
            <>
              {dates && <Dates work={ofOpenDag} chart={dates} scenario={scenario} onChange={onScenario} />}
              <TaskControls
                played={played}
                view={view}
                scenario={scenario}
                onChange={onScenario}
                taskId={taskId}
                onPick={setPicked}
              />
              <StateCounts view={view} onPick={setPicked} />
            </>
          }
        />
      )}
      {pane === "Review" && <Review work={ofOpenDag} onLine={onLine} />}
      {pane === "Upgrade" && <Upgrade work={ofOpenDag} onLine={onLine} />}
      {pane === "Clear" && <Rerun work={work} view={view} taskId={taskId} onPick={setPicked} />}
      {pane === "Next runs" && <Upcoming work={ofOpenDag} />}
      {pane === "SQL" && <Console work={work} />}
      <FileNotes notes={played.view.notes} onLine={onLine} />
    </>
  );
}
