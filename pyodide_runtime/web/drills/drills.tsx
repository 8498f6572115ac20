// Drills without end. The address always names the drill on show, so it is the link that shares it.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Choice, Labelled } from "../diagrams/choice";
import type { Operations } from "../protocol";
import { useResponse } from "../use-response";
import { newSeed, Pending, useArrival } from "./asking";
import { DrillCard } from "./drill";
import type { Mark } from "./protocol";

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
  const [marks, setMarks] = useState<Record<string, Mark>>({});
  const response = useResponse("drill", ask);
  const drill = response.result?.error ? undefined : response.result;
  const { top, arrive } = useArrival();

  useEffect(() => {
    const follow = () => setAsk((current) => linked() ?? current);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useLayoutEffect(() => {
    if (!drill || !top.current?.isConnected) return;
    history.replaceState(history.state, "", `#${drill.name}`);
    setLevel(drill.level);
  }, [drill]);

  function draw(changes: { kind?: string; level?: number } = {}) {
    const next = { kind, level, ...changes };
    setKind(next.kind);
    setLevel(next.level);
    setAsk({ ...next, seed: newSeed() });
  }

  const given = Object.values(marks);
  const nextButton = (
    <button
      type="button"
      class={`ds-button ${drill && marks[drill.name] ? "ds-primary" : ""}`}
      onClick={() => {
        draw();
        arrive();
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
            onChange={(kind) => draw({ kind })}
            show={(each) => kinds[each] ?? "Mixed"}
          />
        </Labelled>
        <Labelled label="Level">
          <Choice label="Level" options={levels} value={level} onChange={(level) => draw({ level })} />
        </Labelled>
      </div>
      <div class="ds-arrival" ref={top} tabIndex={-1}>
        {drill ? (
          <DrillCard
            drill={drill}
            mark={marks[drill.name]}
            onMark={(mark) => setMarks({ ...marks, [drill.name]: mark })}
          >
            {nextButton}
            {/* Material copies this, in a way that works over plain HTTP too. */}
            <button
              type="button"
              class="ds-button ds-quiet"
              data-clipboard-text={new URL(`#${drill.name}`, location.href).href}
            >
              Copy link
            </button>
          </DrillCard>
        ) : (
          <Pending response={response} />
        )}
        {response.result?.error && nextButton}
      </div>
      {given.length > 0 && (
        <p class="ds-outcome ds-muted" data-tally>
          {given.filter((mark) => mark === "right").length} of {given.length} right at the first check.
        </p>
      )}
    </>
  );
}
