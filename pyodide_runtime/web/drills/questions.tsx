// One question of an assessment, under the list of them all and the clock.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Waiting } from "../cells/output";
import { counted } from "../cells/table";
import Exercise from "../exercises/exercise";
import type { Exercise as ExerciseData } from "../protocol";
import type { Assessment } from "../storage/records";
import { DrillCard, WithDrill } from "./drill";
import { RESULTS } from "./report";
import { type Answer, answerId, checkOpen, withAnswer } from "./scoring";
import { useNow } from "./shared";

interface Props {
  name: string;
  exercises: Record<string, ExerciseData>;
  record: Assessment;
  change(changes: (current: Assessment) => Partial<Assessment>): void;
  /** A question's index, or undefined for the report. */
  goTo(place: number | undefined): void;
}

const WARNING_MINUTES = 5;

export function Questions(props: Props) {
  const { name, exercises, record, change, goTo } = props;
  const { questions, deadline } = record;
  const place = Math.min(record.place, questions.length - 1);
  const over = record.finishedAt !== null;
  const results = questions.map(({ result }) => result ?? ("unanswered" as const));
  const [finishing, setFinishing] = useState(false);

  /** Answers that were written but not checked count too. */
  async function finish(timeIsUp: boolean) {
    const at = Math.min(Date.now(), deadline ?? Infinity);
    setFinishing(true);
    const answers = await checkOpen(name, record, exercises);
    setFinishing(false);
    const unanswered = questions.filter(({ result }, i) => !result && !answers.some(({ index }) => index === i)).length;
    if (!timeIsUp && unanswered > 0 && !confirm(`Finish with ${counted(unanswered, "question")} unanswered?`)) return;
    for (const answer of answers) change((current) => ({ questions: withAnswer(current, answer) }));
    change(({ finishedAt }) => ({ finishedAt: finishedAt ?? at }));
    goTo(undefined);
  }
  function askToFinish() {
    if (over) goTo(undefined);
    else if (!finishing) finish(false);
  }

  const last = place === questions.length - 1;
  return (
    <>
      <div class="ds-practice-bar">
        <nav class="ds-numbers" aria-label="Questions">
          {results.map((result, index) => (
            <button
              key={index}
              type="button"
              class="ds-button"
              data-mark={result}
              aria-label={`Question ${index + 1}: ${RESULTS[result].label}`}
              aria-current={index === place ? "step" : undefined}
              onClick={() => goTo(index)}
            >
              {index + 1}
              {result !== "unanswered" && RESULTS[result].icon}
            </button>
          ))}
        </nav>
        <div class="ds-toolbar ds-flush">
          {finishing && <Waiting />}
          {deadline !== null && !over && <Clock deadline={deadline} onTime={() => finish(true)} />}
          <button type="button" class="ds-button" onClick={askToFinish}>
            {over ? "Back to the report" : "Finish"}
          </button>
        </div>
      </div>
      <QuestionCard key={`${record.startedAt}/${place}`} {...props} place={place}>
        <button
          type="button"
          class={`ds-button ${questions[place]?.result ? "ds-primary" : ""}`}
          onClick={last ? askToFinish : () => goTo(place + 1)}
        >
          {last ? "See the report" : "Next question"}
        </button>
      </QuestionCard>
    </>
  );
}

function QuestionCard(props: Props & { place: number; children: ComponentChildren }) {
  const { name, exercises, record, change, place: index, children } = props;
  const { drill, exercise = "", subject = "", result } = record.questions[index] ?? {};
  const over = record.finishedAt !== null;
  const saveAs = answerId(name, record, index);
  const count = (answer: Answer) => change((current) => ({ questions: withAnswer(current, answer) }));

  if (drill) {
    const score = result ? { result, subject } : over ? "closed" : undefined;
    return (
      <WithDrill name={drill}>
        {(drill) => (
          <DrillCard
            drill={drill}
            score={score}
            onAnswer={(verdict) => count({ index, drill, verdict })}
            saveAs={saveAs}
            help={over}
          >
            {children}
          </DrillCard>
        )}
      </WithDrill>
    );
  }
  const data = exercises[exercise];
  return (
    <div data-asked={exercise}>
      {data ? (
        <Exercise
          exercise={data}
          saveAs={saveAs}
          help={over}
          scoredByCaller
          onVerdict={(verdict) => verdict.verdict !== "error" && count({ index, verdict })}
        />
      ) : (
        <p class="ds-notice">This exercise is no longer part of the mock interview.</p>
      )}
      <div class="ds-toolbar ds-flush">{children}</div>
    </div>
  );
}

function Clock({ deadline, onTime }: { deadline: number; onTime(): void }) {
  const left = Math.max(0, Math.ceil((deadline - useNow(1)) / 1000));
  useEffect(() => {
    if (left === 0) onTime();
  }, [left]);
  const soon = left <= WARNING_MINUTES * 60;
  return (
    <>
      <span class="ds-clock" role="timer" aria-label="Time left" data-soon={soon || undefined}>
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
      </span>
      <span class="ds-sr-only" role="status">
        {soon && `Less than ${WARNING_MINUTES} minutes are left.`}
      </span>
    </>
  );
}
