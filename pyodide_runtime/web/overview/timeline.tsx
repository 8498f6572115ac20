// A lane for each DAG and asset. The bars are a short cut for a pointer: the keyboard picks a run inside its DAG.
import { useMemo } from "preact/hooks";
import { dateAndTime } from "../diagrams/replay";
import { StateIcon } from "../diagrams/state";
import type { Overview, OverviewNode, RunTrack } from "../protocol";

interface Props {
  overview: Overview;
  step: number;
  selected: OverviewNode | undefined;
  runId: string | undefined;
  onSelect(node: OverviewNode, runId?: string): void;
}

/** A bar narrower than this share of its lane has no room for an icon. */
const ICON_WIDTH = 7;

export function Timeline({ overview, step, selected, runId, onSelect }: Props) {
  const { nodes, times, positions } = overview;
  const isOver = step === times.length - 1;
  const time = (index: number) => dateAndTime(times[index] ?? "");
  return (
    <div class="lanes" style={{ "--now": `${positions[step]}%` }} data-over={isOver || undefined}>
      <div class="lanes-list">
        {nodes.map((node) => (
          // biome-ignore lint/a11y: the button inside does the same for the keyboard
          <div
            class="lane"
            key={node.node}
            data-lane={node.title}
            data-kind={node.kind}
            onClick={({ target }) =>
              onSelect(node, (target as Element).closest<HTMLElement>("[data-bar]")?.dataset.bar)
            }
          >
            <button type="button" data-as-spelled aria-pressed={node === selected} aria-label={`Open ${node.title}`}>
              {node.name}
            </button>
            <Track overview={overview} node={node} step={step} runId={node === selected ? runId : undefined} />
          </div>
        ))}
      </div>
      <p class="lanes-axis ds-muted">
        <span>{time(0)}</span>
        <span>
          {!isOver && "Now "}
          {time(step)} UTC, not to scale
        </span>
      </p>
    </div>
  );
}

function Track({ overview, node, step, runId }: Pick<Props, "overview" | "step" | "runId"> & { node: OverviewNode }) {
  const x = (index: number) => overview.positions[index] ?? 100;
  const time = (index: number) => dateAndTime(overview.times[index] ?? "");
  // A bar is drawn whole and clipped at the present, so a lane changes only when its node does.
  const reached = node.changes.findLastIndex((change) => change.step <= step);

  function bars({ run_id, row, changes }: RunTrack) {
    return changes.map((change, index) => {
      const next = changes[index + 1];
      const isActive = (state: string | undefined) => state === "queued" || state === "running";
      const isMark = !isActive(change.state) && !isActive(changes[index - 1]?.state);
      if (change.step > step || !(isActive(change.state) || isMark)) return null;
      const state = next && next.step <= step && !isMark && !isActive(next.state) ? next.state : change.state;
      const width = isMark ? 0 : (next ? x(next.step) : 100) - x(change.step);
      return (
        <span
          key={`${run_id} ${index}`}
          class="lane-bar"
          data-bar={run_id}
          data-tone={state}
          data-current={run_id === runId || undefined}
          title={`${run_id}: ${state}, from ${time(change.step)}${next && next.step <= step ? ` to ${time(next.step)}` : ""}`}
          style={{ "--left": `${x(change.step)}%`, width: `${width}%`, "--row": row }}
        >
          {width >= ICON_WIDTH && <StateIcon state={state} />}
        </span>
      );
    });
  }
  const event = ({ step }: { step: number }, index: number) => (
    <span key={index} class="lane-event" title={`Event at ${time(step)}`} style={{ "--left": `${x(step)}%` }} />
  );

  return useMemo(
    () => (
      <div
        class="lane-track"
        aria-hidden="true"
        style={{ "--rows": Math.max(0, ...node.runs.map((run) => run.row)) + 1 }}
      >
        <div>{node.kind === "asset" ? node.changes.slice(1, reached + 1).map(event) : node.runs.flatMap(bars)}</div>
      </div>
    ),
    [node, reached, runId],
  );
}
