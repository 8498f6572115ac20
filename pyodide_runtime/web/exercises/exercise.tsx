// An exercise of any kind: its prompt, the place to answer, Check, the verdict and the help.

import { useRef } from "preact/hooks";
import type { EditorHandle } from "../cells/editor";
import { noteIdea } from "../drills/history";
import { STATUSES, statusOf } from "../progress/status";
import type { Answers, Exercise as ExerciseData, Kind, Result, Verdict } from "../protocol";
import { useRecord } from "../storage";
import { type ExerciseRecord, UNTRIED, type Value } from "../storage/records";
import { useId } from "../use-id";
import { useRequest } from "../use-request";
import { AnswerArea, blankAnswer, KIND_LABELS } from "./answer";
import { Help } from "./help";
import { Html } from "./html";
import { StartingTextPicker } from "./starting-text-picker";
import { VerdictView } from "./verdict";
import "./exercises.css";

export interface Props {
  /** With its Markdown already rendered, as `exercise_data` in `dagschool_tools/pages/exercises.py` gives it. */
  exercise: ExerciseData;
  /** The id under which the answer and the record are kept: the exercise's own by default, and none if null. */
  saveAs?: string | null;
  /** False leaves out the hints and the solution, as in a test. */
  help?: boolean;
  /** True if the caller keeps the score, as for a drill. The exercise then shows no status and notes no idea. */
  scoredByCaller?: boolean;
  onVerdict?: (verdict: Verdict) => void;
}

export default function Exercise({ exercise, saveAs = exercise.id, help = true, scoredByCaller, onVerdict }: Props) {
  const [saved, changeSaved] = useRecord("answers", saveAs);
  const [record = UNTRIED, changeRecord] = useRecord("exercises", saveAs);
  const job = useRequest();
  const editor = useRef<EditorHandle>(null);
  const titleId = useId();

  const previous = exercise.kind === "dag" ? exercise.question.continues : undefined;
  const [earlier] = useRecord("answers", previous?.id ?? null);
  const carried = earlier?.kind === "dag" ? earlier.answer : undefined;

  const blank = carried ?? blankAnswer(exercise);
  const answer = saved?.kind === exercise.kind ? (saved.answer as Answers[Kind]) : blank;
  const checked = job.outcome?.op === "check" && !job.running ? job.outcome : undefined;
  const verdict = checked && asVerdict(checked.result);
  const stale = checked !== undefined && !same(checked.body.answer, answer);
  const status = scoredByCaller ? "untried" : statusOf(record);

  /** The record tells how the first pass came about, so nothing after it changes the record. */
  const note = (change: (record: ExerciseRecord) => Partial<ExerciseRecord>) =>
    changeRecord((current = UNTRIED) => (current.solved ? current : { ...current, ...change(current) }));

  function setAnswer(next: Answers[Kind]) {
    // A carried file is saved even unchanged, since the next stage starts from it.
    const untouched = same(next, blankAnswer(exercise));
    changeSaved(() => (untouched ? undefined : ({ kind: exercise.kind, answer: next } as Value<"answers">)));
  }

  async function check() {
    if (previous) setAnswer(answer);
    const outcome = await job.start({ op: "check", body: { check: exercise.check, answer } });
    if (outcome?.op !== "check" || outcome.result.error) return;
    const { verdict, belief } = outcome.result;
    note(({ attempts, beliefs }) => ({
      attempts: attempts + 1,
      solved: verdict === "pass",
      beliefs: belief ? [...new Set([...beliefs, belief.id])] : beliefs,
    }));
    // Trying a wrong answer after the right one, or the same mistake again, is no new miss.
    if (belief && !scoredByCaller && !record.solved && !record.beliefs.includes(belief.id))
      noteIdea(belief.id, "wrong");
    onVerdict?.(outcome.result);
  }

  return (
    <section class="ds-card ds-exercise" aria-labelledby={titleId}>
      <div class="ds-exercise-head">
        <span>{exercise.label ?? KIND_LABELS[exercise.kind]}</span>
        {status !== "untried" && (
          <span data-status={status}>
            <span aria-hidden="true">{STATUSES[status].icon}</span> {STATUSES[status].label}
          </span>
        )}
        <p id={titleId}>{exercise.title}</p>
      </div>
      <Html html={exercise.prompt} />
      {previous && (
        <StartingTextPicker
          previous={previous}
          carried={carried}
          code={answer as string}
          isBlank={same(answer, blankAnswer(exercise))}
          setCode={(code) => editor.current?.setCode(code)}
        />
      )}
      <AnswerArea
        exercise={exercise}
        carried={carried}
        answer={answer}
        onChange={setAnswer}
        onSubmit={check}
        job={job}
        editor={editor}
        verdict={stale ? undefined : verdict}
        check={
          <button type="button" class="ds-button ds-primary" onClick={check}>
            Check
          </button>
        }
      />
      <VerdictView
        exercise={exercise}
        verdict={verdict}
        stale={stale}
        onLine={"starter" in exercise.question ? (line) => editor.current?.goToLine(line) : undefined}
      />
      {help && <Help exercise={exercise} record={record} note={note} passed={verdict?.verdict === "pass"} />}
    </section>
  );
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A check that was stopped, or that Python could not make, reads as an answer that could not be judged. */
function asVerdict(result: Result<Verdict>): Verdict {
  return result.error ? { verdict: "error", message: result.error.message, problem: result.error } : result;
}
