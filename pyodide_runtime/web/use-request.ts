// One request to Python at a time, on behalf of a component.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Operations, Result } from "./protocol";
import { request, start as startPython, status } from "./runtime/client";

type Op = keyof Operations;
type Body<O extends Op> = Operations[O]["request"];
type Reply<O extends Op> = Operations[O]["response"];
export type Ask = { [O in Op]: { op: O; body: Body<O> } }[Op];
export type Outcome = { [O in Op]: { op: O; body: Body<O>; result: Result<Reply<O>> } }[Op];

export interface Job<T = unknown> {
  running: boolean;
  /** Of the last request to end. */
  outcome: Outcome | undefined;
  /** To the hook's own request as it stands. */
  result: Result<T> | undefined;
  /** To that or, while Python works on it, to the one before. */
  last: Result<T> | undefined;
  /** The last result that was no error. */
  value: T | undefined;
  /** Replaces the request under way, unless it is the same. Gives nothing if this one is dropped or replaced. */
  start(ask: Ask): Promise<Outcome | undefined>;
  retry(): void;
  stop(): void;
  clear(): void;
}

/**
 * Given a request, it asks again whenever that changes, unless it is the one that the build has answered.
 * Given none, it waits for `start`.
 */
export function useRequest<O extends Op>(op?: O, body?: Body<O>, built?: [Body<O>, Reply<O>]): Job<Reply<O>> {
  const [state, setState] = useState<{ running: boolean; outcome?: Outcome; key?: string }>({ running: false });
  const current = useRef<{ op: Op; key: string; controller: AbortController }>(null);
  const value = useRef<Reply<O>>(undefined);

  function abandon() {
    if (!op) current.current?.controller.abort(); // That restarts Python, which is too slow for each change of a control.
    current.current = null;
  }
  // A check goes on when its component has gone, so that an answer counts even if the learner moves on at once.
  useEffect(() => () => void (current.current?.op === "check" || abandon()), []);

  async function start(ask: Ask) {
    const mine = { op: ask.op, key: JSON.stringify(ask), controller: new AbortController() };
    if (current.current?.key === mine.key) return undefined;
    abandon();
    current.current = mine;
    setState(({ outcome }) => ({ running: true, outcome }));
    const result = await request(ask.op, ask.body, { signal: mine.controller.signal });
    if (current.current !== mine) return undefined;
    current.current = null;
    const outcome = { ...ask, result } as Outcome;
    setState({ running: false, outcome, key: mine.key });
    return outcome;
  }
  function clear() {
    abandon();
    setState({ running: false });
  }

  const key = op && JSON.stringify({ op, body });
  const isBuilt = built && JSON.stringify(built[0]) === JSON.stringify(body);
  const retry = () => void start({ op, body } as Ask);
  useEffect(() => {
    if (built) startPython();
    if (op) isBuilt ? clear() : retry();
  }, [key]);

  const last = (isBuilt ? built[1] : state.outcome?.result) as Result<Reply<O>> | undefined;
  const result = isBuilt || (key && state.key === key) ? last : undefined;
  if (result && !result.error) value.current = result as Reply<O>;
  const stop = () => current.current?.controller.abort();
  return {
    running: state.running,
    outcome: state.outcome,
    result,
    last,
    value: value.current,
    start,
    retry,
    stop,
    clear,
  };
}

export function useRuntimeStatus(): typeof status.value {
  const [value, setValue] = useState(status.value);
  useEffect(() => status.subscribe(setValue), []);
  return value;
}
