// The reader's own text that is not their draft: earlier drafts, and edits to links and lessons.

import { useState } from "preact/hooks";
import { counted } from "../cells/table";
import { store } from "../storage";
import { isLink } from "./link";
import { SavedRow } from "./saved-row";
import type { Drafts, SavedWork } from "./use-drafts";

/** Only a label, so a guess will do. */
const nameOf = ({ value: { source } }: SavedWork) =>
  source.match(/(?:\bdag_id\s{0,9}=|(?:\bDAG|@dag)\()\s{0,99}f?["']([^"'\n]{1,60})/)?.[1] ??
  source.match(/^@dag\b[\s\S]{0,2000}?^def (\w{1,60})/m)?.[1] ??
  "A DAG file";

export function OtherWork({ drafts }: { drafts: Drafts }) {
  const [deleted, setDeleted] = useState<SavedWork>();
  if (!drafts.others.length && !deleted) return null;

  function remove(saved: SavedWork) {
    store.set("playground", saved.id, undefined);
    setDeleted(saved);
  }
  function restore(saved: SavedWork) {
    store.put([saved]);
    setDeleted(undefined);
  }

  return (
    <details class="fold playground-other-work">
      <summary>Your other work ({drafts.others.length})</summary>
      <ul>
        {drafts.others.map((saved) => (
          <SavedRow
            key={saved.id}
            name={nameOf(saved)}
            details={[
              isLink(saved.id) ? "Edits to a link or a lesson" : "An earlier draft",
              counted(saved.value.source.trimEnd().split("\n").length, "line"),
            ]}
            at={saved.at}
            onOpen={() => drafts.openSaved(saved)}
            onDelete={() => remove(saved)}
          />
        ))}
      </ul>
      <p class="playground-line" role="status">
        {deleted && (
          <>
            <code>{nameOf(deleted)}</code> was deleted.
            <button type="button" class="ds-button ds-quiet" onClick={() => restore(deleted)}>
              Undo
            </button>
          </>
        )}
      </p>
    </details>
  );
}
