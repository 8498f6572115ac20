// All DAGs and assets at one step: their graph, and their runs on one timeline.
import { useMemo } from "preact/hooks";
import { Graph } from "../diagrams/graph";
import { Prose } from "../diagrams/state";
import type { DagView, OverviewNode, Overview as OverviewView, TaskState } from "../protocol";
import { Timeline } from "./timeline";
import { allDags, latest } from "./views";
import "./overview.css";

interface Props {
  view: DagView;
  overview: OverviewView;
  /** The last otherwise. */
  step?: number;
  selected: OverviewNode | undefined;
  runId: string | undefined;
  onSelect(node: OverviewNode, runId?: string): void;
}

export function Overview({ view, overview, step = overview.times.length - 1, ...rest }: Props) {
  const isOver = step === overview.times.length - 1;
  const nodes = useMemo(() => new Map(overview.nodes.map((node) => [node.title, node])), [overview]);
  const tasks = overview.nodes.map(({ title, node, parents }) => ({ task_id: title, node, parents }));
  const change = (title: string) => latest(nodes.get(title)?.changes ?? [], step);
  const paused = isOver ? allDags(view).filter((dag) => dag.paused) : [];
  function attributesOf(title: string, state: TaskState) {
    const { kind, name, parents = [] } = nodes.get(title) ?? {};
    return {
      [`data-${kind}`]: name,
      "data-tone": state,
      "aria-description": parents.length ? `Follows ${parents.join(", ")}` : undefined,
    };
  }
  return (
    <div data-overview>
      <div class="picture-head">
        <strong>{overview.title}</strong>
        <span class="ds-muted">{isOver && <Prose text={overview.summary} />}</span>
      </div>
      <Graph
        dag={{ dag_id: "the DAGs and assets", mermaid: overview.mermaid, tasks }}
        noun="DAG or asset"
        maxScale={0.95}
        stateOf={(title) => change(title)?.state ?? "none"}
        captionOf={(title) => change(title)?.caption}
        attributesOf={attributesOf}
        marks={Object.fromEntries(paused.map((dag) => [dag.dag_id, "paused"]))}
        selected={rest.selected?.title}
        onSelect={(title) => {
          const node = nodes.get(title);
          if (node) rest.onSelect(node);
        }}
      />
      <Timeline overview={overview} step={step} {...rest} />
    </div>
  );
}
