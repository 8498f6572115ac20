import type { ComponentChildren } from "preact";
import type { Job } from "../use-request";
import { Prose } from "./state";

/** Shows what Python answered, greyed out while it no longer answers what the controls ask. */
export function ReplyView({ answer, children }: { answer: Job; children: ComponentChildren }) {
  const [waiting, problem] = [!answer.result, answer.result?.error];
  return (
    <div class="answered" aria-busy={waiting} data-stale={waiting || !!problem || undefined}>
      {waiting && <p class="answered-waiting">Waiting for Python…</p>}
      {problem && (
        <p class="ds-notice" role="alert">
          <Prose text={problem.message} />
        </p>
      )}
      <div>{children}</div>
    </div>
  );
}
