// What an import does where the file and this browser hold different work: it writes over nothing unasked.

import { useState } from "preact/hooks";
import { lessons } from "../site";
import { store } from "../storage";
import type { Entry, Value } from "../storage/records";
import type { Clash } from "../storage/store";

/** The playground has room for both texts, under "Your other work". Says whether the file's went there. */
export function shelve(clash: Clash): boolean {
  const { mine, theirs } = clash as Clash<Value<"playground">>;
  if (theirs.value.unedited || theirs.value.source === mine.value.source) return false;
  store.put([{ ...theirs, id: `earlier/${theirs.at}/${theirs.id}` }]);
  return true;
}

const isNewer = ({ mine, theirs }: Clash) => theirs.at > mine.at;

/** `titles` has each exercise's, by its id. */
export function Clashes({ clashes, titles }: { clashes: Clash[]; titles: Record<string, string> }) {
  /** For each clash where the file's was taken, what stood here just before, to put back. */
  const [replaced, setReplaced] = useState(new Map<Clash, Entry>());

  function toggle(chosen: Clash[]) {
    const next = new Map(replaced);
    const writes = chosen.map((clash) => {
      const { mine, theirs } = clash;
      const earlier = replaced.get(clash);
      if (earlier) next.delete(clash);
      else next.set(clash, { ...mine, value: store.get(mine.collection, mine.id) ?? mine.value });
      return earlier ?? theirs;
    });
    store.put(writes);
    setReplaced(next);
  }

  return (
    <fieldset class="ds-clashes">
      <legend>Tick any to use the file's in place of yours. You can untick it until you leave this page.</legend>
      {clashes.map((clash) => (
        <label key={`${clash.mine.collection}/${clash.mine.id}`} class="ds-check">
          <input type="checkbox" checked={replaced.has(clash)} onChange={() => toggle([clash])} />
          <span>
            {describe(clash.mine, titles)}{" "}
            <span class="ds-muted">(newer {isNewer(clash) ? "in the file" : "here"})</span>
          </span>
        </label>
      ))}
      {clashes.some(isNewer) && (
        <button
          type="button"
          class="ds-button"
          onClick={() => toggle(clashes.filter((clash) => isNewer(clash) && !replaced.has(clash)))}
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
