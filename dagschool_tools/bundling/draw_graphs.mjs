// Reads a JSON list of graphs on each line, and writes their drawings, by direction and text.

import { createInterface } from "node:readline";
import { DIRECTIONS, draw } from "../../pyodide_runtime/web/diagrams/drawing";

for await (const line of createInterface({ input: process.stdin })) {
  const drawings = {};
  for (const text of JSON.parse(line)) {
    for (const direction of DIRECTIONS) drawings[direction + text] = await draw(text, direction);
  }
  console.log(JSON.stringify(drawings));
}
