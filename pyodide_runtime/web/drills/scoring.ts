// How the questions of an assessment get their results.

import type { Answers, Drill, Exercise, Kind, Question, Verdict } from "../protocol";
import { request } from "../runtime/client";
import { store } from "../storage";
import type { Assessment } from "../storage/records";
import { noteFirstCheck, noteIdea } from "./history";

/** An answer to the question at `index`. No verdict means "I don't know". */
export interface Answer {
  index: number;
  drill?: Drill | undefined;
  verdict?: Verdict | undefined;
}

/** An id of its own, so that what the learner wrote for the same exercise in its lesson is left alone. */
export const answerId = (name: string, { startedAt }: Assessment, index: number) => `${name}/${startedAt}/${index}`;

/** A drill gets one check. Code may be checked until it passes, as an interviewer would let you fix it. */
const isOpen = ({ drill, result }: Question) => (drill ? !result : result !== "right");

/** The questions with this answer counted, if it still can be. What it shows is noted for the review. */
export function withAnswer({ questions, finishedAt }: Assessment, { index, drill, verdict }: Answer): Question[] {
  const question = questions[index];
  if (!question || !isOpen(question) || finishedAt !== null) return questions;
  if (!drill && !question.result && verdict?.belief) noteIdea(verdict.belief.id, "wrong");
  const result = verdict?.verdict === "pass" ? "right" : "wrong";
  const score = drill ? noteFirstCheck(drill, verdict) : ({ result } as const);
  return questions.map((each) => (each === question ? { ...each, ...score } : each));
}

/** Checks what is written for each open question. An answer that is incomplete, or cannot be run, is left out. */
export async function checkOpen(name: string, record: Assessment, exercises: Record<string, Exercise>) {
  const answers: Answer[] = [];
  for (const [index, question] of record.questions.entries()) {
    const saved = store.get("answers", answerId(name, record, index));
    if (!saved || !isOpen(question)) continue;
    const made = question.drill ? await request("drill", { name: question.drill }) : undefined;
    const drill = made?.error ? undefined : made;
    const exercise = drill?.exercise ?? exercises[question.exercise ?? ""];
    const verdict =
      exercise && (await request("check", { check: exercise.check, answer: saved.answer as Answers[Kind] }));
    if (verdict && !verdict.error && verdict.verdict !== "error") answers.push({ index, drill, verdict });
  }
  return answers;
}
