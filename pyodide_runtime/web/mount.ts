import { h, render } from "preact";
import { components } from "./components";

const mounted = new Set<HTMLElement>();

/** Brings each `data-component` under `root` to life, and lets go of those that have left the page. */
export function mountComponents(root: ParentNode): void {
  for (const element of mounted) {
    if (element.isConnected) continue;
    render(null, element);
    mounted.delete(element);
  }
  mountWithin(root);
}

/** The same, but components that are out of the page for now keep their state. */
export function mountWithin(root: ParentNode): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-component]")) void mount(element);
}

async function mount(element: HTMLElement): Promise<void> {
  const { component = "", props = "{}" } = element.dataset;
  const load = components[component];
  if (!load) throw new Error(`components.ts has no component named "${component}".`);
  const module = await load().catch(() => null);
  if (mounted.has(element) || !element.isConnected) return;
  mounted.add(element);
  if (!module) {
    element.insertAdjacentHTML(
      "beforeend",
      '<p class="ds-notice" role="alert">This part of the page did not download. Check your connection and reload.</p>',
    );
    return;
  }
  element.replaceChildren();
  render(h(module.default, JSON.parse(props)), element);
}
