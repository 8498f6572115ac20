// The results that finishing order can give, each with its replay.
import { useState } from "preact/hooks";
import type { DagView, Operations } from "../protocol";
import { Choice } from "./choice";
import { Player } from "./player";
import { Moment } from "./replay";
import { StateBadge } from "./state";

/** An outcome's button names no more tasks than this. The graph marks them all. */
const MAX_NAMED_TASKS = 4;

export function Races({ races }: { races: Operations["races"]["response"] }) {
  const { outcomes, differing, complete } = races;
  const [chosen, setChosen] = useState<DagView>();
  const picked = outcomes.find((outcome) => outcome === chosen);
  const view = picked ?? outcomes[0];
  if (!view) return null;

  function summary(outcome: DagView) {
    const run = outcome.runs.at(-1);
    if (!run) return "No run";
    const end = new Moment(run);
    return (
      <span class="outcome">
        <strong>Outcome {outcomes.indexOf(outcome) + 1}: DAG run</strong> <StateBadge state={run.run_state} />
        {differing.slice(0, MAX_NAMED_TASKS).map((taskId) => (
          <>
            <span>{taskId}</span> <StateBadge state={end.stateOf(taskId)} />
          </>
        ))}
      </span>
    );
  }

  return (
    <Player
      view={view}
      run={view.runs.length - 1}
      start={picked ? "playing" : "end"}
      marks={Object.fromEntries(differing.map((taskId) => [taskId, "differs"]))}
    >
      <div class="picture-controls" data-outcomes={outcomes.length}>
        <p>
          <strong>
            {outcomes.length > 1
              ? `Finishing order changes the result: it can end in ${complete ? "" : "at least "}${outcomes.length} ways.`
              : `Every finishing order ${complete ? "" : "that was tried "}gives this result.`}
          </strong>
          {!complete && " The search stopped at its limit, so there may be other results."}
        </p>
        {outcomes.length > 1 && (
          <Choice label="Outcome to replay" options={outcomes} value={view} onChange={setChosen} show={summary} />
        )}
      </div>
    </Player>
  );
}

export default Races;
