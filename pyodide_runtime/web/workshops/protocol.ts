// Result codes and their tally. `dagschool/results/` makes both.

import type { ExerciseRecord } from "../storage/records";

export interface CourseExercise {
  id: string;
  title: string;
  /** The lesson's title. */
  lesson: string;
}

export interface Stuck {
  name: string;
  attempts: number;
  hints: number;
  solution_seen: boolean;
}

/** Names come from the codes, and no two learners share one. */
export interface Tally {
  codes: number;
  learners: { name: string; solved: number; stuck: number }[];
  /** Those that someone has tried. `helped` counts those of `solved` who saw the solution first. */
  exercises: (CourseExercise & { solved: number; helped: number; untried: number; stuck: Stuck[] })[];
  /** The most widely held first, each with the ids of the exercises that showed it. */
  beliefs: { id: string; belief: string; truth: string; names: string[]; exercises: string[] }[];
  unread: { line: number; excerpt: string; problem: string }[];
  /** Where the count may not be one of people. */
  doubts: string[];
}

declare module "../protocol" {
  interface Operations {
    result_code: {
      request: { sender: number; name: string; made_at: number; exercises: Record<string, ExerciseRecord> };
      response: { code: string };
    };
    tally: { request: { log: string; course: CourseExercise[] }; response: Tally };
    tally_csv: { request: Operations["tally"]["request"]; response: { csv: string } };
  }
}
