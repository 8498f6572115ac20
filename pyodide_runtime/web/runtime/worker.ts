// The worker's entry point. It can fetch nothing, so the page hands it every file.

import { expose } from "comlink";
import { CPython, type Files } from "./cpython";
import { Sandbox } from "./sandbox";

let sandbox: Sandbox;
let receive: (wasm: WebAssembly.Module) => void;
const compiling = new Promise<WebAssembly.Module>((resolve) => {
  receive = resolve;
});

const api = {
  /** From the snapshot, or else from the core pack. */
  async start(wasm: WebAssembly.Module, from: "snapshot" | "core", pack: Uint8Array<ArrayBuffer>) {
    receive(wasm);
    sandbox = (from === "core" ? Sandbox.fromCore : Sandbox.fromSnapshot)(await python, pack);
  },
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
