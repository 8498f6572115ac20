import { h, render } from "preact";
import { components } from "./components";
import { status } from "./runtime/client";

/** The longest that a component out of sight waits for Python to start. */
const MAX_WAIT_MS = 2000;
/** Long enough for a run that was waiting for Python to show its result. */
const SETTLE_MS = 300;

const mounted = new Set<HTMLElement>();
const nearby = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) if (isIntersecting) void mount(target as HTMLElement);
  },
  { rootMargin: "50%" },
);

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
export function mountWithin(root: ParentNode): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-component]")) void mount(element);
}

/** Starting Python takes all the processor that a laptop has, so only cells and what is in sight come before it. */
async function mountAroundPython(root: ParentNode): Promise<void> {
  for (const element of root.querySelectorAll<HTMLElement>("[data-component]")) {
    if (element.dataset.cell) void mount(element);
    else nearby.observe(element);
  }
  let unsubscribe = () => {};
  await new Promise((resolve) => {
    unsubscribe = status.subscribe((now) => now !== "loading" && setTimeout(resolve, SETTLE_MS));
    setTimeout(resolve, MAX_WAIT_MS);
  });
  unsubscribe();
  nearby.disconnect();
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
