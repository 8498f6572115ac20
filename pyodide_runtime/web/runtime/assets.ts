// Downloads the runtime's files, and keeps a snapshot of a started interpreter for the next visit.

import { createStore, del, get, set } from "idb-keyval";
import type { Memory } from "./cpython";

/** Written in by the bundler. Paths are relative to this script, and change with their content. */
declare const RUNTIME: { wasm: string; worker: string; packs: Record<string, string> };

/** A download may be slow, but it fails once nothing at all has arrived for this long. */
const STALL_SECONDS = 30;

export class DownloadFailure extends Error {}

const downloads = new Map<string, Promise<unknown>>();

/** Each file is fetched once for all workers. A failure is forgotten, so that the next run tries again. */
function download<T>(path: string, read: (body: ReadableStream<BufferSource>) => Promise<T>): Promise<T> {
  if (!downloads.has(path)) {
    const stalled = new AbortController();
    let timer: number | undefined;
    const heard = () => {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_SECONDS * 1000);
    };
    const watch = new TransformStream<BufferSource, BufferSource>({
      transform(chunk, output) {
        heard();
        output.enqueue(chunk);
      },
    });
    heard();
    const result = fetch(new URL(path, import.meta.url), { signal: stalled.signal })
      .then(({ ok, body, status }) => (ok && body ? read(body.pipeThrough(watch)) : Promise.reject(status)))
      .catch((cause) => {
        downloads.delete(path);
        throw new DownloadFailure(path, { cause });
      })
      .finally(() => clearTimeout(timer));
    downloads.set(path, result);
  }
  return downloads.get(path) as Promise<T>;
}

export const wasm = () =>
  download(RUNTIME.wasm, (body) =>
    WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } })),
  );

export const workerScript = () => download(RUNTIME.worker, (body) => new Response(body).blob());

/** Packs are gzipped at build time, because few hosts compress a file type that they do not know. */
export const pack = (name: string) =>
  download(RUNTIME.packs[name] as string, async (body) => {
    return new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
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
