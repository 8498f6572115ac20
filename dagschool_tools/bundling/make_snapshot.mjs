// Starts the browser's Python from the core pack, and writes its memory.
// Usage: node make_snapshot.mjs WASM CORE_PACK OUT

import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { CPython } from "../../pyodide_runtime/web/runtime/cpython";
import { Sandbox } from "../../pyodide_runtime/web/runtime/sandbox";
import { packed } from "../../pyodide_runtime/web/runtime/snapshot";

const [wasm, core, out] = process.argv.slice(2);

process.env.TZ = "UTC"; // Python reads the zone once, as it starts.
const python = await CPython.create(WebAssembly.compile(readFileSync(wasm)));
const fresh = python.saveMemory();
writeFileSync(out, packed(fresh, Sandbox.fromCore(python, gunzipSync(readFileSync(core))).clean));
process.exit(0); // Whatever Pyodide still listens for.
