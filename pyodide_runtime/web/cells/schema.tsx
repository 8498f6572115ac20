import { useEffect, useState } from "preact/hooks";
import type { Database } from "../protocol";
import { useRequest } from "../use-request";
import { ProblemView, Waiting } from "./output";
import { counted } from "./table";

/** The tables that a query can read. They are looked up when it is opened, and after each change of `seen`. */
export function Schema({ database, seen }: { database: () => Database; seen?: unknown }) {
  const [open, setOpen] = useState(false);
  const job = useRequest();
  useEffect(() => {
    if (open) void job.start({ op: "sql", body: { query: "", database: database() } });
  }, [open, seen]);
  const result = job.outcome?.op === "sql" ? job.outcome.result : undefined;
  return (
    <div class="ds-inset">
      <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Tables and columns</summary>
        {!result && job.running && <Waiting />}
        {result?.error && <ProblemView problem={result.error} />}
        <dl class="ds-schema">
          {result?.schema?.map(({ name, rows, columns }) => (
            <div key={name}>
              <dt>
                {name} <span class="ds-muted">{counted(rows, "row")}</span>
              </dt>
              {columns.map((column) => (
                <dd key={column.name}>
                  {column.name} <span class="ds-muted">{column.type.toLowerCase()}</span>
                </dd>
              ))}
            </div>
          ))}
        </dl>
      </details>
    </div>
  );
}
