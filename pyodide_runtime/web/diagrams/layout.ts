// Has Mermaid lay a DAG out, then takes its drawing apart so that states can be painted without a new layout.

export interface Point {
  x: number;
  y: number;
}
export interface NodeLayout extends Point {
  /** Mermaid's markup for the outline, around the origin. */
  shape: string;
  lines: (Point & { text: string })[];
  /** Where the line that shows the state goes. */
  slot: Point;
}
export interface Layout {
  width: number;
  height: number;
  groups: string;
  edges: { from: string; to: string; markup: string }[];
  edgeLabels: string;
  nodes: Map<string, NodeLayout>;
}

/** Text smaller than this share of its size is hard to read, so a wider graph scrolls instead. */
export const READABLE_SCALE = 0.72;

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

async function layOut(text: string, direction: "LR" | "TB"): Promise<Layout> {
  const { default: mermaid } = await import("mermaid");
  const padded = text.replace("flowchart LR", `flowchart ${direction}`).replace(/" }$/gm, `<br/>${STATE_SLOT}" }`);
  const { svg, width, height } = await mermaid.render("dag", padded, { config: CONFIG });
  const drawing = new DOMParser().parseFromString(svg, "text/html");
  const all = (selector: string) => [...drawing.querySelectorAll<SVGGElement>(selector)];
  return {
    width,
    height,
    groups: drawing.querySelector(".clusters")?.innerHTML ?? "",
    edgeLabels: drawing.querySelector(".edgeLabels")?.innerHTML ?? "",
    edges: all(".edge").map((edge) => {
      const [, from = "", to = ""] = edge.dataset.ast?.match(/^e:(\w+)>(\w+)/) ?? [];
      return { from, to, markup: edge.innerHTML };
    }),
    nodes: new Map(all(".node").map((node) => [node.dataset.id ?? "", readNode(node)])),
  };
}

function readNode(node: SVGGElement): NodeLayout {
  const [x = 0, y = 0] = (node.getAttribute("transform")?.match(/-?[\d.]+/g) ?? []).map(Number);
  const lines = [...node.querySelectorAll("tspan")].map((line) => ({
    x: Number(line.getAttribute("x")),
    y: Number(line.getAttribute("y")),
    text: line.textContent,
  }));
  node.querySelector("text")?.remove();
  return { x, y, shape: node.innerHTML, slot: lines.pop() ?? { x: 0, y: 0 }, lines };
}

const MAX_CACHED = 8;
const recent = new Map<string, Layout>();

/** A large graph takes a while, and is asked for again at each change of width or pane. */
async function layOutOnce(text: string, direction: "LR" | "TB"): Promise<Layout> {
  const layout = recent.get(direction + text) ?? (await layOut(text, direction));
  recent.set(direction + text, layout);
  for (const oldest of [...recent.keys()].slice(0, -MAX_CACHED)) recent.delete(oldest);
  return layout;
}

/** Fetches Mermaid and runs it once, while Python is still working out what to draw. */
export function prepareLayout(): void {
  layOutOnce("flowchart LR\n  a --> b", "LR").catch(() => {});
}

/** Left to right where that fits in `width` pixels, otherwise in whichever direction is narrower. */
export async function layOutWithin(text: string, width: number): Promise<Layout> {
  const across = await layOutOnce(text, "LR");
  if (across.width * 0.8 <= width) return across;
  const down = await layOutOnce(text, "TB");
  return down.width < across.width ? down : across;
}
