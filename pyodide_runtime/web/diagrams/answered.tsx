import type { ComponentChildren } from "preact";
import { Prose } from "./state";
import type { Answer } from "./use-answer";

/** Shows what Python answered, greyed out while it no longer answers what the controls ask. */
export function Answered({ answer, children }: { answer: Answer<unknown>; children: ComponentChildren }) {
  return (
    <div class="answered" aria-busy={answer.waiting} data-stale={answer.waiting || !!answer.problem || undefined}>
      {answer.waiting && <p class="answered-waiting">Waiting for Python…</p>}
      {answer.problem && (
        <p class="ds-notice" role="alert">
          <Prose text={answer.problem.message} />
        </p>
      )}
      <div>{children}</div>
    </div>
  );
}
