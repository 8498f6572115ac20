// The review's findings, each with its fix, its replays and its lesson.

import { useState } from "preact/hooks";
import { counted } from "../cells/table";
import { Player } from "../diagrams/player";
import { Prose } from "../diagrams/state";
import type { Finding } from "../protocol";
import { lessonAt, siteRoot } from "../site";
import { Gaps, LineChip, type OnLine } from "./notes";
import { PythonResponse } from "./python-response";
import type { Work } from "./work";

interface Props {
  work: Work;
  onLine: OnLine;
}

export function Review({ work, onLine }: Props) {
  const { dag, variables, airflow2, airflow3 } = work.scenario;
  return (
    <PythonResponse op="dag_review" question={{ ...work, scenario: { dag, variables, airflow2, airflow3 } }}>
      {({ findings, gaps }) => (
        <div class="playground-review" data-review={gaps.length ? "incomplete" : "complete"}>
          <p role="status">
            <strong>{findings.length ? counted(findings.length, "finding") : "No findings"}.</strong> The review tries
            the failures, skips and branch choices that this DAG's code allows.
          </p>
          <Gaps title="This review is incomplete." gaps={gaps} />
          {findings.map((finding) => (
            <FindingView key={finding.message} finding={finding} work={work} onLine={onLine} />
          ))}
        </div>
      )}
    </PythonResponse>
  );
}

export function FindingView({ finding, work, onLine }: Props & { finding: Finding }) {
  const [label, setLabel] = useState<string>();
  const { replays, line } = finding;
  const replay = replays.find((each) => each.label === label);
  const address = new URL(finding.lesson, siteRoot);
  return (
    <section class="ds-card playground-finding" data-finding={finding.kind}>
      <p>
        <strong>
          <Prose text={finding.message} />
        </strong>
      </p>
      <p>
        <LineChip file={finding.file} line={line} onLine={onLine} />
        <Prose text={finding.why} />
      </p>
      <p>
        <strong>Fix:</strong> <Prose text={finding.fix} />
      </p>
      <p class="playground-line">
        <button
          type="button"
          class="ds-button"
          aria-expanded={Boolean(replay)}
          onClick={() => setLabel(replay ? undefined : replays[0]?.label)}
        >
          {replay ? "Hide" : "Show"} the replay
        </button>
        {replay && replays.length > 1 && (
          <select
            class="ds-field"
            aria-label="Case to replay"
            value={label}
            onChange={(event) => setLabel(event.currentTarget.value)}
          >
            {replays.map((each) => (
              <option key={each.label} value={each.label}>
                {each.label.replaceAll("`", "")}
              </option>
            ))}
          </select>
        )}
        <a href={address.href}>Lesson: {lessonAt(address)?.title}</a>
      </p>
      {replay && (
        <PythonResponse
          op="simulate"
          question={{ ...work, scenario: { variables: work.scenario.variables, ...replay.scenario } }}
        >
          {(view) => <Player view={{ ...view, notes: [] }} select={finding.task_id ?? undefined} onLine={onLine} />}
        </PythonResponse>
      )}
    </section>
  );
}
