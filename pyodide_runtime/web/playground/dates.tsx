// Which runs are played: the first scheduled one, a manual one for a date, or a backfill.

import { useState } from "preact/hooks";
import { ProblemView } from "../cells/output";
import { Options } from "../diagrams/choice";
import type { Scenario, TimelineView } from "../protocol";
import { without } from "../scenario-parts";
import { Chart } from "../timeline/chart";
import { useRequest } from "../use-request";
import type { Controls } from "./scenario-controls";
import type { Work } from "./work";

export const DATE_FIELD = {
  type: "datetime-local",
  min: "1970-01-01T00:00",
  max: "2199-12-31T23:59",
  required: true,
} as const;

const KINDS = { first: "the first scheduled run", manual: "a manual run", backfill: "a backfill" };
type Kind = keyof typeof KINDS;

/** Other steps go, as they may name a run that is no longer made. */
function withDates(scenario: Scenario, [first, last]: string[]): Scenario {
  const steps = (scenario.steps ?? []).filter((step) => step.paused && step.together);
  const rest = { ...without(scenario, "logical_date"), steps };
  if (first && last) return { ...rest, steps: [...steps, { backfill: [first, last] }] };
  return first ? { ...rest, logical_date: first } : rest;
}

export function Dates({ work, chart, scenario, onChange }: Controls & { work: Work; chart: TimelineView }) {
  const [kind, setKind] = useState<Kind>("manual");
  const job = useRequest();
  const problem = job.outcome?.result.error;

  async function submit(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const times = new FormData(event.currentTarget).getAll("time") as string[];
    const outcome = await job.start({ op: "local_times", body: { ...work, times } });
    if (outcome?.op === "local_times" && !outcome.result.error) onChange(withDates(scenario, outcome.result.instants));
  }
  const field = (label: string) => (
    <label class="playground-line" key={label}>
      {label} ({chart.timezone})
      <input name="time" {...DATE_FIELD} defaultValue={`${new Date().toISOString().slice(0, 10)}T00:00`} />
    </label>
  );

  return (
    <details class="fold picture-foot playground-dates">
      <summary>Dates: pick one, or run a backfill</summary>
      <form class="picture-controls playground-controls" onSubmit={submit}>
        <label class="playground-line">
          Play
          <select value={kind} onChange={(event) => setKind(event.currentTarget.value as Kind)}>
            <Options words={KINDS} />
          </select>
        </label>
        {kind === "manual" && field("Logical date")}
        {kind === "backfill" && [field("First logical date"), field("Last logical date")]}
        <button type="submit" class="ds-button">
          Use these dates
        </button>
      </form>
      {problem && <ProblemView problem={problem} />}
      <Chart view={chart} />
    </details>
  );
}
