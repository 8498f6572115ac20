// One request to Python at a time, on behalf of a component.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Operations, Result } from "../protocol";
import { request, status } from "../runtime/client";

type Op = keyof Operations;
export type Ask = { [O in Op]: { op: O; body: Operations[O]["request"] } }[Op];
export type Outcome = {
  [O in Op]: { op: O; body: Operations[O]["request"]; result: Result<Operations[O]["response"]> };
}[Op];

export interface Job {
  running: boolean;
  /** Of the last request to end. */
  outcome: Outcome | undefined;
  /** Replaces the request under way, unless it is the same. Gives nothing if this one is dropped or replaced. */
  start(ask: Ask): Promise<Outcome | undefined>;
  stop(): void;
  clear(): void;
}

export function useJob(): Job {
  const [state, setState] = useState<{ running: boolean; outcome?: Outcome }>({ running: false });
  const current = useRef<{ op: Op; text: string; controller: AbortController }>(null);

  function abandon() {
    current.current?.controller.abort();
    current.current = null;
  }
  // A check goes on when its component has gone, so that an answer counts even if the learner moves on at once.
  useEffect(() => () => void (current.current?.op === "check" || abandon()), []);

  return {
    running: state.running,
    outcome: state.outcome,
    async start(ask) {
      const mine = { op: ask.op, text: JSON.stringify(ask), controller: new AbortController() };
      if (current.current?.text === mine.text) return undefined;
      abandon();
      current.current = mine;
      setState(({ outcome }) => ({ running: true, outcome }));
      const result = await request(ask.op, ask.body, { signal: mine.controller.signal });
      if (current.current !== mine) return undefined;
      current.current = null;
      const outcome = { ...ask, result } as Outcome;
      setState({ running: false, outcome });
      return outcome;
    },
    stop: () => current.current?.controller.abort(),
    clear() {
      abandon();
      setState({ running: false });
    },
  };
}

export function useRuntimeStatus(): typeof status.value {
  const [value, setValue] = useState(status.value);
  useEffect(() => status.subscribe(setValue), []);
  return value;
}
