import { useEffect, useState } from "preact/hooks";
import type { Operations, Problem } from "../protocol";
import { request, start } from "../runtime/client";

export interface Answer<T> {
  /** The last good response. */
  value: T;
  /** Why the latest question has none. */
  problem: Problem | undefined;
  /** Whether `value` answers an earlier question while Python works on the latest. */
  waiting: boolean;
}

/** Python's answer to a question that the reader changes. The build has answered the first one. */
export function useAnswer<Op extends keyof Operations>(
  op: Op,
  question: Operations[Op]["request"],
  [firstQuestion, first]: [Operations[Op]["request"], Operations[Op]["response"]],
): Answer<Operations[Op]["response"]> {
  const key = JSON.stringify(question);
  const firstKey = JSON.stringify(firstQuestion);
  const [answered, setAnswered] = useState<{ key: string; value: typeof first; problem?: Problem }>({
    key: firstKey,
    value: first,
  });

  useEffect(() => void start(), []);
  useEffect(() => {
    if (key === firstKey) return setAnswered({ key, value: first });
    let wanted = true;
    request(op, question).then((result) => {
      if (!wanted) return;
      const { error } = result;
      setAnswered((before) => (error ? { ...before, key, problem: error } : { key, value: result as typeof first }));
    });
    return () => {
      wanted = false;
    };
  }, [key]);

  const waiting = answered.key !== key;
  return { value: answered.value, problem: waiting ? undefined : answered.problem, waiting };
}
