// Picks a file of the folder, and edits it.

import type { Ref } from "preact";
import { useMemo } from "preact/hooks";
import { Editor, type EditorHandle } from "../cells/editor";
import type { Problem } from "../protocol";
import type { Folder } from "./folder";

interface Props {
  folder: Folder;
  /** In the file that is played. */
  problem: Problem | undefined;
  handle: Ref<EditorHandle>;
  onChange(): void;
  onPlay(file: string): void;
  onRun(): void;
}

/** The text of the file in the editor, or why it cannot be shown. */
export function shownText(folder: Folder): { text?: string; refusal?: string } {
  const { shown } = folder.choices;
  try {
    return shown ? { text: folder.text(shown) } : { refusal: "Choose a file to read or edit it." };
  } catch (error) {
    return { refusal: (error as Error).message };
  }
}

export function FolderEditor({ folder, problem, handle, onChange, onPlay, onRun }: Props) {
  const { shown = "", played, root } = folder.choices;
  const { text, refusal } = shownText(folder);
  const isPlayed = played && folder.pathOf(played) === shown;
  const prefix = root ? `${root}/` : "";
  const options = useMemo(
    () =>
      folder.paths.map((path) => (
        <option key={path} value={path}>
          {(path.startsWith(prefix) ? path.slice(prefix.length) : `/${path}`) +
            (folder.edited.has(path) ? " (edited)" : "")}
        </option>
      )),
    [folder, prefix, folder.edited.size],
  );
  function show(path: string) {
    folder.choose({ shown: path });
    onChange();
  }
  function edit(code: string) {
    folder.edit(shown, code);
    onChange();
  }

  return (
    <>
      <div class="ds-toolbar playground-files">
        <select
          class="ds-field"
          aria-label="File to edit"
          value={shown}
          onChange={(event) => show(event.currentTarget.value)}
        >
          {!shown && <option value="">Choose a file…</option>}
          {options}
        </select>
        {!isPlayed && shown.endsWith(".py") && shown.startsWith(prefix) && (
          <button type="button" class="ds-button" onClick={() => onPlay(shown.slice(prefix.length))}>
            Play this file
          </button>
        )}
      </div>
      {text === undefined ? (
        <p class="ds-inset ds-muted">{refusal}</p>
      ) : (
        <Editor
          key={`${folder.label.id}/${shown}`} // So that Undo cannot put one file's text in another's place.
          language={shown.endsWith(".py") ? "python" : shown.endsWith(".sql") ? "sql" : "text"}
          label={`Text of ${shown}`}
          code={text}
          onChange={edit}
          onRun={onRun}
          problem={isPlayed ? problem : undefined}
          handle={handle}
        />
      )}
    </>
  );
}
