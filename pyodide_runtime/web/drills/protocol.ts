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
  /** What a mistake is about, by the key of the verdict's mark. Empty if it is always `idea`. */
  idea_by_mark: Record<string, Idea>;
  exercise: Exercise;
}

/** A diagnostic or a mock interview. */
export type Assessment = Value<"sittings">;
export type Question = Assessment["questions"][number];
export type Result = NonNullable<Question["result"]>;

/** What a first check showed: the result, and the id of the idea that was known or missed. */
export type Score = Value<"drills">;

export interface Report {
  right: number;
  asked: number;
  /** The weakest first. */
  topics: {
    topic: string;
    right: number;
    rating: "strong" | "mixed" | "weak";
    questions: { index: number; result: Result | "unanswered"; idea: Idea | null }[];
  }[];
}

export interface Review {
  /** How many right answers it takes to learn an idea. */
  needed: number;
  /** In the order to take them. `drill` is the name of a new drill on the idea. */
  ideas: { idea: Idea; streak: number; due: number; status: "due" | "waiting" | "learnt"; drill: string }[];
}

declare module "../protocol" {
  interface Operations {
    /** Without a kind, the seed picks one. */
    drill: { request: { name: string } | { kind: string; level: number; seed: number }; response: Drill };
    assessment: {
      request: { assessment: string; seed: number; exercises: Record<string, string[]> };
      response: { questions: Question[] };
    };
    assessment_report: { request: { questions: Question[] }; response: Report };
    due_ideas: { request: { history: Record<string, Value<"ideas">>; now: number; seed: number }; response: Review };
  }
}
