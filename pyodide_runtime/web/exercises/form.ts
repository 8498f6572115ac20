// What the form for each kind of answer is given.

import type { Answers, Exercise, Kind, Verdict } from "../protocol";

export type ExerciseOf<K extends Kind> = Extract<Exercise, { kind: K }>;

export interface FormProps<K extends Kind> {
  exercise: ExerciseOf<K>;
  answer: Answers[K];
  onChange(answer: Answers[K]): void;
  onSubmit(): void;
  /** On this very answer, if it has been checked. */
  verdict: Verdict | undefined;
}
