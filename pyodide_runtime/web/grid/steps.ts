import type { Step } from "../protocol";

/** A step that the grid can take, in plain words. */
export function describeStep(step: Step): string {
  const where = step.run && step.run ? `in ${step.run}` : "in every run";
  if (step.clear) return `Clear ${step.clear.join(", ")}${step.downstream ? " with downstream" : ""} ${where}`;
  if (step.mark) {
    const marks = Object.entries(step.mark).map(([taskId, state]) => `${taskId} as ${state}`);
    return `Mark ${marks.join(", ")} ${where}`;
  }
  if (step.backfill) return `Backfill ${step.backfill.join(" to ")}, ${REPROCESS[step.reprocess ?? "none"]}`;
  if (step.deploy) return "Deploy the edited code";
  return JSON.stringify(step);
}

export const REPROCESS = {
  none: "missing runs only",
  failed: "missing and failed runs",
  completed: "all runs",
};
