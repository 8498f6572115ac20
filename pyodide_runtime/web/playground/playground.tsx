// The playground page. `dagschool_tools/pages/playground.py` gives the props.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Edit, Editor, type EditorHandle } from "../cells/editor";
import { Printed, ProblemView, Waiting } from "../cells/output";
import { counted } from "../cells/table";
import { Prose } from "../diagrams/state";
import type { PlaygroundReply, Scenario } from "../protocol";
import { start } from "../runtime/client";
import { useRequest } from "../use-request";
import { Opener, type Preset } from "./opener";
import { OtherWork } from "./other-work";
import { Panes } from "./panes";
import { Mode, ScenarioChips, Variables } from "./scenario-controls";
import { ShareButtons } from "./share-buttons";
import { type Drafts, useDrafts } from "./use-drafts";
import { MAX_CHARACTERS, normalised, readSource, TOO_LONG, type Work } from "./work";
import "./playground.css";

interface Props {
  starter: Work;
  presets: Preset[];
}

export default function Playground({ starter, presets }: Props) {
  const job = useRequest();
  const editor = useRef<EditorHandle>(null);
  const [refusal, setRefusal] = useState("");
  const [replaced, setReplaced] = useState<Work>();
  const [opened, setOpened] = useState(0);
  const [wide, setWide] = useState(false);
  const run = (body: Work) => void job.start({ op: "playground", body });
  const drafts: Drafts = useDrafts(starter, {
    onOpen(next, trusted) {
      setRefusal("");
      job.clear();
      setOpened((count) => count + 1);
      if (trusted) run(next);
    },
    onRefusal: setRefusal,
  });
  const { work, draft: own } = drafts;
  const outcome = job.outcome?.op === "playground" ? job.outcome : undefined;
  const result = outcome?.result;
  const played = result?.error ? undefined : result;
  const stale = outcome && outcome.body.source !== work.source;

  useEffect(start, []);
  useEffect(() => {
    if (played?.dropped.length && !stale) drafts.change({ source: work.source, scenario: played.scenario });
  }, [played]);

  /** Plays the new scenario at once, unless the reader has yet to press Run. */
  function simulate(scenario: Scenario) {
    drafts.change({ source: work.source, scenario });
    if (outcome) run({ source: work.source, scenario });
  }
  function setDraft(next: Work) {
    setReplaced(own?.source === next.source ? undefined : own);
    drafts.setDraft(next);
  }
  /** A scenario belongs to one file, so another starts with none. A saved file gets its own back, as after Ctrl+Z. */
  function withOwnScenario(source: string): Work {
    const saved = [own, ...drafts.others.map(({ value }) => value)].find((each) => each?.source === source);
    return { source, scenario: { ...saved?.scenario, what_if: true } };
  }
  const open = (source: string) => setDraft(withOwnScenario(source));
  const openFile = (file: File) => readSource(file).then(open, (error: Error) => setRefusal(error.message));

  function onPaste(event: ClipboardEvent) {
    if (normalised(event.clipboardData?.getData("text/plain") ?? "").length <= MAX_CHARACTERS) return;
    event.preventDefault();
    event.stopPropagation();
    setRefusal(TOO_LONG);
  }
  function onEdit(source: string, { replacesAll, pasted }: Edit) {
    if (!replacesAll) return drafts.change({ source, scenario: work.scenario });
    if (pasted) return open(normalised(source));
    drafts.replace(withOwnScenario(source));
    setOpened((count) => count + 1);
  }
  function onDrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void openFile(file);
  }
  function onLine(line: number) {
    setWide(false);
    requestAnimationFrame(() => editor.current?.goToLine(line));
  }

  // Kept, so that typing does not draw a large graph again.
  const answers = useMemo(
    () =>
      outcome &&
      played && (
        <Panes
          source={outcome.body.source}
          played={played}
          scenario={work.scenario}
          onScenario={(scenario) => simulateNow.current(scenario)}
          onLine={onLine}
        />
      ),
    [outcome, JSON.stringify(work.scenario)],
  );
  const simulateNow = useRef(simulate);
  simulateNow.current = simulate;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping a file is a short cut for the Open button.
    <div
      class="playground"
      data-wide={wide || undefined}
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDropCapture={onDrop}
    >
      <div class="playground-top">
        <Opener presets={presets} source={work.source} onFile={openFile} onPreset={drafts.openPreset} />
        <ShareButtons work={work} view={played?.view} variablesRead={(!stale && result?.variables) || []} />
        <button type="button" class="ds-button ds-quiet" onClick={() => setWide(!wide)}>
          {wide ? "Show" : "Hide"} the code
        </button>
      </div>
      {refusal && (
        <p class="ds-notice" role="alert">
          {refusal} Nothing was changed.
        </p>
      )}
      {drafts.link ? (
        <p class="playground-banner">
          This DAG comes from a link or a lesson. Your own draft is kept apart.
          {drafts.differsFromLink && (
            <>
              <strong>You have changed its code or scenario.</strong>
              <button type="button" class="ds-button ds-quiet" onClick={drafts.resetToLink}>
                Show the original
              </button>
            </>
          )}
          <button type="button" class="ds-button ds-quiet" onClick={drafts.openDraft}>
            Back to my draft
          </button>
          {outcome && (
            <button type="button" class="ds-button ds-quiet" onClick={() => setDraft(work)}>
              Make this my draft
            </button>
          )}
        </p>
      ) : (
        replaced &&
        drafts.others.some(({ value }) => value.source === replaced.source) && (
          <p class="playground-banner">
            Your earlier draft is kept under “Your other work”.
            <button type="button" class="ds-button ds-quiet" onClick={() => setDraft(replaced)}>
              Bring that back
            </button>
          </p>
        )
      )}
      <OtherWork drafts={drafts} />

      <div class="ds-card playground-code" onPasteCapture={onPaste}>
        <div class="ds-toolbar">
          <button type="button" class="ds-button ds-primary" onClick={() => run(work)}>
            Run
          </button>
          <button type="button" class="ds-button ds-quiet" aria-disabled={!job.running} onClick={job.stop}>
            Stop
          </button>
          <Mode scenario={work.scenario} onChange={simulate} />
        </div>
        <Editor
          key={drafts.link} // So that Undo cannot put one work's text in another's place.
          language="python"
          label="Your DAG file"
          code={work.source}
          onChange={onEdit}
          onRun={(source) => run({ source, scenario: work.scenario })}
          problem={result?.error}
          handle={editor}
        />
        <Variables key={opened} names={result?.variables ?? []} scenario={work.scenario} onChange={simulate} />
      </div>

      <div class="playground-results" data-output aria-busy={job.running}>
        <p class="playground-status" role="status">
          {job.running ? (
            <Waiting />
          ) : stale ? (
            "The code has changed since this run. Press Run, or Ctrl+Enter."
          ) : played ? (
            <Prose text={headline(played)} />
          ) : (
            !result && "Nothing has run, and nothing will until you press Run."
          )}
        </p>
        {result?.dag_ids && result.dag_ids.length > 1 && (
          <label class="playground-line">
            This file has {result.dag_ids.length} DAGs. Start
            <select
              class="ds-field"
              value={work.scenario.dag ?? ""}
              onChange={({ currentTarget: { value: dag } }) => {
                const { what_if, variables } = work.scenario;
                simulate({ what_if, variables, dag: dag || undefined });
              }}
            >
              <option value="">all that no other DAG starts</option>
              {result.dag_ids.map((dagId) => (
                <option key={dagId}>{dagId}</option>
              ))}
            </select>
          </label>
        )}
        <ScenarioChips scenario={work.scenario} onChange={simulate} />
        {result?.error && (
          <div role="alert">
            <ProblemView problem={result.error} onLine={onLine} />
          </div>
        )}
        {answers}
        {result?.stdout && <Printed label="What the file printed as it loaded" text={result.stdout} />}
      </div>
    </div>
  );
}

function headline({ view, scenario, dropped }: PlaygroundReply): string {
  const how = scenario.what_if ? "No task code was called." : "The task code was run.";
  const [only, second] = view.runs;
  const ending = only && !second ? `the DAG run ends ${only.run_state}` : counted(view.runs.length, "DAG run");
  const gone = dropped.length ? ` What was simulated for ${dropped.join(", ")} no longer fits, and was dropped.` : "";
  if (view.overview) return `${view.overview.summary} ${how}${gone}`;
  return `\`${view.dag_id}\` has ${counted(view.tasks.length, "task")}, and ${ending}. ${how}${gone}`;
}
