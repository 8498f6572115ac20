// The tally page: a chat log goes in, and Python says how the room is doing.

import { useEffect, useState } from "preact/hooks";
import { counted, ResultTable } from "../cells/table";
import { download } from "../copy-and-download";
import { Prose } from "../diagrams/state";
import type { StuckLearner, Tally } from "../protocol";
import { start } from "../runtime/client";
import { lessons, lessonUrl, lessonWith } from "../site";
import { readSetting, writeSetting } from "../storage/settings";
import { useRequest } from "../use-request";
import "./workshops.css";

const TYPING_PAUSE_MS = 250;

/** The log holds other people's words, so it lasts only as long as the tab and is in no export. */
const LOG_KEY = "dagschool/tally-log";

export default function TallyPage({ titles }: { titles: Record<string, string> }) {
  const [log, setLog] = useState(() => readSetting(() => sessionStorage, LOG_KEY));
  const job = useRequest();
  const exporting = useRequest();
  const outcome = job.outcome?.op === "tally" ? job.outcome : undefined;
  const result = outcome?.result;
  const tally = result?.error ? undefined : result;
  const problem = result?.error ?? exporting.outcome?.result.error;

  useEffect(start, []);
  useEffect(() => {
    writeSetting(() => sessionStorage, LOG_KEY, log);
    exporting.clear();
    if (!log.trim()) return job.clear();
    const course = lessons.flatMap(({ title, exercises }) =>
      exercises.map((id) => ({ id, title: titles[id] ?? id, lesson: title })),
    );
    const timer = setTimeout(() => job.start({ op: "tally", body: { log, course } }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [log]);

  async function exportCsv() {
    const made = outcome && (await exporting.start({ op: "tally_csv", body: outcome.body }));
    if (made?.op !== "tally_csv" || made.result.error) return;
    download("dagschool-tally.csv", made.result.csv, "text/csv;charset=utf-8");
  }

  return (
    <div class="ds-tally">
      <label>
        <strong>Chat log</strong>
        <textarea
          class="ds-field"
          rows={6}
          placeholder="Paste the whole chat, other messages included."
          spellcheck={false}
          value={log}
          onInput={(event) => setLog(event.currentTarget.value)}
        />
      </label>
      <div class="ds-toolbar ds-flush">
        <span role="status">
          {job.running || exporting.running ? "Counting…" : (problem?.message ?? (tally && headline(tally)))}
        </span>
        {tally?.learners.length ? (
          <button type="button" class="ds-button ds-toolbar-end" onClick={exportCsv}>
            Export CSV
          </button>
        ) : null}
      </div>
      {tally && <Warnings {...tally} />}
      {tally?.exercises.length ? <Exercises {...tally} /> : null}
      {tally?.beliefs.length ? <Beliefs {...tally} /> : null}
      {tally?.learners.length ? (
        <>
          <h2>Learners</h2>
          <ResultTable
            label="Learners"
            columns={["Name", "Solved", "Stuck on"]}
            rows={tally.learners.map(({ name, solved, stuck }) => [name, solved, stuck])}
          />
        </>
      ) : null}
    </div>
  );
}

function headline({ codes, learners, unread }: Tally): string {
  if (!codes && !unread.length) return "There is no result code in this text. Each one starts with DSR1-.";
  const lost = unread.length ? ` ${counted(unread.length, "code")} could not be read.` : "";
  return `${counted(learners.length, "learner")}, from ${counted(codes, "code")}.${lost}`;
}

function Warnings({ unread, doubts }: Tally) {
  return (
    <>
      {unread.map(({ line, excerpt, problem }, index) => (
        <p key={index} class="ds-notice" data-unread>
          <strong>The code on line {line}</strong> (<code>{excerpt}…</code>) is not counted. {problem}
        </p>
      ))}
      {doubts.map((doubt) => (
        <p key={doubt} class="ds-notice">
          {doubt}
        </p>
      ))}
    </>
  );
}

function Exercises({ exercises, learners }: Tally) {
  const [worstFirst, setWorstFirst] = useState(true);
  const shown = worstFirst ? [...exercises].sort((a, b) => b.stuck.length - a.stuck.length) : exercises;
  return (
    <>
      <h2>Who is stuck</h2>
      <label class="ds-check">
        <input type="checkbox" checked={worstFirst} onChange={() => setWorstFirst(!worstFirst)} />
        Most stuck first
      </label>
      {shown.map(({ id, title, lesson, solved, helped, untried, stuck }) => (
        <div key={id} class="ds-row ds-tally-row" data-tally={id}>
          <p>
            <ExerciseLink id={id} title={title} /> <span class="ds-muted">{lesson}</span>
          </p>
          <Bar good={solved} bad={stuck.length} total={learners.length} />
          <p>
            <strong>{stuck.length} stuck</strong>, {solved} solved
            {helped > 0 && ` (${helped} after seeing the solution)`}, {untried} not started
          </p>
          {stuck.length > 0 && <p class="ds-muted">{stuck.map(effort).join(" · ")}</p>}
        </div>
      ))}
    </>
  );
}

function effort({ name, attempts, hints, solution_seen }: StuckLearner): string {
  const parts = [counted(attempts, "check"), hints && counted(hints, "hint"), solution_seen && "saw the solution"];
  return `${name} (${parts.filter(Boolean).join(", ")})`;
}

function Beliefs({ beliefs, exercises, learners }: Tally) {
  return (
    <>
      <h2>Common beliefs</h2>
      {beliefs.map(({ id, belief, truth, names, exercises: shownIn }) => (
        <div key={id} class="ds-row ds-tally-row" data-belief={id}>
          <p>
            <strong>
              {names.length} of {learners.length}:
            </strong>{" "}
            “<Prose text={belief} />”
          </p>
          <Bar good={0} bad={names.length} total={learners.length} />
          <p>
            <Prose text={truth} /> Seen in{" "}
            {shownIn.map((each, index) => [
              index > 0 && ", ",
              <ExerciseLink key={each} id={each} title={exercises.find((one) => one.id === each)?.title ?? each} />,
            ])}
            .
          </p>
          <p class="ds-muted">{names.join(" · ")}</p>
        </div>
      ))}
    </>
  );
}

function ExerciseLink({ id, title }: { id: string; title: string }) {
  const lesson = lessonWith(id);
  const text = <Prose text={title} />;
  return lesson ? <a href={lessonUrl(lesson, `exercise-${id}`)}>{text}</a> : text;
}

/** The text beside it gives the same numbers. */
function Bar({ good, bad, total }: { good: number; bad: number; total: number }) {
  return (
    <div class="ds-bar" aria-hidden="true">
      <span style={{ width: `${(100 * bad) / total}%`, background: "var(--ds-bad)" }} />
      <span style={{ width: `${(100 * good) / total}%`, background: "var(--ds-good)" }} />
    </div>
  );
}
