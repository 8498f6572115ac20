import { Editor } from "../cells/editor";
import { GridBoard } from "../grid/board";
import type { FormProps } from "./answer";

/** The learner puts finished runs right on the grid. The steps taken are the answer. */
export function RecoveryForm({ exercise: { title, question }, answer, onChange }: FormProps<"clear">) {
  const { source, scenario, dag, allow } = question;
  return (
    <>
      <Editor language="python" label={`${title}: the DAG`} code={source.trimEnd()} />
      <GridBoard source={source} scenario={scenario} first={dag} actions={allow} steps={answer} onSteps={onChange} />
    </>
  );
}
