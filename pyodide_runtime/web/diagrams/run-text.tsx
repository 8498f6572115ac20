// A run in words: the caption under the graph, the engine's notes, and the whole run as text.
import { useState } from "preact/hooks";
import type { DagView, Note, RunEvent, RunView } from "../protocol";
import { dateAndTime, instanceName, Moment } from "./replay";
import { Prose, StateBadge, StateIcon, stateLabel } from "./state";

const HEADLINES = 3;

/** What has just happened, or at the end why the run has its state. */
export function Caption({ moment }: { moment: Moment }) {
  if (moment.finished) {
    return (
      <p>
        <Prose text={moment.run.why} />
      </p>
    );
  }
  return moment.frame ? <EventList events={moment.latestEvents} /> : <NotStarted />;
}

export function NotStarted() {
  return <p class="ds-muted">Nothing has run yet. What do you expect? Press Play, or step through.</p>;
}

export type ListedEvent = Pick<RunEvent, "task_id" | "map_index" | "state" | "why">;

export function EventList({ events }: { events: ListedEvent[] }) {
  return (
    <ul class="news">
      {events.slice(0, HEADLINES).map((event, index) => (
        <li key={index}>
          <StateIcon state={event.state} /> <strong data-as-spelled>{instanceName(event)}</strong>{" "}
          <span data-as-spelled>{stateLabel(event.state)}</span>.{" "}
          <span class="ds-muted">
            <Prose text={event.why} />
          </span>
        </li>
      ))}
      {events.length > HEADLINES && <li class="ds-muted">And {events.length - HEADLINES} more.</li>}
    </ul>
  );
}

export function RunBadge({ moment }: { moment: Moment }) {
  return (
    <span class="run-badge" data-run-state={moment.runState}>
      DAG run <StateBadge state={moment.runState} />
    </span>
  );
}

export function Notes({ notes }: { notes: Note[] }) {
  if (!notes.length) return null;
  return (
    <ul class="picture-notes" aria-label="Notes on this result">
      {notes.map((note, index) => (
        <li key={index}>
          {note.line && `Line ${note.line}: `}
          <Prose text={note.message} />
        </li>
      ))}
    </ul>
  );
}

/** Built only when opened, since a large run has thousands of events. */
export function AsText({ view, run }: { view: DagView; run: RunView }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold picture-foot" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>This run as text</summary>
      {open && <Transcript view={view} run={run} />}
    </details>
  );
}

function Transcript({ view, run }: { view: DagView; run: RunView }) {
  const end = new Moment(run);
  return (
    <>
      <p>
        Run <code>{run.run_id}</code> of <code>{view.dag_id}</code>. <Prose text={run.why} />
      </p>
      <ul aria-label="Tasks">
        {view.tasks.map((task) => (
          <li key={task.task_id}>
            <strong data-as-spelled>{task.task_id}</strong>{" "}
            {task.parents.length
              ? `is downstream of ${task.parents.join(", ")} under ${task.trigger_rule}`
              : "has no upstream tasks"}
            , and ends with <span data-as-spelled>{stateLabel(end.stateOf(task.task_id))}</span>.
          </li>
        ))}
      </ul>
      <ol aria-label="Events, in UTC">
        {run.events.map((event, index) => (
          <li key={index}>
            {dateAndTime(event.at)}: <strong data-as-spelled>{instanceName(event)}</strong>{" "}
            <span data-as-spelled>{stateLabel(event.state)}</span>. <Prose text={event.why} />
          </li>
        ))}
      </ol>
    </>
  );
}
