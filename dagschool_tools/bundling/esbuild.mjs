// Usage: node esbuild.mjs FOLDER OPTIONS_AS_JSON

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const [folder, options] = process.argv.slice(2);

// Pyodide lists its 8,000 symbols for compiled packages to link to. That is slow, and lessons load none.
const LISTING = "updateGOT(origExports);";
const withoutLinking = {
  name: "pyodide-without-linking",
  setup({ onLoad }) {
    onLoad({ filter: /pyodide\.asm\.mjs$/ }, ({ path }) => {
      const parts = readFileSync(path, "utf8").split(LISTING);
      return parts.length === 2 ? { contents: parts.join("") } : { errors: [{ text: `Expected one ${LISTING}` }] };
    });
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
    plugins: [withoutLinking],
    ...JSON.parse(options),
  });
  writeFileSync(`${folder}/meta.json`, JSON.stringify(metafile));
} catch (error) {
  if (!error.errors) throw error;
  process.exit(1); // esbuild has said why.
}
