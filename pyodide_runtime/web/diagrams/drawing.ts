// Has Mermaid draw a DAG. It needs no page, so the build draws the graphs that a page is known to show.

export type Direction = "LR" | "TB";
export interface Drawing {
  svg: string;
  width: number;
  height: number;
}

export const DIRECTIONS: Direction[] = ["LR", "TB"];

// As wide as the longest state with its icon.
const STATE_SLOT = "upstream_failed00";
const CONFIG = {
  // The engine's limit on tasks bounds these.
  maxEdges: Number.MAX_SAFE_INTEGER,
  maxTextSize: Number.MAX_SAFE_INTEGER,
  theme: "base",
  themeVariables: { fontSize: "14px" },
  flowchart: { padding: 9, minNodeWidth: 60, nodeSpacing: 22, rankSpacing: 34, diagramPadding: 14 },
} as const;

export async function draw(text: string, direction: Direction): Promise<Drawing> {
  const { default: mermaid } = await import("mermaid");
  const padded = text.replace("flowchart LR", `flowchart ${direction}`).replace(/" }$/gm, `<br/>${STATE_SLOT}" }`);
  const { svg, width, height } = await mermaid.render("dag", padded, { config: CONFIG });
  return { svg, width, height };
}
