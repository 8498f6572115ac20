import { useState } from "preact/hooks";
import type { SqlValue } from "../protocol";
import "./cells.css";

/** More are drawn only on request. */
const FIRST_ROWS = 100;

interface Props {
  label: string;
  columns: string[];
  rows: SqlValue[][];
  /** For a comparison: the rows that differ from the other table's, and the cells, as row and column. */
  marked?: number[];
  cells?: number[][];
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function ResultTable({ label, columns, rows, marked = [], cells = [] }: Props) {
  const [expanded, expand] = useState<Props["rows"]>();
  const shown = expanded === rows ? rows : rows.slice(0, FIRST_ROWS);
  const [markedRows, markedCells] = [new Set(marked), new Set(cells.map(String))];
  const numeric = columns.map((_, column) => shown.some((row) => typeof row[column] === "number"));
  const align = (column: number) => (numeric[column] ? "ds-number" : undefined);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms. */}
      <div class="ds-scroll ds-table-box" tabIndex={0} role="group" aria-label={label}>
        <table class="ds-table" data-as-spelled>
          <thead>
            <tr>
              {marked.length > 0 && (
                <th scope="col">
                  <span class="ds-sr-only">Difference</span>
                </th>
              )}
              {columns.map((name, column) => (
                <th key={column} scope="col" class={align(column)}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, index) => {
              const differs = markedRows.has(index);
              return (
                <tr key={index} data-differs={differs || undefined}>
                  {marked.length > 0 && (
                    <td class="ds-mark">
                      {differs && (
                        <span role="img" aria-label="differs">
                          ≠
                        </span>
                      )}
                    </td>
                  )}
                  {row.map((value, column) => {
                    const text = value ?? <i class="ds-muted">NULL</i>;
                    return (
                      <td key={column} class={align(column)}>
                        {markedCells.has(`${index},${column}`) ? <mark>{text}</mark> : text}
                      </td>
                    );
                  })}
                </tr>
              );
            })}
            {!rows.length && (
              <tr>
                <td colSpan={columns.length} class="ds-muted">
                  No rows
                </td>
              </tr>
            )}
          </tbody>
        </table>
      </div>
      {shown.length < rows.length && (
        <button type="button" class="ds-button ds-quiet" onClick={() => expand(rows)}>
          Show all {counted(rows.length, "row")}
        </button>
      )}
    </>
  );
}
