import type { RunState, Scenario } from "../protocol";

/** Local times are written as `2026-03-01` or `2026-03-01 06:00`, in `timezone`. */
export interface ScheduleSettings {
  /** A cron string, a preset, or `timedelta(hours=6)`. */
  schedule: string;
  timezone: string;
  timetable: "trigger" | "interval";
  catchup: boolean;
  start_date: string;
  /** When the DAG is unpaused. At its start date if empty. */
  unpaused: string;
  /** How many runs to show after that. */
  runs: number;
}

/** Every `x` is a place on the axis, from 0 to 1. */
export interface Mark {
  x: number;
  label: string;
}

export interface TimelineRun {
  run_type: string;
  /** Only a run that was simulated has one. */
  state: RunState | null;
  /** The data interval in words, and its ends if it has any. */
  covers: string;
  interval: [number, number] | null;
  /** When it works by the wall clock, in words, and where each stretch of work begins. */
  when: string;
  starts: number[];
  dates: { name: string; utc: string | null; local: string | null }[];
}

export interface TimelineView {
  /** The arguments to `DAG` that the settings stand for. */
  code: string | null;
  timezone: string;
  ticks: Mark[];
  landmarks: Mark[];
  runs: TimelineRun[];
  /** Whether runs were left out. */
  more: boolean;
}

declare module "../protocol" {
  interface Operations {
    timeline: {
      request: ScheduleSettings | { source: string; scenario?: Scenario; timezone?: string };
      response: TimelineView;
    };
  }
}
