// Usage: node esbuild.mjs FOLDER OPTIONS_AS_JSON

import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { trimPyodide } from "./trim_pyodide.mjs";

const [folder, json] = process.argv.slice(2);
// Besides esbuild's own options, `apart` gives the address of each package that has a bundle of its own.
const { apart = {}, ...options } = JSON.parse(json);

const leaveApart = {
  name: "leave-apart",
  setup({ onResolve }) {
    for (const [name, path] of Object.entries(apart)) {
      onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path, external: true }));
    }
  },
};

try {
  const { metafile } = await build({
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    metafile: true,
    logLevel: "error",
    entryNames: "[name]-[hash]",
    chunkNames: "chunk-[hash]",
    outdir: `${folder}/out`,
    plugins: [trimPyodide, leaveApart],
    ...options,
  });
  writeFileSync(`${folder}/meta.json`, JSON.stringify(metafile));
} catch (error) {
  if (!error.errors) throw error;
  process.exit(1); // esbuild has said why.
}
