// A DAG's graph with a state painted on each task. It knows nothing of runs or time.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DagView, TaskState, TaskView } from "../protocol";
import { type Layout, layOutWithin, type NodeLayout, type Point, readyLayout } from "./layout";
import { StateGlyph, stateLabel } from "./state";
import { useWidth } from "./use-width";
import { Viewport } from "./viewport";
import "./graph.css";

type GraphNode = Pick<TaskView, "task_id" | "node" | "parents">;
export type DagShape = Pick<DagView, "dag_id" | "mermaid" | "tasks">;

export interface GraphProps {
  dag: Omit<DagShape, "tasks"> & { tasks: GraphNode[] };
  /** For a graph of something other than tasks: what a node is called, and how it is marked. */
  noun?: string;
  attributesOf?: (id: string, state: TaskState) => Record<string, string | undefined>;
  stateOf: (taskId: string) => TaskState;
  maxScale?: number;
  /** Replaces the state's label. */
  captionOf?: (taskId: string) => string | undefined;
  /** A word or two to pin on a task. */
  marks?: Record<string, string>;
  selected?: string | undefined;
  onSelect: (taskId: string) => void;
}

/** Past this many tasks, Tab stops once in the graph and the arrow keys move within it. */
const TAB_STOPS = 12;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function Graph(props: GraphProps) {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const [drawn, setDrawn] = useState<{ text: string; layout: Layout } | Error>();
  const text = props.dag.mermaid;
  const ready = useMemo(() => (width ? readyLayout(text, width) : undefined), [text, width]);
  const layout = ready ?? (drawn instanceof Error || drawn?.text !== text ? undefined : drawn.layout);

  useEffect(() => {
    if (ready) setDrawn({ text, layout: ready });
    if (!width || ready) return;
    let wanted = true;
    const draw = () =>
      layOutWithin(text, width).then(
        (layout) => wanted && setDrawn({ text, layout }),
        (error: Error) => wanted && setDrawn(error),
      );
    // While a window is being resized, wait for it to rest.
    const timer = setTimeout(draw, drawn instanceof Error || drawn?.text !== text ? 0 : 150);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, width]);

  return (
    <div class="graph" ref={frame}>
      {layout ? (
        <Drawing {...props} layout={layout} width={width} />
      ) : drawn instanceof Error ? (
        <p role="alert">The graph could not be drawn ({drawn.message}). Reload the page to try again.</p>
      ) : (
        <p class="graph-waiting">Drawing the graph…</p>
      )}
    </div>
  );
}

function Drawing(props: GraphProps & { layout: Layout; width: number }) {
  const { dag, layout, stateOf, selected, onSelect } = props;
  const nodes = useRef<SVGGElement>(null);
  const marks = new Map(Object.entries(props.marks ?? {}));
  const stateAt = new Map(dag.tasks.map((task) => [task.node, stateOf(task.task_id)]));
  const chosen = dag.tasks.find((task) => task.task_id === selected);
  const tabStop = chosen ?? dag.tasks[0];
  // Around a task with very many children there is nothing to see but arrows, so a large graph opens on one of them.
  const fan = dag.tasks.filter((task) => task.parents.includes(dag.tasks[0]?.task_id ?? ""));
  const opening = fan.length > TAB_STOPS ? fan[0] : dag.tasks[0];

  function onKeyDown(event: KeyboardEvent, task: GraphNode) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const next = nearest(layout, task.node, arrow);
      nodes.current?.querySelector<SVGElement>(`[data-node="${next}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") onSelect(task.task_id);
    else return;
    event.preventDefault();
  }

  return (
    <Viewport
      size={layout}
      width={props.width}
      maxScale={props.maxScale}
      label={`Graph of ${dag.dag_id}`}
      origin={layout.nodes.get(opening?.node ?? "")}
      focus={chosen && layout.nodes.get(chosen.node)}
      names={dag.tasks.map((task) => task.task_id)}
      noun={props.noun ?? "task"}
      onFind={onSelect}
    >
      <g class="graph-groups" dangerouslySetInnerHTML={{ __html: layout.groups }} />
      {layout.edges.map((edge, index) => (
        <g
          key={index}
          class="graph-edge"
          data-tone={stateAt.get(edge.from)}
          data-near={edge.to === chosen?.node || undefined}
          dangerouslySetInnerHTML={{ __html: edge.markup }}
        />
      ))}
      <g class="graph-edge-labels" dangerouslySetInnerHTML={{ __html: layout.edgeLabels }} />
      <g ref={nodes}>
        {dag.tasks.map((task) => {
          const node = layout.nodes.get(task.node);
          const state = stateOf(task.task_id);
          const caption = props.captionOf?.(task.task_id) ?? stateLabel(state);
          const mark = marks.get(task.task_id);
          return (
            node && (
              // biome-ignore lint/a11y/useSemanticElements: SVG has no button
              <g
                key={task.node}
                class="graph-task"
                transform={`translate(${node.x},${node.y})`}
                {...(props.attributesOf?.(task.task_id, state) ?? taskAttributes(task, state))}
                data-node={task.node}
                role="button"
                tabindex={dag.tasks.length <= TAB_STOPS || task === tabStop ? 0 : -1}
                aria-pressed={task === chosen}
                onClick={() => onSelect(task.task_id)}
                onKeyDown={(event) => onKeyDown(event, task)}
              >
                <TaskLabel node={node} state={state} caption={caption} mark={mark} />
              </g>
            )
          );
        })}
      </g>
    </Viewport>
  );
}

const taskAttributes = ({ task_id, parents }: GraphNode, state: TaskState) => ({
  "data-task": task_id,
  "data-state": state,
  "aria-description": parents.length ? `Downstream of ${parents.join(", ")}` : "Has no upstream tasks",
});

interface TaskLabelProps {
  node: NodeLayout;
  state: TaskState;
  caption: string;
  mark: string | undefined;
}

/** A step of a large run changes few tasks, so the others are not drawn again. */
function TaskLabel(props: TaskLabelProps) {
  return useMemo(() => drawLabel(props), [props.node, props.state, props.caption, props.mark]);
}

function drawLabel({ node, state, caption, mark }: TaskLabelProps) {
  // Monospaced text has a known width, so the icon and the pill need no measuring.
  const left = node.slot.x - (caption.length * 6.6 + 17) / 2;
  const markWidth = (mark?.length ?? 0) * 6 + 14;
  return (
    <>
      <g class="graph-shape" dangerouslySetInnerHTML={{ __html: node.shape }} />
      {node.lines.map((line, index) => (
        <text key={index} class={index ? "graph-rule" : "graph-name"} x={line.x} y={line.y}>
          {line.text}{" "}
        </text>
      ))}
      <g transform={`translate(${left},${node.slot.y - 9.5}) scale(0.8)`}>
        <StateGlyph state={state} />
      </g>
      <text class="graph-state" x={left + 17} y={node.slot.y + 0.5}>
        {caption}{" "}
      </text>
      {mark && (
        <g class="graph-mark" transform={`translate(${node.slot.x},${(node.lines[0]?.y ?? 0) - 24})`}>
          <rect x={-markWidth / 2} y="-8" width={markWidth} height="16" rx="8" />
          <text y="3.5">{mark}</text>
        </g>
      )}
    </>
  );
}

/** The closest node in a direction, where straying sideways counts double. */
function nearest(layout: Layout, from: string, arrow: Point): string {
  const origin = layout.nodes.get(from) ?? { x: 0, y: 0 };
  let best = { id: from, distance: Number.POSITIVE_INFINITY };
  for (const [id, node] of layout.nodes) {
    const [dx, dy] = [node.x - origin.x, node.y - origin.y];
    const ahead = dx * arrow.x + dy * arrow.y;
    const distance = ahead + 2 * Math.abs(dx * arrow.y + dy * arrow.x);
    if (ahead > 30 && distance < best.distance) best = { id, distance };
  }
  return best.id;
}
