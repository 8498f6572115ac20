// What an import does where the file and this browser hold different work: it writes over nothing unasked.

import { useMemo } from "preact/hooks";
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

/** For each record where a file's was taken: which, and what stood here before any was, to put back. */
export type Replaced = Map<string, { by: Conflict; original: Entry }>;

const keyOf = ({ mine }: Conflict) => `${mine.collection}/${mine.id}`;

interface Props {
  /** Of the latest import. */
  latest: Conflict[];
  replaced: Replaced;
  setReplaced(replaced: Replaced): void;
  /** Each exercise's, by its id. */
  titles: Record<string, string>;
}

export function Conflicts({ latest, replaced, setReplaced, titles }: Props) {
  // What was ticked after an earlier import stays listed, so that it can still be unticked.
  const conflicts = useMemo(() => [...new Set([...[...replaced.values()].map(({ by }) => by), ...latest])], [latest]);
  const isTicked = (conflict: Conflict) => replaced.get(keyOf(conflict))?.by === conflict;

  function toggle(chosen: Conflict[]) {
    const next = new Map(replaced);
    const writes = chosen.map((conflict) => {
      const [key, { mine, theirs }] = [keyOf(conflict), conflict];
      const original = next.get(key)?.original ?? { ...mine, value: store.get(mine.collection, mine.id) ?? mine.value };
      if (isTicked(conflict)) next.delete(key);
      else next.set(key, { by: conflict, original });
      return isTicked(conflict) ? original : theirs;
    });
    store.put(writes);
    setReplaced(next);
  }

  if (!conflicts.length) return null;

  return (
    <fieldset class="ds-conflicts">
      <legend>Tick any to use the file's in place of yours. You can untick it until you leave this page.</legend>
      {conflicts.map((conflict, index) => (
        <label key={index} class="ds-check">
          <input type="checkbox" checked={isTicked(conflict)} onChange={() => toggle([conflict])} />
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
          onClick={() => toggle(conflicts.filter((conflict) => isNewer(conflict) && !isTicked(conflict)))}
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
