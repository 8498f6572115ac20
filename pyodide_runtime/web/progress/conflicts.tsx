// What an import does where the file and this browser hold different work: it writes over nothing unasked.

import { useState } from "preact/hooks";
import { lessons } from "../site";
import { store } from "../storage";
import type { Entry, Value } from "../storage/records";
import type { Conflict } from "../storage/store";

/** The playground has room for both texts, under "Your other work". Says whether the file's went there. */
export function keepBoth(conflict: Conflict): boolean {
  const { mine, theirs } = conflict as Conflict<Value<"playground">>;
  if (theirs.value.unedited || theirs.value.source === mine.value.source) return false;
  store.put([{ ...theirs, id: `earlier/${theirs.at}/${theirs.id}` }]);
  return true;
}

const isNewer = ({ mine, theirs }: Conflict) => theirs.at > mine.at;

/** `titles` has each exercise's, by its id. */
export function Conflicts({ conflicts, titles }: { conflicts: Conflict[]; titles: Record<string, string> }) {
  /** For each conflict where the file's was taken, what stood here just before, to put back. */
  const [replaced, setReplaced] = useState(new Map<Conflict, Entry>());

  function toggle(chosen: Conflict[]) {
    const next = new Map(replaced);
    const writes = chosen.map((conflict) => {
      const { mine, theirs } = conflict;
      const earlier = replaced.get(conflict);
      if (earlier) next.delete(conflict);
      else next.set(conflict, { ...mine, value: store.get(mine.collection, mine.id) ?? mine.value });
      return earlier ?? theirs;
    });
    store.put(writes);
    setReplaced(next);
  }

  return (
    <fieldset class="ds-conflicts">
      <legend>Tick any to use the file's in place of yours. You can untick it until you leave this page.</legend>
      {conflicts.map((conflict) => (
        <label key={`${conflict.mine.collection}/${conflict.mine.id}`} class="ds-check">
          <input type="checkbox" checked={replaced.has(conflict)} onChange={() => toggle([conflict])} />
          <span>
            {describe(conflict.mine, titles)}{" "}
            <span class="ds-muted">(newer {isNewer(conflict) ? "in the file" : "here"})</span>
          </span>
        </label>
      ))}
      {conflicts.some(isNewer) && (
        <button
          type="button"
          class="ds-button"
          onClick={() => toggle(conflicts.filter((conflict) => isNewer(conflict) && !replaced.has(conflict)))}
        >
          Tick all that are newer in the file
        </button>
      )}
    </fieldset>
  );
}

function describe({ collection, id }: Entry, titles: Record<string, string>): string {
  if (collection === "sittings") return `Your latest ${id === "mock" ? "mock interview" : id}`;
  if (collection === "answers") return `Your answer to “${Object.hasOwn(titles, id) ? titles[id] : id}”`;
  const [page] = id.split("#");
  return `Your edit to a cell of “${lessons.find((lesson) => `lessons/${lesson.id}` === page)?.title ?? page}”`;
}
