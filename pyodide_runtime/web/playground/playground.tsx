// The playground page. `dagschool_tools/pages/playground.py` gives the props.

import { useRef, useState } from "preact/hooks";
import { Editor, type EditorHandle } from "../cells/editor";
import { Waiting } from "../cells/output";
import { DraftBanner } from "./draft-banner";
import type { Folder } from "./folder";
import { FolderEditor, shownText } from "./folder-editor";
import { FolderPanel } from "./folder-panel";
import { InFolder } from "./notes";
import { Opener, type Preset } from "./opener";
import { OtherWork } from "./other-work";
import type { Limits } from "./read-folder";
import { Results } from "./results";
import { SavedFolders } from "./saved-folders";
import { Mode, Variables, VersionSelect } from "./scenario-controls";
import { ShareButtons } from "./share-buttons";
import { useFileInput } from "./use-file-input";
import { usePlayground } from "./use-playground";
import type { Work } from "./work";
import "./playground.css";

interface Props {
  starter: Work;
  presets: Preset[];
  limits: Limits;
}

export default function Playground({ starter, presets, limits }: Props) {
  const state = usePlayground(starter);
  const files = useFileInput(state, limits);
  const editor = useRef<EditorHandle>(null);
  const [wide, setWide] = useState(false);
  const { drafts, folders, work, job, result, played, stale, refusal, run, simulate } = state;
  const { folder } = folders;

  function onLine(line: number, file = folder?.choices.played) {
    if (folder && file) folder.choose({ shown: folder.pathOf(file) });
    folders.redraw();
    setWide(false);
    requestAnimationFrame(() => editor.current?.goToLine(line));
  }

  const page = (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping a file is a short cut for the Open button.
    <div
      class="playground"
      data-wide={wide || undefined}
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDropCapture={files.onDrop}
    >
      <div class="playground-top">
        <Opener presets={presets} source={work.source} onFiles={files.onPick} onPreset={drafts.openPreset} />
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
      {files.reading && (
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
          <DraftBanner
            drafts={drafts}
            replaced={state.replacedDraft}
            hasRun={Boolean(result)}
            onDraft={state.setDraft}
          />
          <OtherWork drafts={drafts} />
        </>
      )}
      <SavedFolders open={folder} />
      {folder && (
        <FolderPanel
          key={folder.label.id}
          folder={folder}
          playing={played?.view.dag_id}
          onPlay={state.playFile}
          onRoot={state.startAfresh}
          onLine={onLine}
        />
      )}

      <div class="ds-card playground-code" onPasteCapture={files.onPaste}>
        <div class="ds-toolbar">
          <button type="button" class="ds-button ds-primary" onClick={() => run()}>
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
            onPlay={state.playFile}
            onRun={run}
          />
        ) : (
          <Editor
            key={drafts.link} // So that Undo cannot put one work's text in another's place.
            language="python"
            label="Your DAG file"
            code={work.source}
            onChange={state.edit}
            onRun={run}
            problem={result?.error}
            handle={editor}
          />
        )}
        <Variables
          key={state.timesOpened}
          names={result?.variables ?? []}
          scenario={work.scenario}
          onChange={simulate}
        />
      </div>

      <Results state={state} onLine={onLine} />
    </div>
  );
  return <InFolder.Provider value={Boolean(folder)}>{page}</InFolder.Provider>;
}

/** The file in the editor, to take away by itself. */
function shownWork(folder: Folder): Work {
  const { shown, played = "", settings } = folder.choices;
  const scenario = shown === folder.pathOf(played) ? folder.scenarioOf(played) : { ...settings, what_if: true };
  return { source: shownText(folder).text ?? "", scenario };
}
