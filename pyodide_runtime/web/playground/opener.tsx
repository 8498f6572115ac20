// The ways to bring in a DAG, besides pasting it: files, a zip, a folder, or a DAG from a lesson.

import { useRef } from "preact/hooks";
import type { Work } from "./work";

export interface Preset extends Work {
  part: string;
  title: string;
}

interface Props {
  presets: Preset[];
  /** The code in the editor. */
  source: string;
  onFiles(files: File[]): void;
  onPreset(preset: Work): void;
}

export function Opener({ presets, source, onFiles, onPreset }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);

  function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.length) onFiles([...input.files]);
    input.value = ""; // So that the same file can be picked again.
  }
  function onChoose({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }) {
    const preset = presets.find(({ title }) => title === value);
    if (preset) onPreset({ source: preset.source, scenario: preset.scenario });
  }

  return (
    <>
      <button type="button" class="ds-button" onClick={() => picker.current?.click()}>
        Open a file or zip
      </button>
      <input ref={picker} type="file" multiple hidden onChange={onPick} />
      <button type="button" class="ds-button" onClick={() => folderPicker.current?.click()}>
        Open a folder
      </button>
      <input ref={folderPicker} type="file" {...{ webkitdirectory: true }} hidden onChange={onPick} />
      <select
        class="ds-field playground-presets"
        aria-label="A DAG from a lesson"
        value={presets.find((preset) => preset.source === source)?.title ?? ""}
        onChange={onChoose}
      >
        <option value="">A DAG from a lesson…</option>
        {[...new Set(presets.map(({ part }) => part))].map((part) => (
          <optgroup key={part} label={part}>
            {presets.map((preset) => preset.part === part && <option key={preset.title}>{preset.title}</option>)}
          </optgroup>
        ))}
      </select>
    </>
  );
}
