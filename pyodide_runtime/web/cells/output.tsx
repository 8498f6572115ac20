// What a request gave: printed text, runs, rows or a problem.

import { Player } from "../diagrams/player";
import { Races } from "../diagrams/races";
import { Notes } from "../diagrams/run-text";
import { Prose } from "../diagrams/state";
import { allDags } from "../overview/views";
import type { Fallback, Problem } from "../protocol";
import { type Outcome, useRuntimeStatus } from "../use-request";
import { counted, ResultTable } from "./table";

type OnLine = ((line: number) => void) | undefined;

export function Output({ outcome, onLine }: { outcome: Outcome; onLine?: OnLine }) {
  const { error } = outcome.result;
  const fallback = fallbackOf(outcome);
  return (
    <>
      {fallback && (
        <p class="ds-aside" data-fallback>
          Your code ran without this cell's scenario, which does not fit it. <Prose text={fallback.reason} />
        </p>
      )}
      <Results outcome={outcome} onLine={onLine} />
      {error && <ProblemView problem={error} onLine={onLine} />}
    </>
  );
}

export function fallbackOf(outcome: Outcome | undefined): Fallback | undefined {
  return outcome?.op === "python" || outcome?.op === "races" ? outcome.result.fallback : undefined;
}

function Results({ outcome: { op, result }, onLine }: { outcome: Outcome; onLine: OnLine }) {
  if (op === "python") {
    const printed = `${result.stdout ?? ""}${result.value ?? ""}`;
    const silent = !printed && !result.dags?.length && !result.error;
    return (
      <>
        {printed && <Printed label="Printed output" text={printed} />}
        {result.dags?.map((dag) => (
          <Player key={dag.dag_id} view={dag} onLine={onLine} />
        ))}
        {silent && <p class="ds-aside">It ran, printed nothing and defined no DAG.</p>}
      </>
    );
  }
  if (result.error) return null;
  if (op === "races") return <Races races={result} />;
  if (op !== "sql") return null;
  return (
    <>
      {result.columns.length > 0 && <ResultTable label="Result" columns={result.columns} rows={result.rows} />}
      <p class="ds-aside">{summary({ op, result })}</p>
      <Notes notes={result.notes} />
    </>
  );
}

type Summarised = { [O in Outcome as O["op"]]: Pick<O, "op" | "result"> }[Outcome["op"]];

/** One sentence, to announce. */
export function summary({ op, result }: Summarised): string {
  if (result.error) return result.error.message;
  if (op === "sql") {
    if (!result.columns.length) return "It ran, and gave no table. Each run starts from a fresh database.";
    const rows = counted(result.rows.length, "row");
    return result.truncated ? `The first ${rows}. There are more: narrow the query to see them.` : rows;
  }
  const runs = op === "python" ? result.dags.flatMap(allDags).flatMap((dag) => dag.runs) : [];
  return runs.length === 1 ? `Finished. The DAG run's state is ${runs[0]?.run_state}.` : "Finished.";
}

export function ProblemView({ problem, onLine }: { problem: Problem; onLine?: OnLine }) {
  return (
    <div class="ds-problem" data-problem>
      <p>
        <LineLink line={problem.line} onLine={onLine} />
        <Prose text={problem.message} />
      </p>
      <Traceback problem={problem} />
    </div>
  );
}

export function LineLink({ line, onLine }: { line: number | null | undefined; onLine: OnLine }) {
  if (!line || !onLine) return null;
  return (
    <button type="button" class="ds-button ds-line" onClick={() => onLine(line)}>
      Line {line}
    </button>
  );
}

export function Traceback({ problem }: { problem: Problem | undefined }) {
  if (!problem?.traceback) return null;
  return (
    <div class="ds-inset">
      <details class="fold">
        <summary>Traceback</summary>
        <Printed label="Traceback" text={problem.traceback} />
      </details>
    </div>
  );
}

export function Printed({ label, text }: { label: string; text: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms.
    <pre class="ds-listing ds-printed" tabIndex={0} role="group" aria-label={label}>
      {text}
    </pre>
  );
}

export function Waiting() {
  return (
    <span class="ds-muted">
      <span class="ds-spinner" />
      {useRuntimeStatus() === "loading" ? "Starting Python…" : "Working…"}
    </span>
  );
}
