import type { Scenario, Step } from "../protocol";

export const withSteps = (scenario: Scenario, steps: Step[]): Scenario => ({
  ...scenario,
  steps: [...(scenario.steps ?? []), ...steps],
});

/** A step that the grid can take, in plain words. */
export function describeStep(step: Step): string {
  const where = `in ${step.run || "every run"}${step.dag ? ` of ${step.dag}` : ""}`;
  if (step.paused !== undefined) {
    return `${step.paused ? "Pause" : "Unpause"} ${step.dag ?? "the DAG"}${step.together ? " from the start" : ""}`;
  }
  if (step.clear) return `Clear ${step.clear.join(", ")}${step.downstream ? " with downstream" : ""} ${where}`;
  if (step.mark) {
    const marks = Object.entries(step.mark).map(([taskId, state]) => `${taskId} as ${state}`);
    return `Mark ${marks.join(", ")} ${where}`;
  }
  if (step.backfill)
    return `Backfill ${step.dag ? `${step.dag}, ` : ""}${step.backfill.join(" to ")}, ${REPROCESS[step.reprocess ?? "none"]}`;
  if (step.deploy) return "Deploy the edited code";
  return JSON.stringify(step);
}

export const REPROCESS = {
  none: "missing runs only",
  failed: "missing and failed runs",
  completed: "all runs",
};
