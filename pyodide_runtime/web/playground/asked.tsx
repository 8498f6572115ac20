import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ProblemView, Waiting } from "../cells/output";
import type { Operations, Result } from "../protocol";
import { request } from "../runtime/client";

interface Props<Op extends keyof Operations> {
  op: Op;
  question: Operations[Op]["request"];
  children(answer: Operations[Op]["response"]): ComponentChildren;
}

/** Asks Python whenever the question changes. The last answer stays, dimmed, until the next has come. */
export function Asked<Op extends keyof Operations>({ op, question, children }: Props<Op>) {
  const key = JSON.stringify(question);
  const [answered, setAnswered] = useState<{ key: string; result: Result<Operations[Op]["response"]> }>();
  useEffect(() => {
    let wanted = true;
    request(op, question).then((result) => wanted && setAnswered({ key, result }));
    return () => {
      wanted = false;
    };
  }, [key]);

  if (!answered) return <Waiting />;
  const { result } = answered;
  return (
    <div class="playground-asked" aria-busy={answered.key !== key}>
      {result.error ? <ProblemView problem={result.error} /> : children(result as Operations[Op]["response"])}
    </div>
  );
}
