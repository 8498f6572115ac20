// Usage: node esbuild.mjs FOLDER OPTIONS_AS_JSON

import { writeFileSync } from "node:fs";
import { build } from "esbuild";

const [folder, options] = process.argv.slice(2);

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
    ...JSON.parse(options),
  });
  writeFileSync(`${folder}/meta.json`, JSON.stringify(metafile));
} catch (error) {
  if (!error.errors) throw error;
  process.exit(1); // esbuild has said why.
}
