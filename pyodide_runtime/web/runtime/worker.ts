// The worker's entry point. It can fetch nothing, so the page hands it every file.

import { expose } from "comlink";
import { CPython, type Files } from "./cpython";
import { Sandbox } from "./sandbox";

let sandbox: Sandbox;
let startingPack: Promise<Uint8Array<ArrayBuffer>>;
let receive: (wasm: WebAssembly.Module) => void;
// Begun now, while the page is still downloading the WebAssembly.
const python = CPython.create(
  new Promise((resolve) => {
    receive = resolve;
  }),
);

async function unzipped(pack: ArrayBuffer): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Response(pack).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

const api = {
  /** The snapshot, or else the core pack. It comes apart from the WebAssembly, so that neither waits for the other. */
  prepare(pack: ArrayBuffer) {
    startingPack = unzipped(pack);
  },
  async start(wasm: WebAssembly.Module, from: "snapshot" | "core") {
    receive(wasm);
    sandbox = (from === "core" ? Sandbox.fromCore : Sandbox.fromSnapshot)(await python, await startingPack);
  },
  addPack: async (name: string, pack: ArrayBuffer) => sandbox.addPack(name, await unzipped(pack)),
  changeFolder: (files: Files, alone: boolean) => sandbox.changeFolder(files, alone),
  answer: (request: string) => sandbox.answer(request),
  reset: () => sandbox.reset(),
};

export type WorkerApi = typeof api;

expose(api);
