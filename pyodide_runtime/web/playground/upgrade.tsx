// What an upgrade from Airflow 2.11 to 3.4 changes, by line.

import { Printed } from "../cells/output";
import { counted } from "../cells/table";
import { Prose } from "../diagrams/state";
import type { Change } from "../protocol";
import { Gaps, LineChip, type OnLine } from "./notes";
import { PythonResponse } from "./python-response";
import type { Work } from "./work";

const KINDS: Record<Change["kind"], string> = {
  spelling: "Must be rewritten",
  runs: "Other runs, with no error",
  dates: "Other dates",
  states: "Other states, with no error",
};

export function Upgrade({ work, onLine }: { work: Work; onLine: OnLine }) {
  const { dag, variables } = work.scenario;
  return (
    <PythonResponse op="dag_upgrade" question={{ ...work, scenario: { dag, variables } }}>
      {({ airflow, changes, gaps, unseen }) => (
        <div class="playground-review">
          {airflow === 2 ? (
            <p role="status">
              <strong>{changes.length ? counted(changes.length, "change") : "No changes found"}</strong>, if this DAG
              moves from Airflow 2.11 to 3.4. No task code was called.
            </p>
          ) : (
            <p role="status">This file does not load on Airflow 2.11, so there is nothing to upgrade.</p>
          )}
          {changes.map((change, index) => (
            <ChangeView key={index} change={change} onLine={onLine} />
          ))}
          <Gaps title="Not covered in this DAG." gaps={gaps} />
          <p class="ds-muted">
            <Prose text={unseen} />
          </p>
        </div>
      )}
    </PythonResponse>
  );
}

export function ChangeView({ change, onLine }: { change: Change; onLine: OnLine }) {
  const { comparisons, edits } = change;
  const imports = [...new Set(edits.flatMap((edit) => edit.imports))].map((statement) => `${statement}\n`).join("");
  const code = `${imports && `${imports}\n`}${edits.map(({ argument, value }) => `${argument}=${value},`).join("\n")}`;
  return (
    <section class="ds-card playground-finding" data-change={change.kind}>
      <p>
        <LineChip file={change.file} line={change.line} onLine={onLine} />
        <strong>{KINDS[change.kind]}.</strong> <Prose text={change.message} />
      </p>
      {comparisons.length > 0 && (
        <table class="playground-comparison">
          <thead>
            <tr>
              <td />
              <th scope="col">Airflow 2.11</th>
              <th scope="col">Airflow 3.4</th>
            </tr>
          </thead>
          <tbody>
            {comparisons.map(({ what, airflow2, airflow3 }, index) => (
              <tr key={index}>
                <th scope="row">
                  <Prose text={what} />
                </th>
                <td>
                  <Prose text={airflow2} />
                </td>
                <td>
                  <Prose text={airflow3} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {edits.length > 0 && (
        <>
          <p>To keep today's behaviour, give the DAG this:</p>
          <Printed label="The edit that keeps today's behaviour" text={code} />
        </>
      )}
    </section>
  );
}
