// The browser's sandbox under Node. Reads a JSON line `[handler, request]`, writes a JSON line, and so on.
// Usage: node pyodide.mjs WASM PACKS_AS_JSON

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";
import { CPython } from "../pyodide_runtime/web/runtime/cpython";
import { Sandbox } from "../pyodide_runtime/web/runtime/sandbox";

const packs = JSON.parse(process.argv[3]);
const pack = (name) => gunzipSync(readFileSync(packs[name]));
const python = await CPython.create(WebAssembly.compile(readFileSync(process.argv[2])));
const sandbox = Sandbox.fromSnapshot(python, new Uint8Array(pack("snapshot")));

function answer(handler, request) {
  const { response, missing } = sandbox.answer(JSON.stringify(request), handler);
  sandbox.reset();
  if (!missing) return response;
  sandbox.addPack(missing, pack(missing));
  return answer(handler, request);
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(...JSON.parse(line))));
}
process.exit(0);
