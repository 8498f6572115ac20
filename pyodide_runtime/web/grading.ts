// What the page knows of an exercise, what it sends to be checked, and the verdict that comes back.

import type { DagView, Problem, RunState, Scenario, Step, TaskState } from "./protocol";

/** The answer to each kind of exercise. */
export interface Answers {
  dag: string;
  sql: string;
  states: { tasks: Record<string, TaskState>; run_state: RunState | null };
  /** What the learner typed in each blank, by its key. */
  dates: Record<string, string>;
  /** The keys of the ticked choices. */
  choice: string[];
  /** What the learner does to the runs, in order. */
  clear: Step[];
}
export type Kind = keyof Answers;

export interface Blank {
  key: string;
  label: string;
  /** The form to type, for a placeholder. */
  example: string;
}

/** What to draw for each kind. The build works it out, so it shows before Python has loaded. */
export interface Questions {
  /** `scenario` is what the Run button plays. */
  dag: { starter: string; scenario: Scenario };
  sql: { starter: string; database: unknown };
  /** `dag` has no runs. The learner gives each of `tasks`, and the run, one of the states offered. */
  states: { source: string; dag: DagView; tasks: string[]; states: TaskState[]; run_states: RunState[] };
  dates: { source: string; blanks: Blank[] };
  /** `text` is one line of Markdown. With `several`, all the right choices must be ticked. A drill shows a DAG too. */
  choice: { choices: { key: string; text: string }[]; several: boolean; source?: string; dag?: DagView };
  /** `dag` holds the runs as the learner finds them. To preview an answer, add its steps to `scenario`. */
  clear: { source: string; scenario: Scenario; dag: DagView; allow: ("clear" | "mark" | "backfill")[] };
}

/** All that the checker needs. The browser has no exercises folder, so the page sends it back unread. */
export type Check = { kind: Kind } & Record<string, unknown>;

/** `prompt`, `hints` and `explanation` are Markdown. */
export type Exercise = {
  [K in Kind]: {
    id: string;
    kind: K;
    /** Stands above the title, in place of the kind's own label. */
    label?: string;
    title: string;
    prompt: string;
    hints: string[];
    explanation: string;
    question: Questions[K];
    solution: Answers[K];
    check: Check;
  };
}[Kind];

/** A common mistake: what people think, and what is so. */
export interface Belief {
  id: string;
  belief: string;
  truth: string;
}

export type Cell = string | number | null;

export interface Table {
  title: string;
  columns: string[];
  rows: Cell[][];
  /** The indexes of the rows that differ from the other table's. */
  marked: number[];
  /** Within marked rows, the very cells that differ, as row and column. A marked row with none differs whole. */
  cells?: [number, number][];
  /** How many more rows there were. */
  omitted?: number;
}

/** Every text here is plain, with code in backticks, and may quote the learner. */
export interface Verdict {
  /** `error`: the answer could not be loaded or run, or is incomplete. */
  verdict: "pass" | "fail" | "error";
  /** Stands alone: the situation, what happened, and what should have. */
  message: string;
  /** The author's word on this very mistake. */
  advice?: string;
  belief?: Belief;
  /** Where in the learner's code an error lies. */
  problem?: Problem;
  /** The smallest counterexample, or the run that was predicted. `run` indexes `dag.runs`; point at `tasks`. */
  replay?: { dag: DagView; run: number; tasks: string[] };
  /** For a prediction: whether each task, `run_state` or blank was right. */
  marks?: { key: string; right: boolean; given: string; actual: string }[];
  /** For a choice: the word on each ticked choice, or on all of them after a pass. */
  feedback?: { key: string; right: boolean; text: string }[];
  /** Data that exposes the mistake. Show the inputs, then the expected and the actual result side by side. */
  rows?: { inputs: Table[]; expected: Table; actual: Table };
}

declare module "./protocol" {
  interface Operations {
    check: { request: { check: Check; answer: Answers[Kind] }; response: Verdict };
  }
}
