// How far the learner has come, read from the store.

import { type Lesson, lessons, lessonUrl } from "../site";
import { store } from "../storage";
import { UNTRIED } from "../storage/records";

export const STATUSES = {
  untried: { icon: "○", label: "Not tried" },
  tried: { icon: "◐", label: "In progress" },
  seen: { icon: "◉", label: "Solution seen" },
  helped: { icon: "✓", label: "Solved after seeing the solution" },
  solved: { icon: "✓", label: "Solved" },
};

export function statusOf(record = UNTRIED): keyof typeof STATUSES {
  if (record.solved) return record.solutionSeen ? "helped" : "solved";
  if (record.solutionSeen) return "seen";
  return record.attempts || record.hints ? "tried" : "untried";
}

export function countSolved(exercises: string[]): number {
  return exercises.filter((id) => store.get("exercises", id)?.solved).length;
}

/** A lesson is done once its exercises are solved. One without any is done once opened. */
export function isDone({ id, exercises }: Lesson): boolean {
  return exercises.length ? countSolved(exercises) === exercises.length : store.get("places", id) !== undefined;
}

/** The place last read or, if that lesson is done, the next lesson that is not. */
export function whereToContinue(): { lesson: Lesson; url: string; begun: boolean } | undefined {
  const places = store.entries("places").sort((a, b) => b.at - a.at);
  const last = places.map((place) => lessons.findIndex(({ id }) => id === place.id)).find((index) => index >= 0);
  const lesson = [...lessons.slice(last), ...lessons].find((each) => !isDone(each));
  return lesson && { lesson, url: lessonUrl(lesson, store.get("places", lesson.id)), begun: last !== undefined };
}
