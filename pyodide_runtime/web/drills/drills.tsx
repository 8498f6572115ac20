// Drills without end. The address always names the drill on show, so it is the link that shares it.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Choice, Labelled } from "../diagrams/choice";
import type { Operations, QuestionResult } from "../protocol";
import { useRecord } from "../storage";
import { useRequest } from "../use-request";
import { PracticeDrill } from "./drill";
import { newSeed, Pending, useFocusTop } from "./shared";

const MIXED = "";

/** The drill that the address names. Other anchors are the page's headings. */
function linked(): { name: string } | undefined {
  return /^#v\d/i.test(location.hash) ? { name: location.hash.slice(1) } : undefined;
}

/** `kinds` has the label of each kind of drill. */
export default function Drills({ kinds, levels }: { kinds: Record<string, string>; levels: number[] }) {
  const [kind, setKind] = useState(MIXED);
  const [level, setLevel] = useState(1);
  const [ask, setAsk] = useState<Operations["drill"]["request"]>(() => linked() ?? { kind, level, seed: newSeed() });
  const [results, setResults] = useState<QuestionResult[]>([]);
  const response = useRequest("drill", ask);
  const drill = response.result?.error ? undefined : response.result;
  const [score] = useRecord("drills", drill?.name ?? null);
  const { top, focusTop } = useFocusTop();

  useEffect(() => {
    const follow = () => setAsk((current) => linked() ?? current);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useLayoutEffect(() => {
    if (!drill || !top.current?.isConnected) return;
    // A drill that follows another gets its own entry, so that Back returns to the one before.
    history[linked() && !("name" in ask) ? "pushState" : "replaceState"](history.state, "", `#${drill.name}`);
    setLevel(drill.level);
  }, [drill]);

  function showNew(changes: { kind?: string; level?: number } = {}) {
    const next = { kind, level, ...changes };
    setKind(next.kind);
    setLevel(next.level);
    setAsk({ ...next, seed: newSeed() });
  }

  const nextButton = (
    <button
      type="button"
      class={`ds-button ${score ? "ds-primary" : ""}`}
      onClick={() => {
        showNew();
        focusTop();
      }}
    >
      Next drill
    </button>
  );
  return (
    <>
      <div class="ds-practice-bar">
        <Labelled label="Kind">
          <Choice
            label="Kind"
            options={[MIXED, ...Object.keys(kinds)]}
            value={kind}
            onChange={(kind) => showNew({ kind })}
            show={(each) => kinds[each] ?? "Mixed"}
          />
        </Labelled>
        <Labelled label="Level">
          <Choice label="Level" options={levels} value={level} onChange={(level) => showNew({ level })} />
        </Labelled>
      </div>
      <div class="ds-focus-top" ref={top} tabIndex={-1}>
        {drill ? (
          <PracticeDrill drill={drill} onScore={({ result }) => setResults((earlier) => [...earlier, result])}>
            {nextButton}
            {/* Material copies this, in a way that works over plain HTTP too. */}
            <button
              type="button"
              class="ds-button ds-quiet"
              data-clipboard-text={new URL(`#${drill.name}`, location.href).href}
            >
              Copy link
            </button>
          </PracticeDrill>
        ) : (
          <Pending response={response} />
        )}
        {response.result?.error && nextButton}
      </div>
      {results.length > 0 && (
        <p class="ds-outcome ds-muted" data-tally>
          {results.filter((result) => result === "right").length} of {results.length} right at the first check.
        </p>
      )}
    </>
  );
}
