// Takes a DAG's drawing apart, so that states can be painted without a new layout.

import { DIRECTIONS, type Direction, type Drawing, draw } from "./drawing";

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

function parseDrawing({ svg, width, height }: Drawing): Layout {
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

const MAX_CACHED = 24;
const recent = new Map<string, Layout>();

const built = new WeakMap<HTMLElement, Record<string, Drawing>>();

function drawnByTheBuild(key: string): Drawing | undefined {
  const holder = document.querySelector<HTMLElement>("[data-drawings]");
  if (holder && !built.has(holder)) built.set(holder, JSON.parse(holder.dataset.drawings as string));
  return holder ? built.get(holder)?.[key] : undefined;
}

/** A large graph takes a while, and is asked for again at each change of width or pane. */
function remember(key: string, drawing: Drawing): Layout {
  const layout = parseDrawing(drawing);
  recent.set(key, layout);
  for (const oldest of [...recent.keys()].slice(0, -MAX_CACHED)) recent.delete(oldest);
  return layout;
}

function known(text: string, direction: Direction): Layout | undefined {
  const key = direction + text;
  const drawing = recent.has(key) ? undefined : drawnByTheBuild(key);
  return drawing ? remember(key, drawing) : recent.get(key);
}

/** Fetches Mermaid and runs it once, so that the next graph that is new comes sooner. */
export function prepareLayout(): void {
  layOutWithin("flowchart LR\n  a --> b", Number.POSITIVE_INFINITY).catch(() => {});
}

/** Left to right where that fits in `width` pixels, otherwise in whichever direction is narrower. */
export function readyLayout(text: string, width: number): Layout | undefined {
  const across = known(text, "LR");
  if (!across || across.width * 0.8 <= width) return across;
  const down = known(text, "TB");
  return down && (down.width < across.width ? down : across);
}

/** The same, and Mermaid draws what is not at hand. */
export async function layOutWithin(text: string, width: number): Promise<Layout> {
  for (const direction of DIRECTIONS) {
    if (!readyLayout(text, width) && !known(text, direction)) remember(direction + text, await draw(text, direction));
  }
  return readyLayout(text, width) as Layout;
}
