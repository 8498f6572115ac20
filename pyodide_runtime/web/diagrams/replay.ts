// Reads a run's events up to a frame. The engine decided every state; this only looks them up.
import type { Instant, RunEvent, RunState, RunView, TaskState } from "../protocol";

/** A run as it stood after one frame. */
export class Moment {
  /** The events of the frame itself. */
  readonly latestEvents: RunEvent[] = [];
  private readonly states = new Map<string, TaskState>();
  private readonly latest = new Map<string, Map<number, RunEvent>>();

  constructor(
    readonly run: RunView,
    readonly frame = run.events.at(-1)?.frame ?? 0,
    /** The run's state then, if it is known. */
    private readonly state?: RunState,
  ) {
    for (const event of run.events) {
      if (event.frame > frame) break;
      if (event.frame === frame) this.latestEvents.push(event);
      const instances = this.latest.get(event.task_id) ?? new Map<number, RunEvent>();
      // Mapped instances replace the one row that stood for them, and the other way round.
      if (event.map_index >= 0) instances.delete(-1);
      else instances.clear();
      this.latest.set(event.task_id, instances.set(event.map_index, event));
      this.states.set(event.task_id, event.task_state);
    }
  }

  get finished(): boolean {
    return this.frame >= (this.run.events.at(-1)?.frame ?? 0);
  }

  get runState(): RunState {
    if (this.state) return this.state;
    if (this.finished) return this.run.run_state;
    return this.frame ? "running" : "queued";
  }

  stateOf = (taskId: string): TaskState => this.states.get(taskId) ?? "none";

  /** The latest event of each of a task's instances. */
  instances(taskId: string): RunEvent[] {
    return [...(this.latest.get(taskId)?.values() ?? [])].sort((a, b) => a.map_index - b.map_index);
  }

  /** The event that best accounts for the state drawn for a task. */
  reason(taskId: string): RunEvent | undefined {
    const instances = this.instances(taskId);
    return instances.find((event) => event.state === this.stateOf(taskId)) ?? instances[0];
  }
}

export interface Tick {
  /** Milliseconds since each run began. */
  elapsed: number;
  /** The frame that each run has reached. */
  frames: number[];
}

/** One clock for several runs: frames as far into their runs, and as far into that instant, share a tick. */
export function clockFor(runs: RunView[]): Tick[] {
  const points = runs.flatMap((run, side) => {
    const start = Date.parse(run.events[0]?.at ?? "");
    let previous = { elapsed: -1, turn: 0 };
    return [...new Map(run.events.map((event) => [event.frame, event.at]))].map(([frame, at]) => {
      const elapsed = Date.parse(at) - start;
      previous = { elapsed, turn: elapsed === previous.elapsed ? previous.turn + 1 : 0 };
      return { ...previous, side, frame };
    });
  });
  points.sort((a, b) => a.elapsed - b.elapsed || a.turn - b.turn);
  const frames = runs.map(() => 0);
  const ticks = [{ elapsed: 0, frames: [...frames] }];
  points.forEach((point, index) => {
    frames[point.side] = point.frame;
    const next = points[index + 1];
    if (next?.elapsed !== point.elapsed || next.turn !== point.turn) {
      ticks.push({ elapsed: point.elapsed, frames: [...frames] });
    }
  });
  return ticks;
}

export const instanceName = ({ task_id, map_index }: Pick<RunEvent, "task_id" | "map_index">): string =>
  map_index < 0 ? task_id : `${task_id}[${map_index}]`;

/** `2026-03-13 00:05`, with seconds only where they count. */
export const dateAndTime = (at: Instant): string => at.slice(0, at.slice(17, 19) === "00" ? 16 : 19).replace("T", " ");

export const runName = (run: RunView): string =>
  `${run.logical_date ? `${dateAndTime(run.logical_date)} UTC` : "No logical date"} (${run.run_type})`;
