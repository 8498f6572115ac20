// Runs a script in the browser's Python, which reads the zips as /lib/NAME and writes /tmp/out.
// Usage: node run_python.mjs WASM SCRIPT OUT STANDARD_LIBRARY ZIP...

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { CPython, STANDARD_LIBRARY } from "../../pyodide_runtime/web/runtime/cpython";

const [wasm, script, out, standardLibrary, ...zips] = process.argv.slice(2);

const python = await CPython.create(WebAssembly.compile(readFileSync(wasm)), (byte) =>
  process.stderr.write(Uint8Array.of(byte)),
);
const files = new Map(zips.map((zip) => [`/lib/${basename(zip)}`, readFileSync(zip)]));
python.replaceFiles(files.set(STANDARD_LIBRARY, readFileSync(standardLibrary)));
python.initialize();
try {
  python.run(readFileSync(script, "utf8"));
} catch {
  process.exit(1); // Python has printed its traceback.
}
writeFileSync(out, python.read("/tmp/out"));
process.exit(0); // Whatever Pyodide still listens for.
