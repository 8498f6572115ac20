// The JSON of the `sql` operation.

import type { Note, Scenario } from "../protocol";

/** A blob arrives as the text `x'00ff'`; an infinity, or an integer too big for JavaScript, as its digits. */
export type SqlValue = string | number | null;

export interface SqlRows {
  columns: string[];
  rows: SqlValue[][];
}

export interface TableSchema {
  name: string;
  group: "metadata" | "warehouse";
  columns: { name: string; type: string }[];
  rows: number;
}

export type Database =
  /** A folder of `exercises/_databases/`. */
  | string
  /** The tables that the runs of a DAG file leave behind. */
  | { source: string; scenario?: Scenario }
  /** Statements that fill an empty database, or add to a named one. */
  | { script: string; name?: string };

declare module "../protocol" {
  interface Operations {
    /**
     * Runs statements on a fresh copy of the database, and gives the rows of the last one that returns any.
     * `columns` is empty if none does. An empty query gives just the schema, which also comes with an error.
     */
    sql: {
      request: { query: string; database: Database };
      response: SqlRows & { truncated: boolean; schema: TableSchema[]; notes: Note[] };
    };
  }
}
