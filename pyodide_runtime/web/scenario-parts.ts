// A scenario in words.

import { describeStep } from "./grid/steps";
import type { Scenario, Step } from "./protocol";

export function without<T extends object>(record: T | undefined, key: string): T {
  return Object.fromEntries(Object.entries(record ?? {}).filter(([each]) => each !== key)) as T;
}

/** Safe for a name that every object has, such as a task called `constructor`. */
export function lookUp<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function choiceInWords(choice: string[] | boolean): string {
  if (typeof choice === "boolean") return choice ? "goes on" : "skips its downstream tasks";
  return `follows ${choice.join(", ") || "nothing"}`;
}

/** `2026-03-01 06:00 UTC+09:00`. A scenario's time with no offset is in UTC. */
function withOffset(instant: string): string {
  const [, time = "", offset = ""] = String(instant).match(/^(.*?)(?:Z|\+00:00|([+-]\d\d:\d\d))?$/) ?? [];
  return `${time.replace("T", " ").replace(/(:\d\d):00$/, "$1")} UTC${offset}`;
}

/** What a lesson's scenario may hold besides. Each can be dropped whole. */
const EXTRAS: Partial<Record<keyof Scenario, string>> = {
  succeed: "some tasks succeed without running",
  flaky: "some tries are lost",
  minutes: "some tries are slow",
  params: "params are set",
  pools: "pools are set",
  airflow2: "played as Airflow 2.11",
  airflow3: "played as Airflow 3.4",
  warehouse: "the warehouse is filled",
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
  if (scenario.logical_date) {
    parts.push([`a manual DAG run for ${withOffset(scenario.logical_date)}`, without(scenario, "logical_date")]);
  }
  // The steps that the page's own buttons give can be taken back one by one.
  const { steps = [] } = scenario;
  const areListed = steps.every(
    (step) => !step.at && (step.backfill || (step.dag && (step.clear || step.mark || "paused" in step))),
  );
  const inWords = (step: Step) =>
    step.backfill && !step.dag && !step.reprocess
      ? `a backfill from ${step.backfill.map(withOffset).join(" to ")}`
      : describeStep(step);
  if (areListed) steps.forEach((step, index) => void add(inWords(step), { steps: steps.toSpliced(index, 1) }));
  for (const [key, words] of Object.entries(EXTRAS)) {
    if (key === "steps" && areListed) continue;
    const value = scenario[key as keyof Scenario];
    if (value === true || Object.keys(value ?? {}).length) parts.push([words, without(scenario, key)]);
  }
  return parts;
}
