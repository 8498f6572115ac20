// What the reader must know to trust a result, in groups, with the lines that each note is about.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Prose } from "../diagrams/state";
import type { Note } from "../protocol";

/** Without a `file`, the line is in the one that is played. */
export type OnLine = (line: number, file?: string) => void;

/** Whether a folder is open, so that a line needs its file. */
export const InFolder = createContext(false);

/** Those that affect the result come first. */
const GROUPS: [heading: string, ...kinds: Note["kind"][]][] = [
  ["Where a stand-in may have decided the graph", "shape"],
  ["Not simulated", "not_simulated"],
  ["Assumptions and advice", "info", "change"],
  ["Stand-ins", "stand_in"],
];
const MAX_NOTES = 200;
/** A longer group starts closed, unless it affects the result. */
const MAX_OPEN_NOTES = 5;

export const affectsResult = ({ kind }: Note) => kind === "shape" || kind === "not_simulated";

export function Caveat({ notes }: { notes: Note[] }) {
  const has = (kind: Note["kind"]) => notes.some((note) => note.kind === kind);
  const shape = has("shape") ? "A stand-in may have decided this graph's shape. " : "";
  const rest = has("not_simulated") ? "Part of the file is not simulated. " : "";
  return shape || rest ? <p class="ds-notice">{`${shape}${rest}The notes below say where.`}</p> : null;
}

export function Gaps({ title, gaps }: { title: string; gaps: string[] }) {
  if (!gaps.length) return null;
  return (
    <p class="ds-notice">
      <strong>{title}</strong> <Prose text={gaps.join(" ")} />
    </p>
  );
}

export function FileNotes({ notes, onLine }: { notes: Note[]; onLine: OnLine }) {
  const inOrder = notes.toSorted((a, b) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0));
  return (
    <>
      {GROUPS.map(([heading, ...kinds]) => {
        const group = inOrder.filter((note) => kinds.includes(note.kind));
        return (
          group.length > 0 && (
            <details
              class="fold playground-notes"
              key={heading}
              data-notes={kinds[0]}
              open={group.length <= MAX_OPEN_NOTES || group.some(affectsResult)}
            >
              <summary>
                {heading} ({group.length})
              </summary>
              <ul>
                {group.slice(0, MAX_NOTES).map(({ message, file, line }, index) => (
                  <li key={index}>
                    <LineChip file={file} line={line} onLine={onLine} />
                    <Prose text={message} />
                  </li>
                ))}
                {group.length > MAX_NOTES && <li>And {group.length - MAX_NOTES} more.</li>}
              </ul>
            </details>
          )
        );
      })}
    </>
  );
}

export function LineChip({ file, line, onLine }: { file: string; line: number | null; onLine: OnLine }) {
  const words = [useContext(InFolder) && file, line && `line ${line}`].filter(Boolean).join(", ");
  if (!words) return null;
  return (
    <button type="button" class="chip playground-line-chip" onClick={() => onLine(line ?? 1, file)}>
      {words}
    </button>
  );
}
