// The page's one store, and the hooks through which components follow it.

import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { CollectionName, Value } from "./records";
import { Store } from "./store";

export const store = new Store(() => localStorage);

addEventListener("storage", (event) => store.changed(event.key));
// A page that comes back from the browser's history has missed those events.
addEventListener("pageshow", (event) => event.persisted && store.changed(null));

/** Draws the component again whenever the store, a collection or a record changes, in this tab or another. */
export function useStore(collection?: CollectionName, id?: string): Store {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => store.subscribe(redraw, collection, id), [collection, id]);
  return store;
}

export type Change<T> = (current: T | undefined) => T | undefined;

/** Like `useState` for one record. With a null id it lasts only as long as the component. */
export function useRecord<C extends CollectionName>(
  collection: C,
  id: string | null,
): [Value<C> | undefined, (change: Change<Value<C>>) => void] {
  const [passing, setPassing] = useState<Value<C>>();
  useStore(collection, id ?? undefined);
  if (id === null) return [passing, setPassing];
  return [store.get(collection, id), (change) => store.set(collection, id, change(store.get(collection, id)))];
}
