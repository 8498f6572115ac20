import type { ComponentChildren } from "preact";
import type { GridAction } from "../grid/buttons";
import type { DagView, Step } from "../protocol";
import type { Start } from "./playback";

export interface PlayerProps {
  view: DagView;
  /** Where each new view opens. At its end otherwise. */
  start?: Start;
  /** Which run to show first, counting from 0. */
  run?: number;
  /** The task to explain first. */
  select?: string | undefined;
  /** With this, the caller keeps `select` itself. */
  onSelect?: (taskId: string | undefined) => void;
  /** Among several DAGs. With this, the caller keeps the open DAG, as `view`, and `select` itself. */
  onOpen?: (dagId: string, taskId: string | undefined) => void;
  /** Among several DAGs: what the reader can do to them. */
  actions?: GridAction[];
  onStep?: (step: Step) => void;
  /** A word or two to pin on a task. */
  marks?: Record<string, string>;
  /** Offers a link from a task to its line of code. */
  onLine?: (line: number, file?: string) => void;
  /** Takes over choosing a task, which otherwise explains it. */
  onPick?: ((taskId: string) => void) | undefined;
  /** Shown at the end of the run, while no task is being explained. */
  epilogue?: ComponentChildren;
  /** Controls to show above the graph. */
  children?: ComponentChildren;
  /** The same, for those that are about the open DAG. */
  dagControls?: ComponentChildren;
}
