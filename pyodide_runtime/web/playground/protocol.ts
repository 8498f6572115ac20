// The JSON of the playground's operations.

import type { DagView, Scenario } from "../protocol";
import type { TimelineView } from "../timeline/protocol";

export interface Played {
  stdout: string;
  dag_ids: string[];
  /** The Variables that the file read. */
  variables: string[];
  /** The scenario as it was played, without what it simulated for the tasks in `dropped`, which have gone. */
  scenario: Scenario;
  dropped: string[];
  view: DagView;
  /** For each branch and short circuit, the values for `choose` that it may well give. */
  choices: Record<string, (string[] | boolean)[]>;
  /** For each task that is mapped over another's output, its key in `lengths`. */
  lengths: Record<string, string>;
}

export interface Replay {
  label: string;
  scenario: Scenario;
  /** The task to explain. */
  task_id: string;
}

export interface Finding {
  kind: "never_runs" | "green_failure" | "race";
  key: string;
  title: string;
  detail: string;
  line: number | null;
  replays: Replay[];
}

export interface Report {
  played: number;
  planned: number;
  findings: Finding[];
  /** What a finished review had to leave out. */
  gaps: string[];
  /** Send it back to have the review go on. Null once it has finished. */
  progress: unknown;
}

type DagRequest = { source: string; scenario: Scenario };

declare module "../protocol" {
  interface Operations {
    playground: { request: DagRequest; response: Played };
    dag_review: { request: DagRequest & { progress?: unknown }; response: Report };
    /** Fixes the simulated failures, clears a task, and plays on. `idle` tasks are cleared but do not run. */
    rerun: {
      request: DagRequest & { run: string; task_id: string; downstream: boolean };
      response: { rerun: string[]; idle: string[]; summary: string; view: DagView };
    };
    upcoming: { request: DagRequest & { now: string }; response: { summary: string; chart: TimelineView } };
  }
}
