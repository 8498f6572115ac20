// The playground page. `dagschool_tools/pages/playground.py` gives the props.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Edit, Editor, type EditorHandle } from "../cells/editor";
import { Printed, ProblemView, Waiting } from "../cells/output";
import { counted } from "../cells/table";
import { Prose } from "../diagrams/state";
import type { PlaygroundReply, Scenario } from "../protocol";
import { start } from "../runtime/client";
import { useRequest } from "../use-request";
import { DraftBanner } from "./draft-banner";
import { Folder } from "./folder";
import { FolderEditor, shownText } from "./folder-editor";
import { FolderPanel } from "./folder-panel";
import { InFolder } from "./notes";
import { Opener, type Preset } from "./opener";
import { OtherWork } from "./other-work";
import { Panes } from "./panes";
import { droppedFiles, isZip, type Limits, type Picked, pickedFiles, readFolder } from "./read-folder";
import { SavedFolders } from "./saved-folders";
import { Mode, ScenarioChips, Variables, VersionSelect } from "./scenario-controls";
import { ShareButtons } from "./share-buttons";
import { type Drafts, useDrafts } from "./use-drafts";
import { useFolder } from "./use-folder";
import { BadSource, MAX_CHARACTERS, normalised, readSource, TOO_LONG, type Work } from "./work";
import "./playground.css";

interface Props {
  starter: Work;
  presets: Preset[];
  limits: Limits;
}

export default function Playground({ starter, presets, limits }: Props) {
  const job = useRequest();
  const editor = useRef<EditorHandle>(null);
  const [refusal, setRefusal] = useState("");
  const [replaced, setReplaced] = useState<Work>();
  const [opened, setOpened] = useState(0);
  const [wide, setWide] = useState(false);
  const [reading, setReading] = useState(false);
  function startAfresh() {
    setRefusal("");
    job.clear();
    setOpened((count) => count + 1);
  }
  const run = (body: Work) => void job.start({ op: "playground", body });
  const drafts: Drafts = useDrafts(starter, {
    onOpen(next, trusted) {
      folders.close();
      startAfresh();
      if (trusted) run(next);
    },
    onRefusal: setRefusal,
  });
  const folders = useFolder({
    onOpen(next) {
      startAfresh();
      runFolder(next);
    },
    onMissing() {
      drafts.openDraft();
      setRefusal("That folder is not in this browser. A link to a folder does not hold its files.");
    },
  });
  const { folder } = folders;
  const own = drafts.draft;
  const work = folder ? workIn(folder) : drafts.work;
  const outcome = job.outcome?.op === "playground" ? job.outcome : undefined;
  const result = outcome?.result;
  const played = result?.error ? undefined : result;
  const stale =
    outcome && (outcome.body.source !== work.source || outcome.body.folder?.revision !== work.folder?.revision);

  useEffect(start, []);
  useEffect(() => {
    if (played?.dropped.length && !stale) saveScenario(played.scenario);
  }, [played]);

  function saveScenario(scenario: Scenario) {
    if (!folder) return drafts.change({ source: work.source, scenario });
    folder.setScenario(scenario);
    folders.redraw();
  }
  /** Plays the new scenario at once, unless the reader has yet to press Run. */
  function simulate(scenario: Scenario) {
    saveScenario(scenario);
    if (folder) runFolder(folder);
    else if (outcome) run({ source: work.source, scenario });
  }
  function runFolder(its: Folder) {
    its.mount();
    if (its.choices.played) run(workIn(its));
  }
  function playFile(file: string, dag?: string) {
    if (!folder) return;
    folder.choose({ played: file, shown: folder.pathOf(file) });
    const scenario = folder.scenarioOf(file);
    folder.setScenario(scenario.dag === dag ? scenario : forDag(scenario, dag));
    startAfresh();
    runFolder(folder);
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
  async function bringIn(finding: Picked[] | Promise<Picked[]>) {
    setReading(true);
    try {
      const picked = await finding;
      const [[path, file] = [], second] = picked;
      if (file && !second && path === file.name && !isZip(path)) return open(await readSource(file));
      const { name, files } = await readFolder(picked, limits);
      folders.open(await Folder.create(name, files));
    } catch (error) {
      setRefusal(error instanceof BadSource ? error.message : `That could not be read: ${(error as Error).message}`);
    } finally {
      setReading(false);
    }
  }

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
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    void bringIn(droppedFiles(event.dataTransfer, limits));
  }
  function onLine(line: number, file = folder?.choices.played) {
    if (folder && file) folder.choose({ shown: folder.pathOf(file) });
    folders.redraw();
    setWide(false);
    requestAnimationFrame(() => editor.current?.goToLine(line));
  }

  // Kept, so that typing does not draw a large graph again.
  const answers = useMemo(
    () =>
      outcome &&
      played && (
        <Panes
          asked={{ scenario: played.scenario, ...outcome.body }}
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

  const page = (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping a file is a short cut for the Open button.
    <div
      class="playground"
      data-wide={wide || undefined}
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDropCapture={onDrop}
    >
      <div class="playground-top">
        <Opener
          presets={presets}
          source={work.source}
          onFiles={(files) => bringIn(pickedFiles(files))}
          onPreset={drafts.openPreset}
        />
        <ShareButtons
          work={folder ? shownWork(folder) : work}
          path={folder?.choices.shown}
          view={played?.view}
          variablesRead={(!stale && !folder && result?.variables) || []}
        />
        <button type="button" class="ds-button ds-quiet" onClick={() => setWide(!wide)}>
          {wide ? "Show" : "Hide"} the code
        </button>
      </div>
      {reading && (
        <p role="status">
          <Waiting />
        </p>
      )}
      {refusal && (
        <p class="ds-notice" role="alert">
          {refusal} Nothing was changed.
        </p>
      )}
      {folder ? (
        <p class="playground-banner">
          This is a copy of your folder, kept in this browser. Edits here do not change the files on your computer.
          <button type="button" class="ds-button ds-quiet" onClick={drafts.openDraft}>
            Back to my draft
          </button>
        </p>
      ) : (
        <>
          <DraftBanner drafts={drafts} replaced={replaced} hasRun={Boolean(outcome)} onDraft={setDraft} />
          <OtherWork drafts={drafts} />
        </>
      )}
      <SavedFolders open={folder} />
      {folder && (
        <FolderPanel
          key={folder.label.id}
          folder={folder}
          playing={played?.view.dag_id}
          onPlay={playFile}
          onRoot={startAfresh}
          onLine={onLine}
        />
      )}

      <div class="ds-card playground-code" onPasteCapture={onPaste}>
        <div class="ds-toolbar">
          <button type="button" class="ds-button ds-primary" onClick={() => (folder ? runFolder(folder) : run(work))}>
            Run
          </button>
          <button type="button" class="ds-button ds-quiet" aria-disabled={!job.running} onClick={job.stop}>
            Stop
          </button>
          <VersionSelect scenario={work.scenario} onChange={simulate} />
          <Mode scenario={work.scenario} onChange={simulate} />
        </div>
        {folder ? (
          <FolderEditor
            folder={folder}
            problem={result?.error}
            handle={editor}
            onChange={folders.redraw}
            onPlay={playFile}
            onRun={() => runFolder(folder)}
          />
        ) : (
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
        )}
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
            !result && (folder ? "Choose a DAG to play it." : "Nothing has run, and nothing will until you press Run.")
          )}
        </p>
        {result?.dag_ids && result.dag_ids.length > 1 && (
          <label class="playground-line">
            This file has {result.dag_ids.length} DAGs. Start
            <select
              class="ds-field"
              value={work.scenario.dag ?? ""}
              onChange={(event) => simulate(forDag(work.scenario, event.currentTarget.value || undefined))}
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
  return <InFolder.Provider value={Boolean(folder)}>{page}</InFolder.Provider>;
}

/** What else a scenario says is about the tasks of the DAG before. */
const forDag = ({ what_if, variables, airflow2, airflow3 }: Scenario, dag: string | undefined): Scenario => ({
  what_if,
  variables,
  airflow2,
  airflow3,
  dag,
});

function workIn(folder: Folder): Work {
  const { played = "" } = folder.choices;
  return { source: "", scenario: folder.scenarioOf(played), folder: folder.placeOf(played) };
}

/** The file in the editor, to take away by itself. */
function shownWork(folder: Folder): Work {
  const { shown, played = "", settings } = folder.choices;
  const scenario = shown === folder.pathOf(played) ? folder.scenarioOf(played) : { ...settings, what_if: true };
  return { source: shownText(folder).text ?? "", scenario };
}

function headline({ view, scenario, dropped }: PlaygroundReply): string {
  const how = scenario.what_if ? "No task code was called." : "The task code was run.";
  const [only, second] = view.runs;
  const ending = only && !second ? `the DAG run ends ${only.run_state}` : counted(view.runs.length, "DAG run");
  const gone = dropped.length ? ` What was simulated for ${dropped.join(", ")} no longer fits, and was dropped.` : "";
  if (view.overview) return `${view.overview.summary} ${how}${gone}`;
  return `\`${view.dag_id}\` has ${counted(view.tasks.length, "task")}, and ${ending}. ${how}${gone}`;
}
