// The page's one store, and the hooks through which components follow it.

import { useLayoutEffect, useState } from "preact/hooks";
import { isPresenting } from "../site";
import { useRedraw } from "../use-redraw";
import type { CollectionName, Value } from "./records";
import { Store } from "./store";

export const store = new Store(() => localStorage);

/** What a room enters in the presenter view. It lasts as long as the tab, apart from the presenter's own work. */
export const presenterStore = new Store(() => sessionStorage);

addEventListener("storage", (event) => store.changed(event.key));
// A page that comes back from the browser's history has missed those events.
addEventListener("pageshow", (event) => event.persisted && store.changed(null));

/** Draws the component again whenever the store, a collection or a record changes, in this tab or another. */
export function useStore(collection?: CollectionName, id?: string): Store {
  const redraw = useRedraw();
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
  const redraw = useRedraw();
  // Chosen once, so that a check which ends after the view has changed is noted where it began.
  const [home] = useState(() => (isPresenting() ? presenterStore : store));
  useLayoutEffect(() => home.subscribe(redraw, collection, id ?? undefined), [collection, id]);
  if (id === null) return [passing, setPassing];
  return [home.get(collection, id), (change) => home.set(collection, id, change(home.get(collection, id)))];
}
