import { useReducer } from "preact/hooks";

/** Gives a function that draws the component again, for one that follows something outside Preact. */
export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}
