// A lesson's Python or SQL cell. `dagschool_tools/pages/cells.py` gives the props.

import { useLayoutEffect, useState } from "preact/hooks";
import { VersionSwitch } from "../diagrams/version-switch";
import { namedDag, setNamedDag } from "../named-dags";
import { OpenInPlayground } from "../playground/cell-link";
import type { Database, Scenario } from "../protocol";
import { scenarioParts } from "../scenario-parts";
import { pagePath } from "../site";
import { useRecord } from "../storage";
import { type Ask, useRequest } from "../use-request";
import { CodeRunner } from "./code-runner";
import { fallbackOf } from "./output";

type Props = { id: string; code: string; title: string | null; raises: boolean } & (
  | { language: "python"; name: string | null; scenario: Scenario; races: boolean; hasDag: boolean; versions: boolean }
  /** `follows` names the cell or figure whose DAG runs `database` holds, as the build saw it. */
  | { language: "sql"; database: Database; follows: string | null }
);

export default function Cell(props: Props) {
  const [edit, change] = useRecord("edits", `${pagePath()}#${props.id}`);
  const code = edit ?? props.code;
  const job = useRequest();
  const language = props.language === "python" ? "Python" : "SQL";
  const database = (cell: Props & { language: "sql" }) => (cell.follows && namedDag(cell.follows)) || cell.database;

  const [switched, setSwitched] = useState<Scenario>();
  const given = switched ?? (props.language === "python" ? props.scenario : {});
  const scenario = fallbackOf(job.outcome)?.scenario ?? given;
  // The lesson's text explains the scenario for the lesson's code only.
  const simulated = edit === undefined ? [] : scenarioParts(scenario).map(([words]) => words);

  useLayoutEffect(() => {
    if (props.language === "python" && props.name) setNamedDag(props.name, { source: code, scenario });
  }, [code, scenario]);

  function ask(text: string, scenario = given): Ask {
    if (props.language === "sql") return { op: "sql", body: { query: text, database: database(props) } };
    const body = { source: text, scenario, edited: text !== props.code };
    return { op: props.races ? "races" : "python", body };
  }

  function switchVersion(airflow2: boolean) {
    const next = { ...given, airflow2 };
    setSwitched(next);
    if (job.running || job.outcome) void job.start(ask(code, next));
  }

  return (
    <div class="ds-card ds-cell">
      <div class="ds-cell-head">
        <strong>{props.title ?? language}</strong>
        {props.language === "sql" && props.follows && <span>on what the DAG runs above leave behind</span>}
        {props.raises && <span>meant to fail</span>}
        {simulated.length > 0 && <span data-scenario>Simulating: {simulated.join(", ")}</span>}
        {edit !== undefined && <span class="ds-toolbar-end">edited</span>}
        {props.language === "python" && props.hasDag && <OpenInPlayground source={code} scenario={given} />}
      </div>
      <CodeRunner
        language={props.language}
        label={`${props.title ?? language}: code`}
        code={code}
        original={props.code}
        onChange={(text) => change(() => (text === props.code ? undefined : text))}
        ask={ask}
        job={job}
        folder={
          props.language === "python" && props.hasDag
            ? { source: code, scenario: given, edited: edit !== undefined }
            : undefined
        }
        aboveOutput={
          props.language === "python" &&
          props.versions && <VersionSwitch airflow2={given.airflow2 ?? false} onChange={switchVersion} />
        }
        database={props.language === "sql" ? () => database(props) : undefined}
      />
    </div>
  );
}
