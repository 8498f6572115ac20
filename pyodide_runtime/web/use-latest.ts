import { useRef } from "preact/hooks";

/** Holds the value from the last drawing, for a listener that outlives the drawing which made it. */
export function useLatest<T>(value: T): { current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
