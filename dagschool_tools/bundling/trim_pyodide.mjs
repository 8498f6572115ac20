// Cuts Pyodide's script down to what `web/runtime/cpython.ts` and the interpreter call, which is a sixth of it.
//
// The rest is there for compiled packages to link to (WebGL, SDL, 8,000 symbols) and for the bridge to JavaScript.
// Lessons use neither. Each edit below only drops references, and esbuild then drops the code that has none left.

import { readFileSync } from "node:fs";
import { transform } from "esbuild";

const TYPES = "pyodide_runtime/web/runtime/emscripten.d.ts";

const wordsIn = (text, pattern = /([\w$]+)/g) => new Set([...text.matchAll(pattern)].map(([, word]) => word));

function edit(text, pattern, replacement) {
  if (text.search(pattern) < 0) throw new Error(`This version of Pyodide has nothing that matches ${pattern}.`);
  return text.replace(pattern, replacement);
}

async function trimmed(script, wasm) {
  const imported = WebAssembly.Module.imports(await WebAssembly.compile(wasm));
  const needed = new Set(imported.map(({ name }) => name).filter((name) => !name.startsWith("emscripten_gl")));
  const ours = wordsIn(readFileSync(TYPES, "utf8"));

  // esbuild drops only what is declared at the top level, so it is given the body of the script's one function.
  let body = edit(
    script,
    /^async function \w+\(moduleArg=\{\}\)\{(.*);return moduleRtn\}export default \w+;\s*$/s,
    "$1",
  );
  body = edit(body, /(?<=function pyodide_js_init\(\)\{).*?(?=\}var StackSwitching=)/s, "");
  body = edit(body, /updateGOT\(origExports\);/, "");
  body = edit(body, /\beval\(/g, "(0,eval)("); // A direct `eval` could name anything, so esbuild would keep it all.
  body = edit(body, /(?<=var wasmImports=\{)[^}]*/, (entries) =>
    entries.split(",").filter((entry) => needed.has(entry.split(":")[0])),
  );
  body = edit(body, /(?<=[;}])_?([\w$]+)\.sig="\w+";/g, (signature, name) => (needed.has(name) ? signature : ""));

  const read = wordsIn(body, /Module(?:\.|\[")([\w$]+)(?!"\]=[^=])\b/g);
  body = edit(body, /(?<=[;}])Module\["([\w$]+)"\]=\1;/g, (statement, name) =>
    read.has(name) || ours.has(name) ? statement : "",
  );

  const assignment = /(?<=[;{])([\w$]+)=Module\["\1"\]=wasmExports\["[^;}]*;?/g;
  const { code: rest } = await transform(edit(body, assignment, ""), { format: "esm", treeShaking: true });
  const used = wordsIn(rest);
  body = body.replace(assignment, (statement, name) => (used.has(name) || ours.has(name) ? statement : ""));

  const { code } = await transform(body, { format: "esm", treeShaking: true });
  return `export default async function (moduleArg) {\n${code}\nreturn moduleRtn;\n}`;
}

export const trimPyodide = {
  name: "trim-pyodide",
  setup({ onLoad }) {
    onLoad({ filter: /pyodide\.asm\.mjs$/ }, async ({ path }) => ({
      contents: await trimmed(readFileSync(path, "utf8"), readFileSync(path.replace(/mjs$/, "wasm"))),
    }));
  },
};
