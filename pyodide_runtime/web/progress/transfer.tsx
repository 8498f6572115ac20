import { useRef, useState } from "preact/hooks";
import { download } from "../handover";
import { store } from "../storage";
import { BadFile, MAX_FILE_BYTES, readProgressFile, writeProgressFile } from "../storage/file";

export function exportProgress(): void {
  download("dagschool-progress.json", writeProgressFile(store.entries()), "application/json");
}

async function importProgress(file: File): Promise<string> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new BadFile(`A progress file is at most ${MAX_FILE_BYTES / 1e6} MB.`);
    const records = readProgressFile(await file.text());
    store.merge(records);
    const solved = records.filter((each) => each.collection === "exercises" && store.get("exercises", each.id)?.solved);
    return `Imported, and added to the progress here. Of the file's exercises, ${solved.length} now count as solved.`;
  } catch (error) {
    return `${error instanceof BadFile ? error.message : "That file could not be read."} Nothing was changed.`;
  }
}

/** Export, import and reset. */
export default function Transfer() {
  const [message, setMessage] = useState("");
  const picker = useRef<HTMLInputElement>(null);

  async function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) setMessage(await importProgress(file));
    input.value = ""; // So that the same file can be picked again.
  }

  function reset() {
    if (!confirm("Erase all your answers, edits and progress in this browser? Export first to keep a copy.")) return;
    store.reset();
    setMessage("Your progress was erased.");
  }

  return (
    <>
      <div class="ds-toolbar ds-flush">
        <button type="button" class="ds-button" onClick={exportProgress}>
          Export
        </button>
        <button type="button" class="ds-button" onClick={() => picker.current?.click()}>
          Import
        </button>
        <button type="button" class="ds-button" onClick={reset}>
          Reset
        </button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={onPick} />
      </div>
      <p role="status">{message}</p>
    </>
  );
}
