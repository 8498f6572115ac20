// What `dagschool.drills` tells the page.

import type { Exercise } from "../grading";
import type { Value } from "../storage/records";

/** A common belief, or a skill. */
export interface Idea {
  id: string;
  title: string;
  truth: string;
  /** The last part of the id of the lesson that teaches it. */
  lesson: string;
}

export interface Drill {
  /** All that it takes to make this drill again, such as `v1-states-2-4711`. */
  name: string;
  kind: string;
  level: number;
  idea: Idea;
  exercise: Exercise;
}

export type Sitting = Value<"sittings">;
export type Question = Sitting["questions"][number];
export type Mark = NonNullable<Question["result"]>;

export interface Report {
  right: number;
  asked: number;
  /** The weakest first. */
  topics: {
    topic: string;
    right: number;
    standing: "sound" | "shaky" | "weak";
    questions: { index: number; result: Mark | "unanswered"; idea: Idea | null }[];
  }[];
}

export interface Review {
  /** How many right answers make an idea stick. */
  needed: number;
  /** In the order to take them. `drill` is the name of a new drill on the idea. */
  ideas: { idea: Idea; streak: number; due: number; status: "due" | "resting" | "learnt"; drill: string }[];
}

declare module "../protocol" {
  interface Operations {
    /** Without a kind, the seed picks one. */
    drill: { request: { name: string } | { kind: string; level: number; seed: number }; response: Drill };
    sitting: {
      request: { sitting: string; seed: number; exercises: Record<string, string[]> };
      response: { questions: Question[] };
    };
    sitting_report: { request: { questions: Question[] }; response: Report };
    due_ideas: { request: { history: Record<string, Value<"ideas">>; now: number; seed: number }; response: Review };
  }
}
