// One drill. Its verdict gives the answer away, so only the first check counts.

import type { ComponentChildren } from "preact";
import Exercise from "../exercises/exercise";
import type { Drill, Verdict } from "../protocol";
import { isPresenting } from "../site";
import { useRecord } from "../storage";
import type { Score } from "../storage/records";
import { useRequest } from "../use-request";
import { noteFirstCheck } from "./history";
import { LessonLink, Pending } from "./shared";

interface Props {
  drill: Drill;
  /** How the first check went, if there has been one. "closed" if there was none, and it is too late. */
  score: Score | "closed" | undefined;
  /** Called on every check, and with no verdict for "I don't know". */
  onAnswer(verdict?: Verdict): void;
  saveAs?: string;
  /** False holds back the solution and the lesson, even after the check. */
  help?: boolean;
  /** Buttons that lead on. */
  children: ComponentChildren;
}

export function DrillCard({ drill, score, onAnswer, saveAs, help = true, children }: Props) {
  const { result, subject } = typeof score === "object" ? score : ({} as Partial<Score>);
  const idea = Object.values(drill.idea_by_mark).find(({ id }) => id === subject) ?? drill.idea;
  return (
    <div data-drill={drill.name}>
      <Exercise
        key={drill.name}
        exercise={drill.exercise}
        saveAs={saveAs ?? null}
        help={help && score !== undefined}
        scoredByCaller
        onVerdict={(verdict) => verdict.verdict !== "error" && onAnswer(verdict)}
      />
      <div class="ds-toolbar ds-flush">
        {children}
        <button type="button" class="ds-button ds-quiet" aria-disabled={!!score} onClick={() => onAnswer()}>
          I don't know
        </button>
      </div>
      <p class="ds-outcome ds-muted" role="status" data-result={result}>
        {result === "right" && "Right at the first check. "}
        {result === "wrong" && "Counted as missed. "}
        {score && result !== "right" && "More checks do not change the score. "}
        {result === "wrong" && !isPresenting() && `“${idea.title}” was added to your review. `}
        {score && help && (
          <>
            The lesson is <LessonLink idea={idea} />.
          </>
        )}
      </p>
    </div>
  );
}

interface PracticeProps {
  drill: Drill;
  onScore?(score: Score): void;
  children: ComponentChildren;
}

/** A drill outside an assessment. Its score is stored, so that a reload gives no second first check. */
export function PracticeDrill({ drill, onScore, children }: PracticeProps) {
  const [score, changeScore] = useRecord("drills", drill.name);
  const onAnswer = (verdict?: Verdict) =>
    changeScore((earlier) => {
      if (earlier) return earlier;
      const first = noteFirstCheck(drill, verdict);
      onScore?.(first);
      return first;
    });
  return (
    <DrillCard drill={drill} score={score} onAnswer={onAnswer}>
      {children}
    </DrillCard>
  );
}

/** Has Python make the drill of this name, and then draws it with `children`. */
export function WithDrill({ name, children }: { name: string; children(drill: Drill): ComponentChildren }) {
  const response = useRequest("drill", { name });
  const { result } = response;
  return result && !result.error ? children(result) : <Pending response={response} />;
}
