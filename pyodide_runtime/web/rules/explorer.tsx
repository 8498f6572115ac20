// Set the parents' states and see what each of the 13 trigger rules makes of them.
import { useState } from "preact/hooks";
import { Choice } from "../diagrams/choice";
import { ReplyView } from "../diagrams/reply-view";
import { Prose, StateBadge, StateIcon } from "../diagrams/state";
import type { Operations, TaskState } from "../protocol";
import { useRequest } from "../use-request";
import "../diagrams/picture.css";
import "./explorer.css";

interface Props {
  parents: TaskState[];
  /** Rules to put first. */
  spotlight: string[];
  first: Operations["rules"]["response"];
}

/** As the engine's explanations name the parents. */
const NAMES = "ABCDE";
const STATES: TaskState[] = ["success", "failed", "upstream_failed", "skipped", "running"];
const VERDICTS = {
  run: { state: "running", label: "runs" },
  wait: { state: "none", label: "waits" },
  skipped: { state: "skipped", label: "skipped" },
  upstream_failed: { state: "upstream_failed", label: "upstream_failed" },
} as const;

export default function RuleExplorer(props: Props) {
  const [parents, setParents] = useState(props.parents);
  const answer = useRequest("rules", { parents }, [{ parents: props.parents }, props.first]);
  const lit = (rule: string) => props.spotlight.includes(rule);
  const verdicts = (answer.value ?? props.first).verdicts.toSorted((a, b) => Number(lit(b.rule)) - Number(lit(a.rule)));
  const running = verdicts.filter((each) => each.verdict === "run").length;
  const resize = (label: string, next: TaskState[]) => {
    const allowed = next.length >= 1 && next.length <= NAMES.length;
    return (
      <button
        type="button"
        class="ds-button ds-quiet"
        aria-disabled={!allowed}
        onClick={() => allowed && setParents(next)}
      >
        {label}
      </button>
    );
  };

  return (
    <div class="picture">
      <div class="picture-controls rule-parents">
        {parents.map((state, index) => (
          <div key={index}>
            <strong>Upstream {NAMES[index]}</strong>
            <Choice
              label={`State of upstream task ${NAMES[index]}`}
              options={STATES.includes(state) ? STATES : [...STATES, state]}
              value={state}
              onChange={(next) => setParents(parents.with(index, next))}
              show={(option) => (
                <>
                  <StateIcon state={option} /> {option}
                </>
              )}
            />
          </div>
        ))}
        <div>
          {resize("Add an upstream task", [...parents, "success"])}
          {resize("Remove one", parents.slice(0, -1))}
        </div>
      </div>
      <ReplyView answer={answer}>
        <p class="picture-head" role="status">
          <strong>
            The downstream task runs under {running} of the {verdicts.length} rules.
          </strong>
        </p>
        {verdicts.map(({ rule, verdict, why }) => (
          <div class="rule-row" key={rule} data-rule={rule} data-result={verdict} data-lit={lit(rule) || undefined}>
            <code>{rule}</code>
            <StateBadge {...VERDICTS[verdict]} />
            <span class="ds-muted">
              <Prose text={why} />
            </span>
          </div>
        ))}
      </ReplyView>
    </div>
  );
}
