// Looks things up in a view of several DAGs. Python decided every state and step.
import { Moment } from "../diagrams/replay";
import type { DagView, OverviewNode, Place, RunTrack, RunView } from "../protocol";

/** A DAG, and perhaps a run and a task of it. */
export type Target = Pick<Place, "dag_id"> & Partial<Pick<Place, "run_id" | "task_id">>;

export const allDags = (view: DagView): DagView[] => [view, ...(view.others ?? [])];

/** The same result, as another of its DAGs sees it. */
export function ofDag(view: DagView, dagId: string | undefined): DagView {
  const { overview, others = [], notes, ...own } = view;
  const wanted = others.find((each) => each.dag_id === dagId);
  if (!wanted) return view;
  return { ...wanted, overview, notes, others: [{ ...own, notes }, ...others.filter((each) => each !== wanted)] };
}

/** What a scenario calls a task of the view's DAG. */
export const scenarioName = (view: DagView, taskId: string): string =>
  view.others?.length ? `${view.dag_id}/${taskId}` : taskId;

export const nodeOf = (view: DagView): OverviewNode | undefined =>
  view.overview?.nodes.find((node) => node.kind === "dag" && node.name === view.dag_id);

export const latest = <T extends { step: number }>(changes: T[], step: number): T | undefined =>
  changes.findLast((change) => change.step <= step);

/** Nothing, if the run is yet to be made. */
export function momentAt(run: RunView, track: RunTrack | undefined, step: number): Moment | undefined {
  const change = track && latest(track.changes, step);
  return change && new Moment(run, track.frames.findLastIndex((each) => each <= step) + 1, change.state);
}
