// Hints one at a time, and the solution: on request before a pass, as the model answer after one.

import { useState } from "preact/hooks";
import { Editor } from "../cells/editor";
import { Prose, StateBadge } from "../diagrams/state";
import { describeStep } from "../grid/steps";
import type { Exercise } from "../protocol";
import type { ExerciseRecord } from "../storage/records";
import { Html } from "./html";

interface Props {
  exercise: Exercise;
  record: ExerciseRecord;
  note(change: (record: ExerciseRecord) => Partial<ExerciseRecord>): void;
  /** The latest verdict is a pass. */
  passed: boolean;
}

export function Help({ exercise, record, note, passed }: Props) {
  const [opened, setOpened] = useState(0);
  const [wanted, setWanted] = useState<boolean>();
  const total = exercise.hints.length;
  const hints = Math.min(total, Math.max(opened, record.solved ? 0 : record.hints));
  const showing = wanted ?? passed;
  const name = record.solved ? "model answer" : "solution";

  function nextHint() {
    if (hints === total) return;
    setOpened(hints + 1);
    note((current) => ({ hints: Math.max(current.hints, hints + 1) }));
  }

  function toggleSolution() {
    if (!showing) note(() => ({ solutionSeen: true }));
    setWanted(showing && !passed ? undefined : !showing);
  }

  return (
    <div class="ds-help">
      <div aria-live="polite">
        {exercise.hints.slice(0, hints).map((hint, index) => (
          <div key={index} class="ds-hint" data-hint={index + 1}>
            <strong>Hint {index + 1}</strong>
            <Html html={hint} />
          </div>
        ))}
      </div>
      <div class="ds-toolbar">
        {total > 0 && (
          <button type="button" class="ds-button ds-quiet" aria-disabled={hints === total} onClick={nextHint}>
            {hints === total ? "No more hints" : `Hint ${hints + 1} of ${total}`}
          </button>
        )}
        <button type="button" class="ds-button ds-quiet" aria-expanded={showing} onClick={toggleSolution}>
          {showing ? "Hide" : "Show"} the {name}
        </button>
      </div>
      {showing && (
        <div data-solution>
          <Solution exercise={exercise} label={`${exercise.title}: the ${name}`} />
          <Html html={exercise.explanation} />
        </div>
      )}
    </div>
  );
}

function Solution({ exercise: { kind, question, solution }, label }: { exercise: Exercise; label: string }) {
  if (kind === "dag" || kind === "sql" || kind === "tests") {
    return <Editor language={kind === "sql" ? "sql" : "python"} code={solution.trimEnd()} label={label} />;
  }
  return (
    <ul class="ds-model" aria-label={label}>
      {kind === "states" &&
        [...Object.entries(solution.tasks), ["The DAG run", solution.run_state] as const].map(([name, state]) => (
          <li key={name}>
            {name} <StateBadge state={state ?? "none"} />
          </li>
        ))}
      {kind === "dates" &&
        question.blanks.map((blank) => (
          <li key={blank.key}>
            <Prose text={`${blank.label}: \`${solution[blank.key]}\``} />
          </li>
        ))}
      {kind === "choice" &&
        question.choices
          .filter(({ key }) => solution.includes(key))
          .map(({ key, text }) => (
            <li key={key}>
              ({key}) <Html html={text} inline />
            </li>
          ))}
      {kind === "clear" &&
        solution.map((step, index) => (
          <li key={index}>
            <Prose text={describeStep(step)} />
          </li>
        ))}
    </ul>
  );
}
