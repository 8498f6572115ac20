// One question of a sitting, under the list of them all and the clock.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { counted } from "../cells/table";
import Exercise from "../exercises/exercise";
import { useNow } from "./asking";
import { NamedDrill } from "./drill";
import type { Mark, Sitting } from "./protocol";
import { MARKS } from "./report";
import type { Props as SittingProps } from "./sitting";

interface Props extends SittingProps {
  record: Sitting;
  change(changes: (current: Sitting) => Partial<Sitting>): void;
  /** A question's index, or undefined for the report. */
  goTo(place: number | undefined): void;
}

const WARNING_MINUTES = 5;

export function Paper(props: Props) {
  const { record, change, goTo } = props;
  const { questions, deadline } = record;
  const place = Math.min(record.place, questions.length - 1);
  const over = record.finishedAt !== null;
  const results = questions.map(({ result }) => result ?? ("unanswered" as const));
  const open = results.filter((result) => result === "unanswered").length;

  function finish(at: number) {
    change(({ finishedAt }) => ({ finishedAt: finishedAt ?? at }));
    goTo(undefined);
  }
  function askToFinish() {
    if (over || open === 0 || confirm(`Finish with ${counted(open, "question")} unanswered?`)) finish(Date.now());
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
              aria-label={`Question ${index + 1}: ${MARKS[result].label}`}
              aria-current={index === place ? "step" : undefined}
              onClick={() => goTo(index)}
            >
              {index + 1}
              {result !== "unanswered" && MARKS[result].icon}
            </button>
          ))}
        </nav>
        <div class="ds-toolbar ds-flush">
          {deadline !== null && !over && <Clock deadline={deadline} onTime={() => finish(deadline)} />}
          <button type="button" class="ds-button" onClick={askToFinish}>
            {over ? "Back to the report" : "Finish"}
          </button>
        </div>
      </div>
      <Asked key={`${record.startedAt}/${place}`} {...props} place={place}>
        <button
          type="button"
          class={`ds-button ${questions[place]?.result ? "ds-primary" : ""}`}
          onClick={last ? askToFinish : () => goTo(place + 1)}
        >
          {last ? "See the report" : "Next question"}
        </button>
      </Asked>
    </>
  );
}

function Asked({
  sitting,
  exercises,
  record,
  change,
  place,
  children,
}: Props & { place: number; children: ComponentChildren }) {
  const { drill, exercise = "", result } = record.questions[place] ?? {};
  const over = record.finishedAt !== null;
  // Ids of their own, so that what the learner wrote for the same exercise in its lesson is left alone.
  const saveAs = `${sitting}/${record.startedAt}/${place}`;

  /** Code may be checked until it passes, as an interviewer would let you mend it. */
  const onMark = (mark: Mark) =>
    change(({ questions, finishedAt }) => ({
      questions: questions.map((each, index) =>
        index === place && finishedAt === null && each.result !== "right" ? { ...each, result: mark } : each,
      ),
    }));

  if (drill) {
    const mark = result ?? (over ? "unanswered" : undefined);
    return (
      <NamedDrill name={drill} mark={mark} onMark={onMark} saveAs={saveAs} help={over}>
        {children}
      </NamedDrill>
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
          onVerdict={({ verdict }) => verdict !== "error" && onMark(verdict === "pass" ? "right" : "wrong")}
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
