// The JSON of the `sql` operation, and of a SQL exercise's counterexample.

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

/** A folder of `exercises/_databases/`, or the world that a DAG file leaves behind. */
export type Database = string | { source: string; scenario?: Scenario };

export interface MarkedRow {
  values: SqlValue[];
  /** `missing` occurs only in `expected`, `extra` only in `actual`. A `moved` row is right but out of order. */
  mark: "same" | "changed" | "missing" | "extra" | "moved";
  /** For a `changed` row, the indexes of the cells that differ. */
  cells: number[];
}

export interface MarkedRows {
  columns: string[];
  /** The indexes of the columns whose names differ from the other result's. */
  wrong_columns: number[];
  rows: MarkedRow[];
  /** How many more rows there were. */
  omitted: number;
}

/** The smallest database found on which the query is wrong. `tables` is empty when only the column names are. */
export interface SqlCounterexample {
  kind: "sql";
  tables: (SqlRows & { name: string })[];
  expected: MarkedRows;
  actual: MarkedRows;
}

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
