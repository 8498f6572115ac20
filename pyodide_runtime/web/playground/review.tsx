// The review's findings, each with its replays and its lesson.

import { useEffect, useState } from "preact/hooks";
import { ProblemView } from "../cells/output";
import { counted } from "../cells/table";
import { Player } from "../diagrams/player";
import { Prose } from "../diagrams/state";
import type { Finding, Result, ReviewReply } from "../protocol";
import { request } from "../runtime/client";
import { lessons as course, lessonUrl } from "../site";
import { LineChip } from "./notes";
import { PythonResponse } from "./python-response";
import type { Work } from "./work";

/** The id of the lesson that teaches each kind of finding. */
export type Lessons = Record<Finding["kind"], string>;

/** Asks for one slice after another for as long as the review is `wanted`, and later goes on from there. */
export function useReview({ source, scenario: { dag, variables, params } }: Work, wanted: boolean) {
  const question = { source, scenario: { dag, variables, params } };
  const key = JSON.stringify(question);
  const [latest, setLatest] = useState<{ key: string; report: Result<ReviewReply> }>();
  const report = latest?.key === key ? latest.report : undefined;
  useEffect(() => {
    if (!wanted) return report?.error && setLatest(undefined); // So that coming back tries again.
    if (report && !report.progress) return;
    let current = true;
    const progress = report?.progress;
    request("dag_review", { ...question, progress }).then((next) => current && setLatest({ key, report: next }));
    return () => {
      current = false;
    };
  }, [key, wanted, report]);
  return report;
}

interface Props {
  review: Result<ReviewReply> | undefined;
  source: string;
  lessons: Lessons;
  onLine(line: number): void;
}

export function Review({ review, ...rest }: Props) {
  const [open, setOpen] = useState<{ key: string; label: string }>();
  if (review?.error) return <ProblemView problem={review.error} onLine={rest.onLine} />;
  const { played = 0, planned = 1, findings = [], gaps = [] } = review ?? {};
  const finished = review && !review.progress;
  return (
    <div class="playground-review" data-review={finished ? (gaps.length ? "incomplete" : "complete") : "running"}>
      <p role="status">
        {finished ? (
          <>
            <strong>{findings.length ? counted(findings.length, "finding") : "No findings"}</strong> in{" "}
            {counted(played, "trial")} of single failures, skips and branch choices.
          </>
        ) : (
          "Trying each failure, skip and branch choice…"
        )}
      </p>
      {!finished && <progress aria-label="Trials played" value={played} max={planned} />}
      {gaps.length > 0 && (
        <p class="ds-notice">
          <strong>This review is incomplete.</strong> <Prose text={gaps.join(" ")} />
        </p>
      )}
      {findings.map((finding) => (
        <FindingView
          {...rest}
          key={finding.key}
          finding={finding}
          label={open?.key === finding.key ? open.label : undefined}
          onReplay={(label) => setOpen(label === undefined ? label : { key: finding.key, label })}
        />
      ))}
    </div>
  );
}

interface FindingProps extends Omit<Props, "review"> {
  finding: Finding;
  /** Of the replay that is open. */
  label: string | undefined;
  onReplay(label: string | undefined): void;
}

function FindingView({ finding, label, source, lessons, onLine, onReplay }: FindingProps) {
  const { replays, line } = finding;
  const replay = replays.find((each) => each.label === label);
  const lesson = course.find(({ id }) => id === lessons[finding.kind]);
  return (
    <section class="playground-finding" data-finding={finding.kind}>
      <p>
        <strong>
          <Prose text={finding.title} />
        </strong>
      </p>
      <p>
        {line && <LineChip line={line} onLine={onLine} />}
        <Prose text={finding.detail} />
      </p>
      <p class="playground-line">
        <button
          type="button"
          class="ds-button"
          aria-expanded={Boolean(replay)}
          onClick={() => onReplay(replay ? undefined : replays[0]?.label)}
        >
          {replay ? "Hide" : "Show"} the replay
        </button>
        {replay && replays.length > 1 && (
          <select
            class="ds-field"
            aria-label="Case to replay"
            value={label}
            onChange={(event) => onReplay(event.currentTarget.value)}
          >
            {replays.map((each) => (
              <option key={each.label}>{each.label}</option>
            ))}
          </select>
        )}
        {lesson && <a href={lessonUrl(lesson)}>Lesson: {lesson.title}</a>}
      </p>
      {replay && (
        <PythonResponse op="simulate" question={{ source, scenario: replay.scenario }}>
          {(view) => <Player view={{ ...view, notes: [] }} select={replay.task_id} onLine={onLine} />}
        </PythonResponse>
      )}
    </section>
  );
}
