// Downloads the runtime's files.

import { download } from "./download";

/** Written in by the bundler. Paths are relative to this script, and change with their content. */
declare const RUNTIME: { wasm: string; worker: string; workerBytes: number; packs: Record<string, string> };

/** Streaming lets the browser keep the compiled code, but it insists on a content type that not every host sends. */
export const wasm = () =>
  download(RUNTIME.wasm, async (response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()),
  );

/** The other files fail to compile or unzip when they are not what was asked for. A script is known by its size. */
export const workerScript = () =>
  download(RUNTIME.worker, async (response) => {
    const script = await response.blob();
    if (script.size !== RUNTIME.workerBytes) throw new Error("This is not the worker's script.");
    return script.text();
  });

/** Packs are gzipped at build time, because few hosts compress a file type that they do not know. */
export const pack = (name: string) =>
  download(RUNTIME.packs[name] as string, async ({ body }) => {
    return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  });
