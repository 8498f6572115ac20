import { useRef, useState } from "preact/hooks";
import { counted } from "../cells/table";
import { store } from "../storage";
import { BadFile, MAX_FILE_BYTES, readProgressFile } from "../storage/file";
import type { Conflict } from "../storage/store";
import { Conflicts, keepBoth, type Replaced } from "./conflicts";
import { exportProgress } from "./export";

interface Outcome {
  message: string;
  /** Those that the learner must settle. */
  conflicts: Conflict[];
}

async function importProgress(file: File): Promise<Outcome> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new BadFile(`A progress file is at most ${MAX_FILE_BYTES / 1e6} MB.`);
    const records = readProgressFile(await file.text());
    const conflicts = store.merge(records);
    const keptBoth = conflicts.filter(({ mine }) => mine.collection === "playground").filter(keepBoth);
    const others = conflicts.filter(({ mine }) => mine.collection !== "playground");
    const solved = records.filter((each) => each.collection === "exercises" && store.get("exercises", each.id)?.solved);
    const sentences = [
      `Imported, and added to the progress here. Of the file's exercises, ${solved.length} now count as solved.`,
      keptBoth.length && "The file's playground code differs from yours, so it is under “Your other work” there.",
      others.length && `The file differs from your work in ${counted(others.length, "place")}, where yours was kept.`,
    ];
    return { message: sentences.filter(Boolean).join(" "), conflicts: others };
  } catch (error) {
    return {
      message: `${error instanceof BadFile ? error.message : "That file could not be read."} Nothing was changed.`,
      conflicts: [],
    };
  }
}

/** Export, import and reset. `titles` has each exercise's, by its id. */
export default function Transfer({ titles }: { titles: Record<string, string> }) {
  const [{ message, conflicts }, setOutcome] = useState<Outcome>({ message: "", conflicts: [] });
  const [replaced, setReplaced] = useState<Replaced>(new Map());
  const picker = useRef<HTMLInputElement>(null);

  async function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) setOutcome(await importProgress(file));
    input.value = ""; // So that the same file can be picked again.
  }

  function reset() {
    if (!confirm("Erase all your answers, edits and progress in this browser? Export first to keep a copy.")) return;
    store.reset();
    setReplaced(new Map());
    setOutcome({ message: "Your progress was erased.", conflicts: [] });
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
      <Conflicts latest={conflicts} replaced={replaced} setReplaced={setReplaced} titles={titles} />
    </>
  );
}
