// Downloads the runtime's files.

import { download } from "./download";

/** The path is relative to this script, and changes with the content. */
interface Asset {
  path: string;
  bytes: number;
}

/** Written in by the bundler. */
declare const RUNTIME: { wasm: string; worker: Asset; packs: Record<string, Asset> };

/** Streaming lets the browser keep the compiled code, but it insists on a content type that not every host sends. */
export const wasm = () =>
  download(RUNTIME.wasm, async (response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()),
  );

/** The size tells a whole file from one cut short, or from a sign-in page. */
const whole = ({ path, bytes }: Asset) =>
  download(path, async (response) => {
    const data = await response.arrayBuffer();
    if (data.byteLength !== bytes) throw new Error(`This is not ${path}.`);
    return data;
  });

export const workerScript = async () => new TextDecoder().decode(await whole(RUNTIME.worker));

/** Packs are gzipped at build time, because few hosts compress a file type that they do not know. */
export const pack = (name: string) => whole(RUNTIME.packs[name] as Asset);
