// Named cells and figures say here what they hold now, so that a SQL cell can follow the learner's changes.

import type { Scenario } from "./protocol";
import { isPresenting } from "./site";

export interface World {
  source: string;
  scenario?: Scenario;
}

const worlds = new Map<string, World>();
const key = (name: string) => `${location.pathname}${isPresenting() ? "?present" : ""}#${name}`;

export function shareWorld(name: string, world: World): void {
  worlds.set(key(name), world);
}

export function sharedWorld(name: string): World | undefined {
  return worlds.get(key(name));
}
