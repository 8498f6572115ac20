// The saved copies of one site, as its pages and its service worker both see them.
//
// A file is cached under its path and its hash, so that versions lie side by side and share what has not changed.
// A copy only lists them, and enters the state once all its files are there. So one write swaps a whole version.

import { createStore, get, update } from "idb-keyval";

export interface Copy {
  /** Each file's hash, by its path from the root of the site. */
  files: Record<string, string>;
  /** The paths that instant navigation may load. */
  pages: string[];
  notebooks: boolean;
}

export interface State {
  /** What the learner last asked to save. It stays when a save is cut short. */
  asked?: { notebooks: boolean };
  /** What a page opens from. */
  current?: Copy;
  /** An update, whole and waiting. */
  next?: Copy;
  /** The learner has chosen to take `next`. */
  chosen?: boolean;
  /** Earlier versions, each kept for the tabs and workers that were open when it was replaced. */
  retired?: { copy: Copy; clients: string[] }[];
}

/** Marks a request that the service worker must leave to the network. */
export const DOWNLOAD_HEADER = "Dagschool-Download";

export class Copies {
  /** It holds the site's path, so that two sites on one origin share nothing. 1 is the version of this layout. */
  readonly name: string;
  private opened?: BroadcastChannel;
  private readonly store = createStore("dagschool-offline", "sites");

  constructor(private readonly root: URL) {
    this.name = `dagschool/1/offline${root.pathname}`;
  }

  /** Tells the other tabs of a change. Opened late, because a browser that blocks storage may refuse it. */
  get channel(): BroadcastChannel {
    this.opened ??= new BroadcastChannel(this.name);
    return this.opened;
  }

  url(path: string): string {
    return this.root.href + path.split("/").map(encodeURIComponent).join("/");
  }

  key(path: string, hash: string): string {
    return `${this.url(path)}?${hash}`;
  }

  keysOf(copy: Copy): string[] {
    return Object.entries(copy.files).map(([path, hash]) => this.key(path, hash));
  }

  async cachedKeys(): Promise<Set<string>> {
    const requests = (await caches.has(this.name)) ? await (await caches.open(this.name)).keys() : [];
    return new Set(requests.map(({ url }) => url));
  }

  async read(): Promise<State> {
    return (await get<State>(this.name, this.store)) ?? {};
  }

  /** In one transaction, so that no other tab comes between the read and the write. */
  async change(edit: (state: State) => State): Promise<void> {
    await update<State>(this.name, (state = {}) => edit(state), this.store);
    this.channel.postMessage("changed");
  }
}
