import { useEffect } from "preact/hooks";
import { Editor } from "../cells/editor";
import { GridBoard } from "../grid/board";
import { withSteps } from "../grid/steps";
import { setNamedDag } from "../named-dags";
import type { FormProps } from "./form";

/** The learner puts finished runs right on the grid. The steps taken are the answer. */
export function RecoveryForm({ exercise: { id, title, question }, answer, onChange }: FormProps<"clear">) {
  const { source, scenario, dag, allow } = question;
  useEffect(() => setNamedDag(id, { source, scenario: withSteps(scenario, answer) }), [answer]);
  return (
    <>
      <Editor language="python" label={`${title}: the DAG`} code={source.trimEnd()} />
      <GridBoard source={source} scenario={scenario} first={dag} actions={allow} steps={answer} onSteps={onChange} />
    </>
  );
}
