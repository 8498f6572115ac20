import { useEffect, useState } from "preact/hooks";
import type { Operations, Result } from "./protocol";
import { request } from "./runtime/client";

export interface Response<T> {
  /** To the latest request. */
  result: Result<T> | undefined;
  /** To this request or, while Python works on it, to the one before. */
  last: Result<T> | undefined;
  retry(): void;
}

/** Asks Python, and asks again whenever the request changes. */
export function useResponse<Op extends keyof Operations>(
  op: Op,
  body: Operations[Op]["request"],
): Response<Operations[Op]["response"]> {
  const [tries, setTries] = useState(0);
  const [answered, setAnswered] = useState<{ key: string; result: Result<Operations[Op]["response"]> }>();
  const key = JSON.stringify([body, tries]);
  useEffect(() => {
    let wanted = true;
    request(op, body).then((result) => wanted && setAnswered({ key, result }));
    return () => {
      wanted = false;
    };
  }, [key]);
  const last = answered?.result;
  return { result: answered?.key === key ? last : undefined, last, retry: () => setTries(tries + 1) };
}
