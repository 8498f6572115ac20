// Downloads the runtime's files, and keeps a snapshot of a started interpreter for the next visit.

import { createStore, del, get, set } from "idb-keyval";
import type { Memory } from "./cpython";

/** Written in by the bundler. Paths are relative to this script, and change with their content. */
declare const RUNTIME: { wasm: string; worker: string; packs: Record<string, string> };

const SCRIPT = (document.currentScript as HTMLScriptElement).src;

export class DownloadFailure extends Error {}

const downloads = new Map<string, Promise<unknown>>();

/** Each file is fetched once for all workers. A failure is forgotten, so that the next run tries again. */
function download<T>(path: string, read: (response: Response) => Promise<T>): Promise<T> {
  if (!downloads.has(path)) {
    const result = fetch(new URL(path, SCRIPT))
      .then((response) => (response.ok ? read(response) : Promise.reject(response.status)))
      .catch((cause) => {
        downloads.delete(path);
        // Where WebAssembly is turned off, the connection is not to blame.
        throw cause instanceof ReferenceError ? cause : new DownloadFailure(path, { cause });
      });
    downloads.set(path, result);
  }
  return downloads.get(path) as Promise<T>;
}

/** Streaming lets the browser keep the compiled code, but it insists on a content type that not every host sends. */
export const wasm = () =>
  download(RUNTIME.wasm, async (response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()),
  );

export const workerScript = () => download(RUNTIME.worker, (response) => response.blob());

/** Packs are gzipped at build time, because few hosts compress a file type that they do not know. */
export const pack = (name: string) =>
  download(RUNTIME.packs[name] as string, async ({ body }) => {
    return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  });

const store = createStore("dagschool-runtime", "snapshots");
/** Memory is good only for the files, and the browser, that made it. */
const version = [RUNTIME.wasm, RUNTIME.worker, RUNTIME.packs.core, navigator.userAgent].join(" ");
let snapshot: Memory | undefined;

// A snapshot only saves time, so full or blocked storage is no error.
const ignore = () => undefined;

export async function loadSnapshot(): Promise<Memory | undefined> {
  if (!snapshot) {
    const saved = await (async () => get<{ version: string; memory: Memory }>("clean", store))().catch(ignore);
    if (saved?.version === version) snapshot = saved.memory;
  }
  return snapshot;
}

export function saveSnapshot(memory: Memory): void {
  snapshot = memory;
  (async () => set("clean", { version, memory }, store))().catch(ignore);
}

export function forgetSnapshot(): Promise<void> {
  snapshot = undefined;
  return (async () => del("clean", store))().catch(ignore);
}
