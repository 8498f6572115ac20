// The `grid` block.
import { useEffect, useState } from "preact/hooks";
import { namedDag, setNamedDag } from "../named-dags";
import type { Step } from "../protocol";
import { type BoardProps, GridBoard } from "./board";
import { withSteps } from "./steps";

interface Props extends Pick<BoardProps, "source" | "scenario" | "first" | "actions"> {
  name: string | null;
  /** The cell whose edits can be deployed. */
  cell: string | null;
}

export default function Grid({ name, cell, ...board }: Props) {
  const [steps, setSteps] = useState<Step[]>([]);
  useEffect(() => {
    if (name) setNamedDag(name, { source: board.source, scenario: withSteps(board.scenario, steps) });
  }, [steps]);
  return <GridBoard {...board} steps={steps} onSteps={setSteps} edited={() => namedDag(cell ?? "")?.source} />;
}
