// Each run's data interval and its wall clock, on one axis. Python has placed and worded everything.
import { StateBadge } from "../diagrams/state";
import type { TimelineRun, TimelineView } from "../protocol";
import "./timeline.css";

const percent = (x: number) => `${x * 100}%`;
const between = (from: number, to: number) => ({
  left: percent(Math.min(from, to)),
  width: percent(Math.abs(to - from)),
});

export function Chart({ view }: { view: TimelineView }) {
  if (!view.runs.length) return <p class="picture-panel">No run is made.</p>;
  return (
    <div class="timeline">
      <p class="timeline-key ds-muted">
        <span>
          <i class="timeline-interval" /> data interval
        </span>
        <span>
          <i class="timeline-start" /> when the DAG run executes
        </span>
        <span>Times in {view.timezone}</span>
      </p>
      {view.landmarks.map(({ x, label }) => (
        <p
          class="timeline-landmark"
          key={label}
          style={x < 0.5 ? { marginLeft: percent(x) } : { marginRight: percent(1 - x) }}
        >
          <span data-late={x >= 0.5 || undefined}>{label}</span>
        </p>
      ))}
      <div class="timeline-axis" aria-hidden="true">
        {view.ticks.map(({ x, label }) => (
          <span key={x} style={{ left: percent(x) }}>
            {label}
          </span>
        ))}
      </div>
      {view.runs.map((run, index) => (
        <Row key={index} run={run} view={view} />
      ))}
      {view.more && <p class="ds-muted">Later runs are left out.</p>}
    </div>
  );
}

function Row({ run, view }: { run: TimelineRun; view: TimelineView }) {
  const { interval, starts } = run;
  return (
    <details class="fold timeline-run">
      <summary>
        <span class="timeline-words">
          <span>
            {run.run_type !== "scheduled" && <strong>{run.run_type}: </strong>}
            {run.covers}
          </span>
          <span class="ds-muted">
            {run.when} {run.state && <StateBadge state={run.state} />}
          </span>
        </span>
        <span class="timeline-track" aria-hidden="true">
          {view.ticks.map(({ x }) => (
            <i key={x} class="timeline-tick" style={{ left: percent(x) }} />
          ))}
          {view.landmarks.map(({ x, label }) => (
            <i key={label} class="timeline-line" style={{ left: percent(x) }} />
          ))}
          {interval && starts.map((x) => <i key={x} class="timeline-lag" style={between(interval[1], x)} />)}
          {interval && <i class="timeline-interval" style={between(...interval)} />}
          {starts.map((x) => (
            <i key={x} class="timeline-start" style={{ left: percent(x) }} />
          ))}
        </span>
      </summary>
      <dl class="facts">
        {run.dates.map(({ name, utc, local }) => (
          <>
            <dt>
              <code>{name}</code>
            </dt>
            <dd>
              {utc ?? "None"} {local && <span class="ds-muted">({local})</span>}
            </dd>
          </>
        ))}
      </dl>
    </details>
  );
}
