// Where the learner answers: an editor for code, a form for the other kinds.

import type { ComponentChildren, RefObject } from "preact";
import { CodeRunner } from "../cells/code-runner";
import { Editor, type EditorHandle } from "../cells/editor";
import { Waiting } from "../cells/output";
import type { Answers, Database, Exercise, Kind } from "../protocol";
import type { Job } from "../use-request";
import type { ExerciseOf, FormProps } from "./form";
import { ChoiceForm, DatesForm, StatesForm } from "./predictions";
import { RecoveryForm } from "./recovery";

export const KIND_LABELS: Record<Kind, string> = {
  dag: "Exercise · DAG",
  sql: "Exercise · SQL",
  states: "Predict the states",
  dates: "Predict the dates",
  choice: "Question",
  clear: "Exercise · recovery",
  tests: "Exercise · tests",
};

export function blankAnswer({ kind, question }: Exercise): Answers[Kind] {
  if (kind === "dag" || kind === "sql" || kind === "tests") return question.starter;
  if (kind === "states") {
    const unmarked = question.states.includes("none") ? question.tasks : [];
    return { tasks: Object.fromEntries(unmarked.map((taskId) => [taskId, "none"])), run_state: null };
  }
  return kind === "dates" ? {} : [];
}

interface Props extends FormProps<Kind> {
  /** The learner's file from the previous stage. */
  carried?: string;
  job: Job;
  editor: RefObject<EditorHandle | null>;
  check: ComponentChildren;
}

export function AnswerArea(props: Props) {
  const { exercise, job } = props;
  if (exercise.kind === "dag" || exercise.kind === "sql") return <Code {...props} exercise={exercise} />;
  if (exercise.kind === "tests") {
    const { module, source } = exercise.question;
    return (
      <>
        <Editor language="python" label={`${exercise.title}: ${module}.py`} code={source.trimEnd()} />
        <p class="ds-prose">Your tests:</p>
        <Code {...props} exercise={exercise} />
      </>
    );
  }
  const form = <K extends Kind>() => props as unknown as FormProps<K>;
  function reset() {
    props.onChange(blankAnswer(exercise));
    job.clear();
  }
  return (
    <>
      {exercise.kind === "states" && <StatesForm {...form<"states">()} />}
      {exercise.kind === "dates" && <DatesForm {...form<"dates">()} />}
      {exercise.kind === "choice" && <ChoiceForm {...form<"choice">()} />}
      {exercise.kind === "clear" && <RecoveryForm {...form<"clear">()} />}
      <div class="ds-toolbar">
        {props.check}
        {exercise.kind !== "clear" && ( // The grid has its own way to start over.
          <button type="button" class="ds-button ds-quiet" onClick={reset}>
            Reset
          </button>
        )}
        <span class="ds-toolbar-end">{job.running && <Waiting />}</span>
      </div>
    </>
  );
}

function Code({ exercise, ...props }: Props & { exercise: ExerciseOf<"dag" | "sql" | "tests"> }) {
  const { kind, question } = exercise;
  return (
    <CodeRunner
      language={kind === "sql" ? "sql" : "python"}
      label={`${exercise.title}: your answer`}
      code={props.answer as string}
      original={props.carried ?? question.starter}
      onChange={props.onChange}
      ask={(code) =>
        kind === "dag"
          ? { op: "python", body: { source: code, scenario: question.scenario, edited: code !== question.starter } }
          : kind === "tests"
            ? { op: "python", body: { source: code, under_test: { module: question.module, source: question.source } } }
            : { op: "sql", body: { query: code, database: question.database as Database } }
      }
      database={kind === "sql" ? () => question.database as Database : undefined}
      folder={
        kind === "dag" ? { source: props.answer as string, scenario: question.scenario, edited: true } : undefined
      }
      job={props.job}
      action={props.check}
      problem={props.verdict?.problem}
      editor={props.editor}
    />
  );
}
