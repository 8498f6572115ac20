// One drill. Its verdict gives the answer away, so only the first check counts.

import type { ComponentChildren } from "preact";
import Exercise from "../exercises/exercise";
import { useResponse } from "../use-response";
import { LessonLink, Pending } from "./asking";
import { noteIdea } from "./history";
import type { Drill, Mark } from "./protocol";

interface Props {
  drill: Drill;
  /** How the first check went, if there has been one. */
  mark: Mark | "unanswered" | undefined;
  onMark(mark: Mark): void;
  saveAs?: string;
  /** False holds back the solution and the lesson, even after the check. */
  help?: boolean;
  /** Buttons that lead on. */
  children: ComponentChildren;
}

export function DrillCard({ drill, mark, onMark, saveAs, help = true, children }: Props) {
  function settle(given: Mark) {
    if (mark) return;
    noteIdea(drill.idea.id, given);
    onMark(given);
  }
  return (
    <div data-drill={drill.name}>
      <Exercise
        key={drill.name}
        exercise={drill.exercise}
        saveAs={saveAs ?? null}
        help={help && mark !== undefined}
        onVerdict={({ verdict }) => verdict !== "error" && settle(verdict === "pass" ? "right" : "wrong")}
      />
      <div class="ds-toolbar ds-flush">
        {children}
        <button type="button" class="ds-button ds-quiet" aria-disabled={!!mark} onClick={() => settle("wrong")}>
          I don't know
        </button>
      </div>
      <p class="ds-outcome ds-muted" role="status">
        {mark === "wrong" && `“${drill.idea.title}” is now in your review. `}
        {mark && help && (
          <>
            The lesson is <LessonLink idea={drill.idea} />.
          </>
        )}
      </p>
    </div>
  );
}

export function NamedDrill({ name, ...card }: { name: string } & Omit<Props, "drill">) {
  const response = useResponse("drill", { name });
  const { result } = response;
  return result && !result.error ? <DrillCard drill={result} {...card} /> : <Pending response={response} />;
}
