// A verdict and its evidence: the run to replay, the marked prediction, or the rows that expose a query.

import { useEffect, useRef } from "preact/hooks";
import { LineLink, Traceback } from "../cells/output";
import { counted, ResultTable } from "../cells/table";
import { Player } from "../diagrams/player";
import { Prose } from "../diagrams/state";
import type { Exercise, Table, Verdict } from "../protocol";

const HEADLINES = { pass: "✓ Correct", fail: "✗ Not yet", error: "! Could not check that" };

interface Props {
  exercise: Exercise;
  verdict: Verdict | undefined;
  /** The answer has changed since. */
  stale: boolean;
  onLine: ((line: number) => void) | undefined;
}

export function VerdictView({ exercise, verdict, stale, onLine }: Props) {
  // A choice's feedback stands beside the choice, so it is only announced here.
  const repeated = !stale && verdict?.feedback?.some(({ text }) => text === verdict.message);
  const region = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Check may have been at the very foot of the window. A learner who has since moved on is left where they are.
    const { top = 0 } = region.current?.getBoundingClientRect() ?? {};
    if (verdict && top > 0 && top < innerHeight + 100) region.current?.scrollIntoView({ block: "nearest" });
  }, [verdict?.message]);
  return (
    <>
      {/* Always in the page, because a screen reader announces only changes to a region that it already knows. */}
      <div role="status" ref={region}>
        {verdict && (
          <div class="ds-verdict" data-verdict={verdict.verdict} data-stale={stale || undefined}>
            <p>
              <strong>{HEADLINES[verdict.verdict]}</strong>
              {stale && <span class="ds-muted"> (before your last change)</span>}
            </p>
            <p class={repeated ? "ds-sr-only" : undefined}>
              <LineLink line={verdict.problem?.line} onLine={onLine} />
              <Prose text={verdict.message} />
            </p>
            {verdict.advice && (
              <p>
                <Prose text={verdict.advice} />
              </p>
            )}
            {verdict.belief && (
              <p class="ds-belief" data-belief={verdict.belief.id}>
                <strong>A common belief:</strong> “<Prose text={verdict.belief.belief} />” <strong>In fact:</strong>{" "}
                <Prose text={verdict.belief.truth} />
              </p>
            )}
          </div>
        )}
      </div>
      {verdict && (
        <div>
          <Traceback problem={verdict.problem} />
          {exercise.kind === "dates" && <Dates blanks={exercise.question.blanks} marks={verdict.marks} />}
          {verdict.rows && <Rows {...verdict.rows} />}
          {verdict.replay && <Replay verdict={verdict} replay={verdict.replay} onLine={onLine} />}
        </div>
      )}
    </>
  );
}

function Replay({
  verdict,
  replay,
  onLine,
}: { verdict: Verdict } & Required<Pick<Verdict, "replay">> & Pick<Props, "onLine">) {
  const mistaken = verdict.marks?.filter((mark) => !mark.right).map((mark) => [mark.key, `you said ${mark.given}`]);
  const marks = Object.fromEntries(mistaken ?? replay.tasks.map((taskId) => [taskId, "look here"]));
  return <Player view={replay.dag} run={replay.run} select={replay.tasks[0]} marks={marks} onLine={onLine} />;
}

function Dates({ blanks, marks }: { blanks: { key: string; label: string }[]; marks: Verdict["marks"] }) {
  if (!marks) return null;
  const label = (key: string) => blanks.find((blank) => blank.key === key)?.label.replaceAll("`", "") ?? key;
  const rows = marks.map(({ key, given, actual }) => [label(key), given, actual]);
  const cells = marks.flatMap((mark, row): [number, number][] => (mark.right ? [] : [[row, 1]]));
  const columns = ["Date", "You said", "It is"];
  return (
    <div class="ds-dates">
      <ResultTable label="Your dates" columns={columns} rows={rows} marked={cells.map(([row]) => row)} cells={cells} />
    </div>
  );
}

function Rows({ inputs, expected, actual }: NonNullable<Verdict["rows"]>) {
  return (
    <div class="ds-rows">
      {inputs.length > 0 && <p class="ds-aside">The data that shows it:</p>}
      {inputs.map((table) => (
        <Titled key={table.title} table={table} />
      ))}
      <div class="ds-versus">
        <Titled table={expected} />
        <Titled table={actual} />
      </div>
    </div>
  );
}

function Titled({ table: { title, omitted, ...table } }: { table: Table }) {
  return (
    <div class="ds-titled">
      <strong>{title}</strong>
      <ResultTable label={title} {...table} />
      {omitted ? <p class="ds-aside">And {counted(omitted, "more row")}.</p> : null}
    </div>
  );
}
