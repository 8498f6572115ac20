import { h, render } from "preact";
import { components } from "./components";
import { status } from "./runtime/client";

/** The longest that a component out of sight waits for Python to start. */
const MAX_WAIT_MS = 2000;
/** Long enough for a run that was waiting for Python to show its result. */
const SETTLE_MS = 300;
/** In screens, from the top of the one on show. */
const REACH = 1.5;

const mounted = new Set<HTMLElement>();

/** Brings each `data-component` under `root` to life, and lets go of those that have left the page. */
export function mountComponents(root: ParentNode): void {
  for (const element of mounted) {
    if (element.isConnected) continue;
    render(null, element);
    mounted.delete(element);
  }
  if (status.value === "loading") void mountAroundPython(root);
  else mountWithin(root);
}

/** The same, but components that are out of the page for now keep their state. */
export function mountWithin(root: ParentNode, wanted: (element: HTMLElement) => boolean = () => true): void {
  const elements = [...root.querySelectorAll<HTMLElement>("[data-component]")].filter(
    (element) => !mounted.has(element) && wanted(element),
  );
  if (elements.length > 0) holdTarget();
  for (const element of elements) void mount(element);
}

/** What a link led to stays where it is, although the blocks above it are about to change their size. */
function holdTarget(): void {
  const target = document.querySelector(":target");
  const top = target?.getBoundingClientRect().top ?? -1;
  if (!target || top < 0 || top > innerHeight) return;
  requestAnimationFrame(() => scrollBy(0, target.getBoundingClientRect().top - top));
}

/**
 * Starting Python takes all the processor that a laptop has, so only cells and what the reader has reached come before
 * it. A scroll is heard before it is painted, so nothing is seen to change its size.
 */
async function mountAroundPython(root: ParentNode): Promise<void> {
  const waiting = new AbortController();
  const mountReached = () =>
    mountWithin(root, (each) => "cell" in each.dataset || each.getBoundingClientRect().top < innerHeight * REACH);
  mountReached();
  addEventListener("scroll", mountReached, { signal: waiting.signal });
  await new Promise((resolve) => {
    const unsubscribe = status.subscribe((now) => now !== "loading" && setTimeout(resolve, SETTLE_MS));
    waiting.signal.addEventListener("abort", unsubscribe);
    setTimeout(resolve, MAX_WAIT_MS);
  });
  waiting.abort();
  mountWithin(root);
}

async function mount(element: HTMLElement): Promise<void> {
  const { component = "", props = "{}" } = element.dataset;
  const load = components[component];
  if (!load) throw new Error(`components.ts has no component named "${component}".`);
  const module = await load();
  if (mounted.has(element) || !element.isConnected) return;
  mounted.add(element);
  element.replaceChildren();
  render(h(module.default, JSON.parse(props)), element);
}
