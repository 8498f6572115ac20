// The controls that change the scenario as a whole.

import type { Scenario } from "../protocol";

export interface Controls {
  scenario: Scenario;
  onChange(scenario: Scenario): void;
}

export function without<T extends object>(record: T | undefined, key: string): T {
  return Object.fromEntries(Object.entries(record ?? {}).filter(([each]) => each !== key)) as T;
}

export function choiceInWords(choice: string[] | boolean): string {
  if (typeof choice === "boolean") return choice ? "goes on" : "skips its downstream tasks";
  return `follows ${choice.join(", ") || "nothing"}`;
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

/** What a lesson's scenario may hold besides. Each can be dropped whole. */
const EXTRAS: Partial<Record<keyof Scenario, string>> = {
  succeed: "some tasks succeed without running",
  flaky: "some tries are lost",
  minutes: "some tries are slow",
  params: "params are set",
  pools: "pools are set",
  airflow2: "Airflow 2's data intervals",
  warehouse: "the warehouse is filled",
  logical_date: "a manual DAG run",
  steps: "scripted steps",
  order: "a set finishing order",
};

/** All that is simulated, each with the way to take it back. */
export function ScenarioChips({ scenario, onChange }: Controls) {
  const { fail = [], skip = [], choose = {}, lengths = {} } = scenario;
  const chips: [string, Scenario][] = [];
  const add = (words: string, rest: Scenario) => chips.push([words, { ...scenario, ...rest }]);
  for (const name of fail) add(`${name} fails`, { fail: fail.filter((each) => each !== name) });
  for (const name of skip) add(`${name} skips`, { skip: skip.filter((each) => each !== name) });
  for (const [name, to] of Object.entries(choose))
    add(`${name} ${choiceInWords(to)}`, { choose: without(choose, name) });
  for (const [name, size] of Object.entries(lengths)) add(`${name} has ${size}`, { lengths: without(lengths, name) });
  for (const [key, words] of Object.entries(EXTRAS)) {
    const value = scenario[key as keyof Scenario];
    if (value === true || Object.keys(value ?? {}).length) chips.push([words, without(scenario, key)]);
  }
  return (
    <div class="chips playground-scenario">
      <span class="ds-muted">Simulating{!chips.length && " nothing yet"}</span>
      {chips.map(([words, rest]) => (
        <button type="button" class="chip" key={words} aria-label={`Remove: ${words}`} onClick={() => onChange(rest)}>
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
