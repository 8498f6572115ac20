// Says whose text is in the editor when it is not the reader's draft, or where their draft has gone.

import type { Drafts } from "./use-drafts";
import type { Work } from "./work";

interface Props {
  drafts: Drafts;
  /** The draft that was there before this one. */
  replaced: Work | undefined;
  hasRun: boolean;
  onDraft(work: Work): void;
}

export function DraftBanner({ drafts, replaced, hasRun, onDraft }: Props) {
  const button = (words: string, onClick: () => void) => (
    <button type="button" class="ds-button ds-quiet" onClick={onClick}>
      {words}
    </button>
  );
  if (drafts.link) {
    return (
      <p class="playground-banner">
        This DAG comes from a link or a lesson. Your own draft is kept apart.
        {drafts.differsFromLink && (
          <>
            <strong>You have changed its code or scenario.</strong>
            {button("Show the original", drafts.resetToLink)}
          </>
        )}
        {button("Back to my draft", drafts.openDraft)}
        {hasRun && button("Make this my draft", () => onDraft(drafts.work))}
      </p>
    );
  }
  if (!replaced || !drafts.others.some(({ value }) => value.source === replaced.source)) return null;
  return (
    <p class="playground-banner">
      Your earlier draft is kept under “Your other work”.
      {button("Bring that back", () => onDraft(replaced))}
    </p>
  );
}
