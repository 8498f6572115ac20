// What came of the last run: a headline, what is simulated, and the panes or the problem.

import { useMemo } from "preact/hooks";
import { Printed, ProblemView, Waiting } from "../cells/output";
import { counted } from "../cells/table";
import { Prose } from "../diagrams/state";
import type { PlaygroundReply } from "../protocol";
import { useLatest } from "../use-latest";
import type { OnLine } from "./notes";
import { Panes } from "./panes";
import { ScenarioChips } from "./scenario-controls";
import type { PlaygroundState } from "./use-playground";

export function Results({ state, onLine }: { state: PlaygroundState; onLine: OnLine }) {
  const { work, job, outcome, result, played, stale, simulate, startDag } = state;
  const simulateNow = useLatest(simulate);
  // Kept, so that typing does not draw a large graph again.
  const panes = useMemo(
    () =>
      outcome &&
      played && (
        <Panes
          asked={{ scenario: played.scenario, ...outcome.body }}
          played={played}
          scenario={work.scenario}
          onScenario={(scenario) => simulateNow.current(scenario)}
          onLine={onLine}
        />
      ),
    [outcome, JSON.stringify(work.scenario)],
  );

  return (
    <div class="playground-results" data-output aria-busy={job.running}>
      <p role="status">
        {job.running ? (
          <Waiting />
        ) : stale ? (
          "The code has changed since this run. Press Run, or Ctrl+Enter."
        ) : played ? (
          <Prose text={headline(played)} />
        ) : (
          !result &&
          (work.folder ? "Choose a DAG to play it." : "Nothing has run, and nothing will until you press Run.")
        )}
      </p>
      {result?.dag_ids && result.dag_ids.length > 1 && (
        <label class="playground-line">
          This file has {result.dag_ids.length} DAGs. Start
          <select
            class="ds-field"
            value={work.scenario.dag ?? ""}
            onChange={(event) => startDag(event.currentTarget.value || undefined)}
          >
            <option value="">all that no other DAG starts</option>
            {result.dag_ids.map((dagId) => (
              <option key={dagId}>{dagId}</option>
            ))}
          </select>
        </label>
      )}
      <ScenarioChips scenario={work.scenario} onChange={simulate} />
      {result?.error && (
        <div role="alert">
          <ProblemView problem={result.error} onLine={onLine} />
        </div>
      )}
      {panes}
      {result?.stdout && <Printed label="What the file printed as it loaded" text={result.stdout} />}
    </div>
  );
}

function headline({ view, scenario, dropped }: PlaygroundReply): string {
  const how = scenario.what_if ? "No task code was called." : "The task code was run.";
  const [only, second] = view.runs;
  const ending = only && !second ? `the DAG run ends ${only.run_state}` : counted(view.runs.length, "DAG run");
  const gone = dropped.length ? ` What was simulated for ${dropped.join(", ")} no longer fits, and was dropped.` : "";
  if (view.overview) return `${view.overview.summary} ${how}${gone}`;
  return `\`${view.dag_id}\` has ${counted(view.tasks.length, "task")}, and ${ending}. ${how}${gone}`;
}
