// Keeps records in the browser's storage. Each record has a key of its own and is read afresh before each change,
// so that one tab never writes over what another has saved.

import {
  type CollectionName,
  canonical,
  collectionOf,
  type Entry,
  FORMAT_VERSION,
  isEntry,
  type Value,
} from "./records";

const PREFIX = `dagschool/${FORMAT_VERSION}/`;
const keyOf = (collection: CollectionName, id = "") => `${PREFIX}${collection}/${id}`;

/** Two different records with one id: the one here, and one from a file. */
export interface Conflict<T = unknown> {
  mine: Entry<T>;
  theirs: Entry<T>;
}

export class Store {
  /** Changes that the browser refused, with null for a removal. They hold until the page is closed. */
  private readonly unsaved = new Map<string, string | null>();
  /** For a key, the keys of the copies that must be saved before it is written over. */
  private readonly waitsFor = new Map<string, string[]>();
  private readonly listeners = new Set<{ prefix: string; notify: () => void }>();

  /** A function, because merely naming `localStorage` throws where it is blocked. */
  constructor(private readonly storage: () => Storage) {}

  /** Why changes are not being kept, if they are not. */
  get trouble(): "blocked" | "full" | null {
    if (this.attempt((storage) => storage.length) === undefined) return "blocked";
    return this.unsaved.size ? "full" : null;
  }

  get<C extends CollectionName>(collection: C, id: string): Value<C> | undefined {
    return this.read(keyOf(collection, id))?.value as Value<C> | undefined;
  }

  /** Undefined removes the record. */
  set<C extends CollectionName>(collection: C, id: string, value: Value<C> | undefined): void {
    const key = keyOf(collection, id);
    this.write(key, value === undefined ? null : JSON.stringify({ collection, id, at: Date.now(), value }));
    this.saveUnsaved();
    this.changed(key);
  }

  /** Holds back changes to a record while its copy is unsaved, so that full storage cannot lose both. */
  keepUntilSaved(collection: CollectionName, id: string, copyId: string): void {
    const key = keyOf(collection, id);
    this.waitsFor.set(key, [...(this.waitsFor.get(key) ?? []), keyOf(collection, copyId)]);
  }

  /** One collection's records, or all. */
  entries<C extends CollectionName>(collection?: C): Entry<Value<C>>[] {
    const keys = this.keys(collection ? keyOf(collection) : PREFIX);
    return keys.flatMap((key) => (this.read(key) as Entry<Value<C>> | undefined) ?? []);
  }

  /** Adds records from elsewhere. Gives those that differ from one here and cannot be joined, which it leaves out. */
  merge(entries: Entry[]): Conflict[] {
    const conflicts: Conflict[] = [];
    const joined = entries.flatMap((theirs) => {
      const mine = this.read(keyOf(theirs.collection, theirs.id));
      if (!mine) return theirs;
      const { merge } = collectionOf(theirs);
      const later = theirs.at > mine.at ? theirs : mine;
      if (merge) return { ...later, value: merge(mine.value, theirs.value, later.value) };
      if (canonical(mine.value) !== canonical(theirs.value)) conflicts.push({ mine, theirs });
      return [];
    });
    this.put(joined);
    return conflicts;
  }

  /** Writes whole records, times and all, over whatever has their ids. */
  put(entries: Entry[]): void {
    for (const entry of entries) this.write(keyOf(entry.collection, entry.id), JSON.stringify(entry));
    this.changed(null);
  }

  reset(): void {
    for (const key of this.keys(PREFIX)) this.write(key, null);
    this.changed(null);
  }

  /** Calls `notify` after a change to any record, to a collection or to one record. Returns how to stop. */
  subscribe(notify: () => void, collection?: CollectionName, id?: string): () => void {
    const listener = { prefix: collection ? keyOf(collection, id) : PREFIX, notify };
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Tells listeners of a change under a storage key, or under any if it is null. */
  changed(key: string | null): void {
    for (const { prefix, notify } of this.listeners) if (key === null || key.startsWith(prefix)) notify();
  }

  private keys(prefix: string): string[] {
    const keys = new Set([...(this.attempt(Object.keys) ?? []), ...this.unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix)).sort();
  }

  private read(key: string): Entry | undefined {
    try {
      const text = this.unsaved.has(key) ? this.unsaved.get(key) : this.storage().getItem(key);
      const entry: unknown = JSON.parse(text ?? "null");
      return isEntry(entry) ? entry : undefined;
    } catch {
      return undefined; // One damaged record costs only itself.
    }
  }

  private write(key: string, text: string | null): void {
    const waiting = this.waitsFor.get(key)?.some((copy) => this.unsaved.get(copy));
    const saved =
      !waiting &&
      this.attempt((storage) => {
        if (text === null) storage.removeItem(key);
        else storage.setItem(key, text);
        return true;
      });
    if (!saved) return void this.unsaved.set(key, text);
    this.unsaved.delete(key);
    this.waitsFor.delete(key);
  }

  /** Room may have come free since the browser last refused. */
  private saveUnsaved(): void {
    for (const [key, text] of this.unsaved) this.write(key, text);
  }

  private attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(this.storage());
    } catch {
      return undefined;
    }
  }
}
