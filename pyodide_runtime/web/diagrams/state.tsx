// How a state looks everywhere on the site: Airflow's colour, with an icon and a label for those who cannot use it.
import type { TaskState } from "../protocol";
import "./state.css";

/** Strokes on a 16 by 16 grid. */
const STATE_ICONS: Record<TaskState, string> = {
  none: "M8 8h.01",
  scheduled: "M8 4.5V8l2.5 1.5",
  queued: "M5 5.5h6M5 8h6M5 10.5h3",
  running: "M6.5 5.2v5.6L11 8z",
  success: "M4.7 8.3l2.3 2.3 4.3-4.8",
  failed: "M5.3 5.3l5.4 5.4M10.7 5.3l-5.4 5.4",
  skipped: "M4.5 5.3L7.2 8l-2.7 2.7M8.8 5.3L11.5 8l-2.7 2.7",
  upstream_failed: "M8 11.5v-7M5 7.3l3-3 3 3",
  deferred: "M5.5 4.8h5L5.5 11.2h5z",
  removed: "M5 8h6",
  up_for_retry: "M11.3 8.6A3.4 3.4 0 1 1 10.4 5.6M11 3.9v2.3H8.7",
  up_for_reschedule: "M6.3 5.2v5.6M9.7 5.2v5.6",
};

export const stateLabel = (state: TaskState): string => (state === "none" ? "no state" : state);

/** The icon's shapes, for use inside a drawing. An ancestor's `data-state` or `data-tone` colours them. */
export function StateGlyph({ state }: { state: TaskState }) {
  return (
    <g class="state-glyph">
      <circle cx="8" cy="8" r="8" />
      <path d={STATE_ICONS[state]} />
    </g>
  );
}

export function StateIcon({ state }: { state: TaskState }) {
  return (
    <svg class="state-icon" viewBox="0 0 16 16" data-tone={state} aria-hidden="true">
      <StateGlyph state={state} />
    </svg>
  );
}

export function StateBadge({ state }: { state: TaskState }) {
  return (
    <span class="state-badge" data-tone={state}>
      <StateIcon state={state} />
      {stateLabel(state)}
    </span>
  );
}

/** The engine's plain text, with what it put in backticks set as code. */
export function Prose({ text }: { text: string }) {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : withNames(part)))}</>;
}

/** A word with an underscore, such as a state or a trigger rule, is a name that a translator must leave alone. */
function withNames(text: string) {
  return text.split(/\b([^\W_]+_\w+)/).map((part, index) =>
    index % 2 ? (
      <span key={index} data-as-spelled>
        {part}
      </span>
    ) : (
      part
    ),
  );
}
