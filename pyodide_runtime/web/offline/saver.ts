// Saves, updates and removes the offline copy, and says how it stands.

import { useLayoutEffect } from "preact/hooks";
import { siteRoot } from "../site";
import { useRedraw } from "../use-redraw";
import { Copies, type Copy, type State } from "./copies";
import { type FailureReason, fetchListing, fetchMissing, SaveFailure, sizeOf } from "./download";

export interface OfflineStatus {
  /** Absent until storage has been read. */
  state?: State;
  /** The service worker is running, and every file of the current copy is in the cache. */
  ready?: boolean;
  /** A download that the learner asked for, in bytes. The total is 0 until it is known. */
  progress?: { done: number; total: number };
  failure?: FailureReason;
}

export const UNAVAILABLE = {
  insecure:
    "Browsers save a site for offline only over HTTPS or from localhost, and this address is plain HTTP. " +
    "The lessons work for as long as you can reach it.",
  unsupported: "This browser window cannot save a site for offline. Try an ordinary window, not a private one.",
};

export function whyUnavailable(): keyof typeof UNAVAILABLE | undefined {
  if (!isSecureContext) return "insecure";
  return "serviceWorker" in navigator && "locks" in navigator && "caches" in window ? undefined : "unsupported";
}

const copies = new Copies(siteRoot);
const listeners = new Set<() => void>();
let status: OfflineStatus = {};
let stopping = new AbortController();

function announce(change: OfflineStatus): void {
  status = { ...status, ...change };
  for (const listener of listeners) listener();
}

export function useOfflineStatus(): OfflineStatus {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    listeners.add(redraw);
    void refresh();
    return () => void listeners.delete(redraw);
  }, []);
  return status;
}

export async function refresh(): Promise<OfflineStatus> {
  try {
    copies.channel.onmessage = ({ data }) => (data === "stop" ? stop() : refresh());
    const [state, cached, registered] = await Promise.all([copies.read(), copies.cachedKeys(), registration()]);
    const whole = state.current && copies.keysOf(state.current).every((key) => cached.has(key));
    announce({ state, ready: Boolean(whole && registered?.active) });
  } catch {
    announce({ state: {}, ready: false }); // Storage is blocked, as a save would say.
  }
  return status;
}

export async function save(notebooks: boolean): Promise<void> {
  const { signal } = stopping;
  const report = (done: number, total: number) => announce({ progress: { done, total } });
  report(0, 0);
  await withLock(signal, async () => {
    await fetchListing(signal); // So that a lost connection is not taken for a browser that refuses the worker.
    await startServiceWorker();
    await copies.change((state) => ({ ...state, asked: { notebooks } }));
    await fetchCopy(notebooks, signal, report);
    // Otherwise the browser may drop the copy when the disk runs low. Not every browser can be asked.
    navigator.storage?.persist().catch(() => {});
  });
  announce({ progress: undefined });
}

/** Fetches what has changed, if there is a saved copy. Having no connection is no failure here. */
export async function lookForUpdate(): Promise<void> {
  const { signal } = stopping;
  await withLock(signal, async () => {
    const { current, next } = await copies.read();
    if (!current) return;
    await fetchCopy((next ?? current).notebooks, signal, () => {}).catch((error) => {
      if (error.failure !== "connection") throw error;
    });
  });
}

/** The service worker swaps the versions as this page loads again. */
export async function takeUpdate(): Promise<void> {
  await copies.change((state) => ({ ...state, chosen: Boolean(state.next) }));
  location.reload();
}

export function stop(): void {
  stopping.abort();
  stopping = new AbortController();
}

export async function remove(): Promise<void> {
  stop();
  copies.channel.postMessage("stop");
  await withLock(stopping.signal, async () => {
    await copies.change(() => ({}));
    await caches.delete(copies.name);
    await (await registration())?.unregister();
  });
}

/** One tab at a time changes the cache. */
async function withLock(signal: AbortSignal, work: () => Promise<void>): Promise<void> {
  announce({ failure: undefined });
  try {
    await navigator.locks.request(copies.name, { signal }, work);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!signal.aborted)
      announce({ failure: error instanceof SaveFailure ? error.failure : full ? "full" : "blocked" });
  }
  await refresh();
}

async function fetchCopy(notebooks: boolean, signal: AbortSignal, report: (done: number, total: number) => void) {
  const listing = await fetchListing(signal);
  const files = notebooks ? [...listing.course, ...listing.notebooks] : listing.course;
  const hashes = Object.fromEntries(files.map(({ path, hash }) => [path, hash]));
  const copy: Copy = { files: hashes, pages: listing.pages, notebooks };
  const total = sizeOf(files);
  await dropUnusedFiles(copy);
  await fetchMissing(copies, files, signal, (done) => report(done, total));
  await copies.change((state) => {
    // A copy that only adds files can disturb no open tab, so it need not wait.
    const changes = Object.entries(state.current?.files ?? {}).some(([path, hash]) => copy.files[path] !== hash);
    return changes ? { ...state, next: copy } : { ...state, current: copy, next: undefined, chosen: false };
  });
}

async function dropUnusedFiles(wanted: Copy): Promise<void> {
  const { current, next, retired = [] } = await copies.read();
  const inUse = [wanted, current, next, ...retired.map(({ copy }) => copy)];
  const kept = new Set(inUse.flatMap((copy) => (copy ? copies.keysOf(copy) : [])));
  const cache = await caches.open(copies.name);
  for (const key of await copies.cachedKeys()) if (!kept.has(key)) await cache.delete(key);
}

/** This site's own, and not that of a site in a folder above it. */
async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(siteRoot);
  return found?.scope === siteRoot.href ? found : undefined;
}

async function startServiceWorker(): Promise<void> {
  const { active, waiting, installing } = await navigator.serviceWorker.register(copies.url("service-worker.js"));
  const worker = active ?? waiting ?? installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new SaveFailure("blocked");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}
