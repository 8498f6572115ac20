// A scenario in words.

import { describeStep } from "./grid/steps";
import type { Scenario } from "./protocol";

export function without<T extends object>(record: T | undefined, key: string): T {
  return Object.fromEntries(Object.entries(record ?? {}).filter(([each]) => each !== key)) as T;
}

export function choiceInWords(choice: string[] | boolean): string {
  if (typeof choice === "boolean") return choice ? "goes on" : "skips its downstream tasks";
  return `follows ${choice.join(", ") || "nothing"}`;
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

/** Each part of a scenario in words, with the scenario that is left without it. */
export function scenarioParts(scenario: Scenario): [string, Scenario][] {
  const { fail = [], skip = [], choose = {}, lengths = {} } = scenario;
  const parts: [string, Scenario][] = [];
  const add = (words: string, rest: Scenario) => parts.push([words, { ...scenario, ...rest }]);
  for (const name of fail) add(`${name} fails`, { fail: fail.filter((each) => each !== name) });
  for (const name of skip) add(`${name} skips`, { skip: skip.filter((each) => each !== name) });
  for (const [name, to] of Object.entries(choose))
    add(`${name} ${choiceInWords(to)}`, { choose: without(choose, name) });
  for (const [name, size] of Object.entries(lengths)) add(`${name} has ${size}`, { lengths: without(lengths, name) });
  // The steps that the page's own buttons give can be taken back one by one.
  const { steps = [] } = scenario;
  const areListed = steps.every((step) => step.dag && !step.at && (step.clear || step.mark || "paused" in step));
  if (areListed) steps.forEach((step, index) => void add(describeStep(step), { steps: steps.toSpliced(index, 1) }));
  for (const [key, words] of Object.entries(EXTRAS)) {
    if (key === "steps" && areListed) continue;
    const value = scenario[key as keyof Scenario];
    if (value === true || Object.keys(value ?? {}).length) parts.push([words, without(scenario, key)]);
  }
  return parts;
}
