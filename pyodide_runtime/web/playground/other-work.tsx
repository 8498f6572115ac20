// The reader's own text that is not their draft: earlier drafts, and edits to links and lessons.

import { useState } from "preact/hooks";
import { counted } from "../cells/table";
import { store } from "../storage";
import { isLink } from "./link";
import type { Drafts, Kept } from "./use-drafts";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** Only a label, so a guess will do. */
const nameOf = ({ value: { source } }: Kept) =>
  source.match(/(?:\bdag_id\s{0,9}=|(?:\bDAG|@dag)\()\s{0,99}f?["']([^"'\n]{1,60})/)?.[1] ??
  source.match(/^@dag\b[\s\S]{0,2000}?^def (\w{1,60})/m)?.[1] ??
  "A DAG file";

export function OtherWork({ drafts }: { drafts: Drafts }) {
  const [deleted, setDeleted] = useState<Kept>();
  if (!drafts.kept.length && !deleted) return null;

  function remove(kept: Kept) {
    store.set("playground", kept.id, undefined);
    setDeleted(kept);
  }
  function restore(kept: Kept) {
    store.put([kept]);
    setDeleted(undefined);
  }

  return (
    <details class="fold playground-other-work">
      <summary>Your other work ({drafts.kept.length})</summary>
      <ul>
        {drafts.kept.map((kept) => (
          <li key={kept.id} class="playground-line">
            <code>{nameOf(kept)}</code>
            <span class="ds-muted">
              {isLink(kept.id) ? "Edits to a link or a lesson" : "An earlier draft"},{" "}
              {counted(kept.value.source.trimEnd().split("\n").length, "line")}, {WHEN.format(kept.at)}
            </span>
            <button type="button" class="ds-button ds-quiet" onClick={() => drafts.reopen(kept)}>
              Open
            </button>
            <button type="button" class="ds-button ds-quiet" onClick={() => remove(kept)}>
              Delete
            </button>
          </li>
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
