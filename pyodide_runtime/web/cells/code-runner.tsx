// An editor with Run, Stop and Reset, and the output below it. Cells and coding exercises are built on it.

import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { prepareLayout } from "../diagrams/layout";
import type { CellRequest, Database, Problem } from "../protocol";
import type { Ask, Job } from "../use-request";
import { useFolderDownload } from "./download-folder";
import { Editor, type EditorHandle, type Language } from "./editor";
import { Output, summary, Waiting } from "./output";
import { Schema } from "./schema";

interface Props {
  language: Language;
  label: string;
  code: string;
  /** What Reset brings back. */
  original: string;
  onChange(code: string): void;
  /** What Run asks of Python. */
  ask(code: string): Ask;
  job: Job;
  /** Offers this DAG file as a folder for real Airflow. */
  folder?: CellRequest;
  /** Shows this database's tables. */
  database?: () => Database;
  /** A button to stand before Run, as the main thing to do. */
  action?: ComponentChildren;
  /** A problem found by that button. */
  problem?: Problem;
  aboveOutput?: ComponentChildren;
  editor?: RefObject<EditorHandle | null>;
}

const PREPARE_AFTER_MS = 500;

export function CodeRunner(props: Props) {
  const { code, original, job, onChange } = props;
  const ownEditor = useRef<EditorHandle>(null);
  const editor = props.editor ?? ownEditor;
  const [discarded, setDiscarded] = useState<string>();
  const folder = useFolderDownload(props.folder);
  const outcome = job.outcome?.op === "check" ? undefined : job.outcome;
  // Kept, so that typing does not draw a large graph or table again.
  const output = useMemo(
    () => outcome && <Output outcome={outcome} onLine={(line) => editor.current?.goToLine(line)} />,
    [outcome],
  );

  // The build has drawn the graph of the code as it stands, so Mermaid can wait until a result is on show.
  useEffect(() => {
    const timer = job.outcome && props.language === "python" ? setTimeout(prepareLayout, PREPARE_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [job.outcome]);

  function run(text: string) {
    void job.start(props.ask(text));
  }

  function reset() {
    if (code !== original) {
      setDiscarded(code);
      editor.current?.setCode(original);
    }
    job.clear();
  }

  function undo(text: string) {
    editor.current?.setCode(text);
    editor.current?.goToLine(1); // The button is about to go, and would take the focus with it.
  }

  return (
    <div>
      <Editor
        language={props.language}
        label={props.label}
        code={code}
        onChange={onChange}
        onRun={run}
        problem={props.problem ?? outcome?.result.error}
        handle={editor}
      />
      <div class="ds-toolbar">
        {props.action}
        <button type="button" class={props.action ? "ds-button" : "ds-button ds-primary"} onClick={() => run(code)}>
          Run
        </button>
        {/* Never truly disabled, because that would drop the keyboard's focus as soon as it was pressed. */}
        <button type="button" class="ds-button ds-quiet" aria-disabled={!job.running} onClick={job.stop}>
          Stop
        </button>
        <button type="button" class="ds-button ds-quiet" onClick={reset}>
          Reset
        </button>
        {discarded !== undefined && code === original && (
          <button type="button" class="ds-button ds-quiet" onClick={() => undo(discarded)}>
            Undo
          </button>
        )}
        {folder.button}
        <span class="ds-toolbar-end">
          {job.running ? <Waiting /> : <span class="ds-muted ds-shortcut">Ctrl+Enter runs</span>}
        </span>
      </div>
      {folder.note}
      {props.database && <Schema database={props.database} seen={outcome} />}
      {props.aboveOutput}
      <div data-output aria-busy={job.running}>
        {output}
      </div>
      <div class="ds-sr-only" role="status">
        {outcome && !job.running && summary(outcome)}
      </div>
    </div>
  );
}
