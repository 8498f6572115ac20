// Runs the checks one by one, and says in plain words whether this browser is ready.

import { useEffect, useState } from "preact/hooks";
import { CHECKS, type Check, Limit } from "./checks";
import "./self-test.css";

interface Finding {
  outcome: "works" | "limited" | "fails";
  words: string;
  /** The browser's own message, for whoever helps. */
  detail?: string;
}

const OUTCOMES = { works: "✓ Works", limited: "! Limited", fails: "✕ Fails" };
const VERDICTS = {
  testing: "Testing. The first time, this downloads Python, which can take a minute on slow wifi.",
  ready: "Your browser is ready.",
  limited: "Your browser is ready for the lessons, with the limits below.",
  "not-ready": "Your browser is not ready yet. Start with the first line that fails.",
};

async function attempt({ run, needed, advice }: Check): Promise<Finding> {
  try {
    return { outcome: "works", words: await run() };
  } catch (error) {
    const outcome = needed ? "fails" : "limited";
    if (error instanceof Limit) return { outcome, words: error.message };
    return { outcome, words: advice, detail: error instanceof Error ? error.message : String(error) };
  }
}

function verdictOf(findings: Finding[]): keyof typeof VERDICTS {
  if (findings.length < CHECKS.length) return "testing";
  const outcomes = findings.map(({ outcome }) => outcome);
  return outcomes.includes("fails") ? "not-ready" : outcomes.includes("limited") ? "limited" : "ready";
}

export default function SelfTest() {
  const [findings, setFindings] = useState<Finding[]>([]);
  const verdict = verdictOf(findings);

  useEffect(() => {
    const check = CHECKS[findings.length];
    if (check) void attempt(check).then((finding) => setFindings([...findings, finding]));
  }, [findings]);

  return (
    <div class="ds-card self-test" data-self-test={verdict}>
      <p class="self-test-verdict" role="status">
        {VERDICTS[verdict]}
      </p>
      <dl>
        {CHECKS.map(({ name }, index) => (
          <Row key={name} name={name} finding={findings[index]} running={index === findings.length} />
        ))}
      </dl>
      <div class="ds-toolbar">
        <button
          type="button"
          class="ds-button"
          aria-disabled={verdict === "testing"}
          onClick={() => verdict === "testing" || setFindings([])}
        >
          Test again
        </button>
      </div>
    </div>
  );
}

function Row({ name, finding, running }: { name: string; finding?: Finding; running: boolean }) {
  return (
    <div data-check={name} data-outcome={finding?.outcome}>
      <dt>{name}</dt>
      <dd class="self-test-outcome">
        {running && <span class="ds-spinner" />}
        {finding ? OUTCOMES[finding.outcome] : running ? "Testing" : "Waiting"}
      </dd>
      <dd class="self-test-words">
        {finding?.words}
        {finding?.detail && <span class="ds-muted"> Details: {finding.detail}</span>}
      </dd>
    </div>
  );
}
