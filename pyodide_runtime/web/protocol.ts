// The JSON that passes between the page and `dagschool.service.handle`.

/** ISO 8601 in UTC, such as `2026-03-13T00:00:00+00:00`. */
export type Instant = string;

export type TaskState =
  | "none"
  | "scheduled"
  | "queued"
  | "running"
  | "success"
  | "failed"
  | "skipped"
  | "upstream_failed"
  | "up_for_retry"
  | "up_for_reschedule"
  | "deferred"
  | "removed";
export type RunState = "queued" | "running" | "success" | "failed";

/** What to simulate in a DAG run. A task is named by its id, or one mapped instance as `id[2]`. */
export interface Overrides {
  /** Every try of these tasks fails, without calling their code. */
  fail?: string[];
  /** These tasks skip themselves, without calling their code. */
  skip?: string[];
  /** These tasks succeed, without calling their code. */
  succeed?: string[];
  /** The first N tries run their code and then fail, as when a worker is lost. */
  flaky?: Record<string, number>;
  /** What a branch follows. For a short circuit, true goes on and false stops. */
  choose?: Record<string, string[] | boolean>;
  /** How many instances a mapped task or group has. */
  lengths?: Record<string, number>;
  /** How long a try lasts. One minute otherwise. */
  minutes?: Record<string, number>;
  params?: Record<string, unknown>;
  variables?: Record<string, string>;
  /** Slots in each pool. */
  pools?: Record<string, number>;
}

/** One thing that somebody does. Without `at`, it is done once the runs before it have come to rest. */
export type Step = { at?: Instant } & (
  | { trigger: Instant | null; conf?: Record<string, unknown> }
  /** The scheduler makes runs from this step until the given time. */
  | { unpause_until: Instant }
  | { backfill: [Instant, Instant]; reprocess?: "none" | "failed" | "completed" }
  /** `run` is a run id or a logical date. Without it, every run. Setups and teardowns go along, unless `exactly`. */
  | { clear: string[]; run?: string; downstream?: boolean; exactly?: boolean }
  | { mark: Record<string, "success" | "failed">; run?: string }
  /** Statements for the warehouse, as when late data lands. */
  | { sql: string }
  /** From here on, each key that is given replaces the earlier one. */
  | { suppose: Overrides }
  /** A new version of the DAG file. */
  | { deploy: string }
);

export interface Scenario extends Overrides {
  /** Which DAG, if the file defines several. The first otherwise. */
  dag?: string;
  /** Call no task code: a task succeeds unless the scenario says otherwise. */
  what_if?: boolean;
  /** Put stand-ins in the place of what is not here, and accept Airflow 2 spellings. Notes say where. */
  stand_ins?: boolean;
  /** Read cron strings and timedeltas as Airflow 2 did, as data intervals. */
  airflow2?: boolean;
  /** Statements that fill the warehouse before the first step. */
  warehouse?: string;
  /** Makes the first run a manual one. */
  logical_date?: Instant;
  /** Unless one of these makes a run, the first scheduled run comes before them. */
  steps?: Step[];
  /** A finishing order, as the race search gives it. */
  order?: string[];
}

export interface RunDates {
  logical_date: Instant | null;
  data_interval_start: Instant | null;
  data_interval_end: Instant | null;
  run_after: Instant;
}

export interface TaskView {
  task_id: string;
  /** Its node's id in the Mermaid text. */
  node: string;
  operator: string;
  kind: "task" | "branch" | "short_circuit" | "sensor" | "setup" | "teardown";
  trigger_rule: string;
  retries: number;
  mapped: boolean;
  parents: string[];
  line: number | null;
  stand_in: boolean;
}

/** One change of state. Applying a run's events in order replays it. */
export interface RunEvent {
  /** Counts from 1. Events with one frame number happen together. */
  frame: number;
  at: Instant;
  task_id: string;
  map_index: number;
  state: TaskState;
  try_number: number;
  /** The state to draw for the whole task, which differs from `state` only if it is mapped. */
  task_state: TaskState;
  /** A sentence or two of plain text, with task ids and rules in backticks. */
  why: string;
  /** The tasks where the cause began, if it began elsewhere. */
  roots: string[];
}

export interface TryView {
  task_id: string;
  map_index: number;
  try_number: number;
  state: TaskState;
  /** The frame in which it ended. */
  frame: number;
  started_at: Instant;
  ended_at: Instant;
  log: string;
}

export interface RunView extends RunDates {
  run_id: string;
  run_type: "scheduled" | "manual" | "backfill";
  run_state: RunState;
  /** Why the run has that state. */
  why: string;
  started_at: Instant | null;
  ended_at: Instant | null;
  /** Final states. As in Airflow, a task with no state has null. */
  tasks: { task_id: string; map_index: number; state: TaskState | null; try_number: number }[];
  events: RunEvent[];
  tries: TryView[];
}

/** Something that the reader must know to trust a result, such as a stand-in or a deprecated import. */
export interface Note {
  /** What must change for Airflow 3; what was replaced; where that may have decided the graph; what was left out. */
  kind: "info" | "change" | "stand_in" | "shape" | "not_simulated";
  message: string;
  line: number | null;
}

export interface DagView {
  dag_id: string;
  schedule: string;
  mermaid: string;
  /** Parents come before their children. */
  tasks: TaskView[];
  runs: RunView[];
  notes: Note[];
}

export interface Problem {
  message: string;
  /** In the learner's own text, from 1. */
  line: number | null;
  /** The learner's frames only. */
  traceback?: string;
}

/** Why `edited` code could not run under its scenario, and what it ran under instead. */
export interface Fallback {
  reason: string;
  scenario: Scenario;
}

export type Result<T> = (T & { error?: undefined }) | (Partial<T> & { error: Problem });

/** Each operation's request and response. Features add theirs by declaration merging, beside their own code. */
export interface Operations {
  /** Runs a cell, then each DAG that it defines. `value` is the repr of a closing expression. */
  python: {
    request: { source: string; scenario?: Scenario; edited?: boolean };
    response: { stdout: string; value: string | null; dags: DagView[]; fallback?: Fallback };
  };
  simulate: { request: { source: string; scenario?: Scenario }; response: DagView };
  /** One replay for each result that finishing order can give. */
  races: {
    request: { source: string; scenario?: Scenario; edited?: boolean };
    response: { outcomes: DagView[]; complete: boolean; differing: string[]; fallback?: Fallback };
  };
  /** What each of the 13 rules makes of these parents. */
  rules: {
    request: { parents: TaskState[] };
    response: { verdicts: { rule: string; verdict: "run" | "wait" | "skipped" | "upstream_failed"; why: string }[] };
  };
}
