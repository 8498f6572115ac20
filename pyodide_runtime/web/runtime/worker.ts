// The worker's entry point. It can fetch nothing, so the page hands it every file.

import { expose } from "comlink";
import { CPython, type Files, type Memory } from "./cpython";
import { Sandbox } from "./sandbox";

let sandbox: Sandbox;
let receive: (wasm: WebAssembly.Module) => void;
const compiling = new Promise<WebAssembly.Module>((resolve) => {
  receive = resolve;
});

const api = {
  async start(wasm: WebAssembly.Module, core: Uint8Array, snapshot?: Memory) {
    receive(wasm);
    sandbox = Sandbox.start(await python, core, snapshot);
  },
  snapshot: () => sandbox.clean,
  addPack: (name: string, zip: Uint8Array) => sandbox.addPack(name, zip),
  changeFolder: (files: Files, alone: boolean) => sandbox.changeFolder(files, alone),
  answer: (request: string) => sandbox.answer(request),
  reset: () => sandbox.reset(),
};

export type WorkerApi = typeof api;

expose(api);
postMessage("listening");
// Begun now, while the page is still downloading the WebAssembly.
const python = CPython.create(compiling);
