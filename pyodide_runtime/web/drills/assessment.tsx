// The diagnostic and the mock interview: a fixed set of questions, kept as they are answered, and then a report.

import { useEffect, useState } from "preact/hooks";
import { Waiting } from "../cells/output";
import { Choice, Labelled } from "../diagrams/choice";
import type { Exercise } from "../protocol";
import { start } from "../runtime/client";
import { store, useRecord } from "../storage";
import type { Assessment } from "../storage/records";
import { useRequest } from "../use-request";
import { Questions } from "./questions";
import { ReportView } from "./report";
import { newSeed, useFocusTop } from "./shared";

interface Props {
  /** `diagnostic` or `mock`. */
  name: string;
  /** The time limits to choose from, with 0 for none. */
  minutes: number[];
  /** The exercises of the course that it may ask, by id. */
  exercises: Record<string, Exercise>;
  /** Their ids, by the topic that each stands for. */
  byTopic: Record<string, string[]>;
}

export default function AssessmentPage(props: Props) {
  const [record, changeRecord] = useRecord("sittings", props.name);
  const [reopened, setReopened] = useState(false);
  const { top, focusTop } = useFocusTop();
  useEffect(start, []);

  // A check can end late, when another assessment has been started.
  const change = (changes: (current: Assessment) => Partial<Assessment>) =>
    changeRecord((current) =>
      current && current.startedAt === record?.startedAt ? { ...current, ...changes(current) } : current,
    );
  function goTo(place: number | undefined) {
    if (place !== undefined) change(() => ({ place }));
    setReopened(place !== undefined && record?.finishedAt !== null);
    focusTop();
  }

  return (
    <div class="ds-focus-top" ref={top} tabIndex={-1}>
      {!record ? (
        <Start {...props} label="Start" onStart={focusTop} />
      ) : record.finishedAt === null || reopened ? (
        <Questions name={props.name} exercises={props.exercises} record={record} change={change} goTo={goTo} />
      ) : (
        <>
          <ReportView record={record} exercises={props.exercises} onOpen={goTo} />
          <Start {...props} label="Start again with new questions" onStart={focusTop} />
        </>
      )}
    </div>
  );
}

function Start({ name, minutes, byTopic, label, onStart }: Props & { label: string; onStart(): void }) {
  const [limit, setLimit] = useState(minutes[0] ?? 0);
  const job = useRequest();

  async function begin() {
    if (store.get("sittings", name) && !confirm("Start again? This deletes your report and your answers.")) return;
    const outcome = await job.start({
      op: "assessment",
      body: { assessment: name, seed: newSeed(), exercises: byTopic },
    });
    if (outcome?.op !== "assessment" || outcome.result.error) return;
    for (const collection of ["answers", "exercises"] as const) {
      for (const { id } of store.entries(collection))
        if (id.startsWith(`${name}/`)) store.set(collection, id, undefined);
    }
    // The clock starts only now, when Python is ready.
    const startedAt = Date.now();
    const deadline = limit ? startedAt + limit * 60_000 : null;
    store.set("sittings", name, {
      startedAt,
      deadline,
      finishedAt: null,
      place: 0,
      questions: outcome.result.questions,
    });
    onStart();
  }

  return (
    <div class="ds-start">
      {minutes.length > 1 && (
        <Labelled label="Time">
          <Choice
            label="Time"
            options={minutes}
            value={limit}
            onChange={setLimit}
            show={(each) => (each === 0 ? "No limit" : `${each} minutes`)}
          />
        </Labelled>
      )}
      <div class="ds-toolbar ds-flush">
        <button type="button" class="ds-button ds-primary" onClick={() => job.running || begin()}>
          {label}
        </button>
        {job.running && <Waiting />}
      </div>
      {job.outcome?.result.error && (
        <p class="ds-notice" role="alert">
          {job.outcome.result.error.message}
        </p>
      )}
    </div>
  );
}
