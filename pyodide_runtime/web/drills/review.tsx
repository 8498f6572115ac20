// The ideas that were missed, and a new drill for each when its time comes.

import { useMemo, useState } from "preact/hooks";
import { counted } from "../cells/table";
import { siteRoot } from "../site";
import { useStore } from "../storage";
import { useResponse } from "../use-response";
import { LessonLink, newSeed, Pending, useArrival, useNow } from "./asking";
import { NamedDrill } from "./drill";
import type { Mark, Review as Schedule } from "./protocol";

const WHEN = new Intl.DateTimeFormat("en-GB", { weekday: "long", hour: "2-digit", minute: "2-digit" });

export default function Review() {
  const entries = useStore("ideas").entries("ideas");
  if (entries.length > 0) return <Ideas history={Object.fromEntries(entries.map(({ id, value }) => [id, value]))} />;
  return (
    <p class="ds-card ds-pending">
      Nothing to review yet. <a href={new URL("interview/diagnostic/", siteRoot).href}>The diagnostic</a> is the
      quickest way to find something.
    </p>
  );
}

function Ideas({ history }: { history: Record<string, { missed: number; right: number[] }> }) {
  const [current, setCurrent] = useState<{ name: string; mark?: Mark }>();
  const moment = useMemo(() => ({ now: Date.now(), seed: newSeed() }), [JSON.stringify(history), useNow(30), current]);
  const response = useResponse("due_ideas", { history, ...moment });
  const { top, arrive } = useArrival();
  const schedule = response.last;
  if (!schedule || schedule.error) return <Pending response={response} />;

  const due = schedule.ideas.filter(({ status }) => status === "due");
  const resting = schedule.ideas.find(({ status }) => status === "resting");
  function take(name: string | undefined) {
    setCurrent(name ? { name } : undefined);
    arrive();
  }
  const next = (label: string) => (
    <button
      type="button"
      class={`ds-button ${!current || current.mark ? "ds-primary" : ""}`}
      onClick={() => take(due[0]?.drill)}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="ds-arrival" ref={top} tabIndex={-1}>
        {current ? (
          <NamedDrill name={current.name} mark={current.mark} onMark={(mark) => setCurrent({ ...current, mark })}>
            {next(due.length > 0 ? "Next" : "Done")}
          </NamedDrill>
        ) : (
          <div class="ds-card ds-lead">
            <p data-due={due.length}>
              <strong>{due.length > 0 ? `${counted(due.length, "idea")} to review now.` : "Nothing is due."}</strong>{" "}
              {due.length === 0 && (resting ? `Come back on ${WHEN.format(resting.due)}.` : "Every idea has stuck.")}
            </p>
            {due.length > 0 && next("Start the review")}
          </div>
        )}
      </div>
      {/* A title beside a drill would give its trap away. */}
      {!current && <List schedule={schedule} onPractise={take} />}
    </>
  );
}

function List({ schedule: { ideas, needed }, onPractise }: { schedule: Schedule; onPractise(name: string): void }) {
  return (
    <div>
      {ideas.map(({ idea, streak, due, status, drill }) => (
        <div key={idea.id} class="ds-practice-row" data-idea={idea.id} data-status={status}>
          <div>
            <strong>{idea.title}</strong>
            <p>
              Lesson: <LessonLink idea={idea} />
            </p>
          </div>
          <span class="ds-pill" data-mark={status}>
            {{ due: "Due now", resting: WHEN.format(due), learnt: "✓ Learnt" }[status]} · {streak} of {needed}
          </span>
          <button
            type="button"
            class="ds-button"
            aria-label={`Practise: ${idea.title}`}
            onClick={() => onPractise(drill)}
          >
            Practise
          </button>
        </div>
      ))}
    </div>
  );
}
