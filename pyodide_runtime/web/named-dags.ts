// Named cells and figures say here what they hold now, so that a SQL cell can follow the learner's changes.

import type { Scenario } from "./protocol";
import { isPresenting } from "./site";

interface DagWithScenario {
  source: string;
  scenario?: Scenario;
}

const dags = new Map<string, DagWithScenario>();
const key = (name: string) => `${location.pathname}${isPresenting() ? "?present" : ""}#${name}`;

export function setNamedDag(name: string, dag: DagWithScenario): void {
  dags.set(key(name), dag);
}

export function namedDag(name: string): DagWithScenario | undefined {
  return dags.get(key(name));
}
