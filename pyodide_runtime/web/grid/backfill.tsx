import { useState } from "preact/hooks";
import { Options } from "../diagrams/choice";
import type { Instant, Step } from "../protocol";
import { REPROCESS } from "./steps";

export function Backfill({ around, onStep }: { around: Instant; onStep: (step: Step) => void }) {
  const [first, setFirst] = useState(around.slice(0, 16));
  const [last, setLast] = useState(first);
  const [reprocess, setReprocess] = useState<keyof typeof REPROCESS>("none");
  const date = (label: string, value: string, set: (text: string) => void) => (
    <label class="labelled">
      <span class="ds-muted">{label}</span>
      <input type="datetime-local" required value={value} onInput={(event) => set(event.currentTarget.value)} />
    </label>
  );
  function submit(event: Event) {
    event.preventDefault();
    onStep({ backfill: [`${first}:00+00:00`, `${last}:00+00:00`], reprocess });
  }
  return (
    <details class="fold picture-foot">
      <summary>Backfill a range of dates</summary>
      <form class="grid-backfill" onSubmit={submit}>
        {date("First logical date (UTC)", first, setFirst)}
        {date("Last logical date (UTC)", last, setLast)}
        <label class="labelled">
          <span class="ds-muted">Run</span>
          <select value={reprocess} onChange={(event) => setReprocess(event.currentTarget.value as typeof reprocess)}>
            <Options words={REPROCESS} />
          </select>
        </label>
        <button type="submit" class="ds-button">
          Backfill
        </button>
      </form>
    </details>
  );
}
