import type { ComponentType } from "preact";

/** What each `data-component` loads. All are in one script, and a page runs the code of only those that it uses. */
// biome-ignore lint/suspicious/noExplicitAny: props arrive as JSON from the build, and each component types its own.
export const components: Record<string, () => Promise<{ default: ComponentType<any> }>> = {
  cell: () => import("./cells/cell"),
  assessment: () => import("./drills/assessment"),
  drills: () => import("./drills/drills"),
  "drill-review": () => import("./drills/review"),
  exercise: () => import("./exercises/exercise"),
  figure: () => import("./diagrams/figure"),
  grid: () => import("./grid/grid"),
  playground: () => import("./playground/playground"),
  races: () => import("./diagrams/races"),
  rules: () => import("./rules/explorer"),
  timeline: () => import("./timeline/timeline"),
  "offline-save": () => import("./offline/save"),
  "offline-self-test": () => import("./self-test/self-test"),
  "offline-zip": () => import("./offline/zip-link"),
  "progress-code": () => import("./workshops/result-code"),
  "progress-continue": () => import("./progress/continue"),
  "progress-instructor": () => import("./progress/instructor"),
  "progress-overview": () => import("./progress/overview"),
  "progress-tally": () => import("./workshops/tally"),
  "progress-transfer": () => import("./progress/transfer"),
  "sheet-part": () => import("./workshops/sheet"),
};
