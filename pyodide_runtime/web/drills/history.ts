// Notes what happened to an idea. Python works out from this when it comes back for review.

import type { Drill, QuestionResult, Verdict } from "../protocol";
import { isPresenting } from "../site";
import { store } from "../storage";
import type { Score } from "../storage/records";

export function noteIdea(id: string, result: QuestionResult): void {
  if (isPresenting()) return; // The room's mistakes are not the presenter's.
  const past = store.get("ideas", id);
  if (result === "wrong") store.set("ideas", id, { missed: Date.now(), right: [] });
  else if (past) store.set("ideas", id, { ...past, right: [...past.right, Date.now()] });
}

/** Scores a drill's first check, and notes its idea. No verdict means "I don't know". */
export function noteFirstCheck(drill: Drill, verdict?: Verdict): Score {
  const result = verdict?.verdict === "pass" ? "right" : "wrong";
  const mistake = verdict?.marks?.find(({ right }) => !right);
  const { id } = (mistake && drill.idea_by_mark[mistake.key]) ?? drill.idea;
  noteIdea(id, result);
  if (verdict?.belief) noteIdea(verdict.belief.id, "wrong");
  return { result, subject: id };
}
