// The worker's entry point. It can fetch nothing, so the page hands it every file.

import { expose } from "comlink";
import type { Memory } from "./cpython";
import { Sandbox } from "./sandbox";

let sandbox: Sandbox;

const guest = {
  async start(wasm: WebAssembly.Module, core: Uint8Array, snapshot?: Memory) {
    sandbox = await Sandbox.start(wasm, core, snapshot);
  },
  snapshot: () => sandbox.clean,
  addPack: (name: string, zip: Uint8Array) => sandbox.addPack(name, zip),
  answer: (request: string) => sandbox.answer(request),
  reset: () => sandbox.reset(),
};

export type Guest = typeof guest;

expose(guest);
postMessage("listening");
