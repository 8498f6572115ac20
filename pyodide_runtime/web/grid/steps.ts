import type { Step } from "../protocol";

/** A step that the grid can take, in plain words. */
export function describeStep(step: Step): string {
  const where = "run" in step && step.run ? `in ${step.run}` : "in every run";
  if ("clear" in step) return `Clear ${step.clear.join(", ")}${step.downstream ? " with downstream" : ""} ${where}`;
  if ("mark" in step) {
    const marks = Object.entries(step.mark).map(([taskId, state]) => `${taskId} as ${state}`);
    return `Mark ${marks.join(", ")} ${where}`;
  }
  if ("backfill" in step) return `Backfill ${step.backfill.join(" to ")}, ${REPROCESS[step.reprocess ?? "none"]}`;
  if ("deploy" in step) return "Deploy the edited code";
  return JSON.stringify(step);
}

export const REPROCESS = {
  none: "missing runs only",
  failed: "missing and failed runs",
  completed: "all runs",
};
