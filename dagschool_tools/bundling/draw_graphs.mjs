// Reads a job as JSON on each line, and writes what Mermaid draws for it, or Mermaid's error.

import { createInterface } from "node:readline";
import mermaid from "mermaid";
import { DIRECTIONS, draw } from "../../pyodide_runtime/web/diagrams/drawing";

const FENCE = {
  theme: "base",
  themeVariables: { fontSize: "14px" },
  flowchart: { padding: 9, minNodeWidth: 40, nodeSpacing: 18, rankSpacing: 34 },
};

const jobs = {
  async graphs({ texts }) {
    const drawings = {};
    for (const text of texts) {
      for (const direction of DIRECTIONS) drawings[direction + text] = await draw(text, direction);
    }
    return drawings;
  },
  fence: ({ id, text, width }) => mermaid.render(id, text, { config: FENCE, availableWidth: width }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const job = JSON.parse(line);
  console.log(JSON.stringify(await jobs[job.kind](job).catch(({ message }) => ({ error: message }))));
}
