// What the reader must know to trust a result, sorted by kind, with the lines that each note is about.

import { Prose } from "../diagrams/state";
import type { Note } from "../protocol";

const HEADINGS: Record<Note["kind"], string> = {
  shape: "Where a stand-in may have decided the graph",
  not_simulated: "Not simulated",
  change: "To change for Airflow 3",
  stand_in: "Stand-ins",
  info: "Other assumptions",
};
const MAX_NOTES = 200;
const MAX_LINES = 12;

export function Caveat({ notes }: { notes: Note[] }) {
  const has = (kind: Note["kind"]) => notes.some((note) => note.kind === kind);
  const shape = has("shape") ? "A stand-in may have decided this graph's shape. " : "";
  const rest = has("not_simulated") ? "Part of the file is not simulated. " : "";
  return shape || rest ? <p class="ds-notice">{`${shape}${rest}The notes below say where.`}</p> : null;
}

export function FileNotes({ notes, onLine }: { notes: Note[]; onLine(line: number): void }) {
  const inOrder = notes.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return (
    <>
      {Object.entries(HEADINGS).map(([kind, heading]) => {
        const lines = new Map<string, Set<number>>();
        for (const { message, line } of inOrder.filter((note) => note.kind === kind)) {
          lines.set(message, lines.get(message) ?? new Set());
          if (line) lines.get(message)?.add(line);
        }
        return (
          lines.size > 0 && (
            <details class="fold playground-notes" key={kind} data-notes={kind} open>
              <summary>
                {heading} ({lines.size})
              </summary>
              <ul>
                {[...lines].slice(0, MAX_NOTES).map(([message, numbers]) => (
                  <li key={message}>
                    {[...numbers].slice(0, MAX_LINES).map((line) => (
                      <LineChip key={line} line={line} onLine={onLine} />
                    ))}
                    {numbers.size > MAX_LINES && `and ${numbers.size - MAX_LINES} more. `}
                    <Prose text={message} />
                  </li>
                ))}
                {lines.size > MAX_NOTES && <li>And {lines.size - MAX_NOTES} more.</li>}
              </ul>
            </details>
          )
        );
      })}
    </>
  );
}

export function LineChip({ line, onLine }: { line: number; onLine(line: number): void }) {
  return (
    <button type="button" class="chip playground-line-chip" onClick={() => onLine(line)}>
      line {line}
    </button>
  );
}
