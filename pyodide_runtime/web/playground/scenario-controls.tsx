// The controls that change the scenario as a whole.

import { Options } from "../diagrams/choice";
import type { Scenario } from "../protocol";
import { scenarioParts, without } from "../scenario-parts";

export interface Controls {
  scenario: Scenario;
  onChange(scenario: Scenario): void;
}

export function Mode({ scenario, onChange }: Controls) {
  const option = (what_if: boolean, label: string) => (
    <label class="ds-check">
      <input
        type="radio"
        name="playground-mode"
        checked={Boolean(scenario.what_if) === what_if}
        onChange={() => onChange({ ...scenario, what_if })}
      />
      {label}
    </label>
  );
  return (
    <div class="playground-line ds-toolbar-end" role="radiogroup" aria-label="Mode">
      {option(true, "What-if")}
      {option(false, "Run the code")}
    </div>
  );
}

const VERSIONS = { automatic: "Automatic", airflow3: "Airflow 3.4", airflow2: "Airflow 2.11" };

export function VersionSelect({ scenario, onChange }: Controls) {
  const { airflow2, airflow3, ...rest } = scenario;
  return (
    <label class="playground-line">
      Version
      <select
        class="ds-field"
        value={airflow2 ? "airflow2" : airflow3 ? "airflow3" : "automatic"}
        onChange={({ currentTarget: { value } }) => onChange(value === "automatic" ? rest : { ...rest, [value]: true })}
      >
        <Options words={VERSIONS} />
      </select>
    </label>
  );
}

/** All that is simulated, each with the way to take it back. */
export function ScenarioChips({ scenario, onChange }: Controls) {
  const chips = scenarioParts(scenario);
  return (
    <div class="chips playground-scenario">
      <span class="ds-muted">Simulating{!chips.length && " nothing yet"}</span>
      {chips.map(([words, rest], index) => (
        <button type="button" class="chip" key={index} aria-label={`Remove: ${words}`} onClick={() => onChange(rest)}>
          {words} <span aria-hidden="true">×</span>
        </button>
      ))}
    </div>
  );
}

/** A field for each Variable that the file reads, as a real value may decide the graph. */
export function Variables({ names, scenario, onChange }: Controls & { names: string[] }) {
  const values = new Map(Object.entries(scenario.variables ?? {}));
  const all = [...new Set([...names, ...values.keys()])].sort();
  if (!all.length) return null;
  function set(name: string, value: string) {
    const others = without(scenario.variables, name);
    onChange({ ...scenario, variables: value ? { ...others, [name]: value } : others });
  }
  return (
    <div class="ds-inset">
      <details class="fold">
        <summary>
          Variables: {values.size} of {all.length} set
        </summary>
        <div class="playground-variables">
          {all.map((name) => (
            <label key={name}>
              {name}
              <input
                class="ds-field"
                placeholder="not set"
                autocapitalize="off"
                spellcheck={false}
                defaultValue={values.get(name) ?? ""}
                onChange={(event) => set(name, event.currentTarget.value)}
              />
            </label>
          ))}
        </div>
      </details>
    </div>
  );
}
