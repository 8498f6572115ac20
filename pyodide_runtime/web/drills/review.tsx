// The ideas that were missed, and a new drill for each when its time comes.

import { useMemo, useState } from "preact/hooks";
import { counted } from "../cells/table";
import type { DueIdeas } from "../protocol";
import { siteRoot } from "../site";
import { useRecord, useStore } from "../storage";
import { useRequest } from "../use-request";
import { PracticeDrill, WithDrill } from "./drill";
import { LessonLink, newSeed, Pending, useFocusTop, useNow } from "./shared";

type DueIdea = DueIdeas["ideas"][number];

const WHEN = new Intl.DateTimeFormat("en-GB", { weekday: "long", hour: "2-digit", minute: "2-digit" });

export default function Review() {
  const entries = useStore("ideas").entries("ideas");
  if (entries.length > 0) return <Ideas history={Object.fromEntries(entries.map(({ id, value }) => [id, value]))} />;
  return (
    <div class="ds-card ds-lead">
      <p>
        Nothing to review yet. <a href={new URL("interview/diagnostic/", siteRoot).href}>The diagnostic</a> is the
        quickest way to find something.
      </p>
    </div>
  );
}

function Ideas({ history }: { history: Record<string, { missed: number; right: number[] }> }) {
  const [current, setCurrent] = useState<DueIdea>();
  const [skipped, setSkipped] = useState<string[]>([]);
  const [score] = useRecord("drills", current?.drill ?? null);
  const moment = useMemo(() => ({ now: Date.now(), seed: newSeed() }), [JSON.stringify(history), useNow(30), current]);
  const response = useRequest("due_ideas", { history, ...moment });
  const { top, focusTop } = useFocusTop();
  const schedule = response.last;
  if (!schedule || schedule.error) return <Pending response={response} />;

  const due = schedule.ideas.filter(({ status }) => status === "due");
  const waiting = schedule.ideas.find(({ status }) => status === "waiting");
  // An idea that is left, and is still due, waits until the review is started again.
  const left = current && score?.result !== "wrong" ? [...skipped, current.idea.id] : skipped;
  const upNext = due.find(({ idea }) => !left.includes(idea.id));
  function take(idea: DueIdea | undefined) {
    setSkipped(idea ? left : []);
    setCurrent(idea);
    focusTop();
  }
  const next = (label: string) => (
    <button type="button" class={`ds-button ${!current || score ? "ds-primary" : ""}`} onClick={() => take(upNext)}>
      {label}
    </button>
  );
  return (
    <>
      <div class="ds-focus-top" ref={top} tabIndex={-1}>
        {current ? (
          <WithDrill name={current.drill}>
            {(drill) => <PracticeDrill drill={drill}>{next(!score ? "Skip" : upNext ? "Next" : "Done")}</PracticeDrill>}
          </WithDrill>
        ) : (
          <div class="ds-card ds-lead">
            <p data-due={due.length}>
              <strong>{due.length > 0 ? `${counted(due.length, "idea")} to review now.` : "Nothing is due."}</strong>{" "}
              {due.length === 0 &&
                (waiting ? `Come back on ${WHEN.format(waiting.due)}.` : "You have learnt every idea.")}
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

function List({ schedule: { ideas, needed }, onPractise }: { schedule: DueIdeas; onPractise(idea: DueIdea): void }) {
  return (
    <div>
      {ideas.map(({ idea, streak, due, status, drill }) => (
        <div key={idea.id} class="ds-row ds-practice-row" data-idea={idea.id} data-status={status}>
          <div>
            <strong>{idea.title}</strong>
            <p>
              Lesson: <LessonLink idea={idea} />
            </p>
          </div>
          <span class="ds-pill" data-mark={status}>
            {{ due: "Due now", waiting: WHEN.format(due), learnt: "✓ Learnt" }[status]} · {streak} of {needed}
          </span>
          <button
            type="button"
            class="ds-button"
            aria-label={`Practise: ${idea.title}`}
            onClick={() => onPractise({ idea, streak, due, status, drill })}
          >
            Practise
          </button>
        </div>
      ))}
    </div>
  );
}
