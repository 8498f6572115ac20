import type { ComponentChildren } from "preact";
import { ProblemView, Waiting } from "../cells/output";
import type { Operations } from "../protocol";
import { useRequest } from "../use-request";

interface Props<Op extends keyof Operations> {
  op: Op;
  question: Operations[Op]["request"];
  children(answer: Operations[Op]["response"]): ComponentChildren;
}

/** Asks Python whenever the question changes. The last answer stays, dimmed, until the next has come. */
export function PythonResponse<Op extends keyof Operations>({ op, question, children }: Props<Op>) {
  const { result, last } = useRequest(op, question);
  if (!last) return <Waiting />;
  return (
    <div class="playground-response" aria-busy={!result}>
      {last.error ? <ProblemView problem={last.error} /> : children(last as Operations[Op]["response"])}
    </div>
  );
}
