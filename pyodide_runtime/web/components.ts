import type { ComponentType } from "preact";

/** What each `data-component` loads. A page fetches only those that it uses. */
// biome-ignore lint/suspicious/noExplicitAny: props arrive as JSON from the build, and each component types its own.
export const components: Record<string, () => Promise<{ default: ComponentType<any> }>> = {
  // One line each, by name.
};
