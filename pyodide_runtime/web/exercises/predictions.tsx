// The forms for predicting states, predicting dates and choosing an answer.

import { Editor } from "../cells/editor";
import { Graph } from "../diagrams/graph";
import { StateMarker } from "../diagrams/marker";
import { Prose, StateBadge } from "../diagrams/state";
import type { TaskState } from "../protocol";
import { useId } from "../use-id";
import type { FormProps } from "./form";
import { Html } from "./html";

export function StatesForm({ exercise: { title, question }, answer, onChange }: FormProps<"states">) {
  const group = useId();
  const mayHaveNoState = question.states.includes("none");

  function mark(taskId: string, state: TaskState) {
    const tasks = { ...answer.tasks, [taskId]: state };
    if (state === "none" && !mayHaveNoState) delete tasks[taskId];
    onChange({ ...answer, tasks });
  }

  return (
    <>
      <div class="ds-code-and-graph">
        <Editor language="python" label={`${title}: the DAG`} code={question.source.trimEnd()} />
        <StateMarker
          dag={question.dag}
          states={answer.tasks}
          choices={question.states.filter((state) => state !== "none")}
          onChange={mark}
        />
      </div>
      {mayHaveNoState && <p class="ds-aside">Leave a task unmarked if it is left with no state.</p>}
      <fieldset class="ds-fields ds-inline">
        <legend>The DAG run's state</legend>
        {question.run_states.map((state) => (
          <label key={state} class="ds-check">
            <input
              type="radio"
              name={group}
              value={state}
              checked={answer.run_state === state}
              onChange={() => onChange({ ...answer, run_state: state })}
            />
            <StateBadge state={state} />
          </label>
        ))}
      </fieldset>
    </>
  );
}

export function DatesForm({ exercise: { title, question }, answer, onChange, onSubmit, verdict }: FormProps<"dates">) {
  return (
    <>
      <Editor language="python" label={`${title}: the DAG`} code={question.source.trimEnd()} />
      <div class="ds-fields">
        {question.blanks.map(({ key, label, example }) => (
          <label key={key} class="ds-blank">
            <span>
              <Prose text={label} />
            </span>
            <input
              class="ds-field"
              name={key}
              placeholder={example}
              value={answer[key] ?? ""}
              onInput={(event) => onChange({ ...answer, [key]: event.currentTarget.value })}
              onKeyDown={(event) => event.key === "Enter" && !event.isComposing && onSubmit()}
              aria-invalid={verdict?.marks?.some((mark) => mark.key === key && !mark.right)}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
            />
          </label>
        ))}
      </div>
    </>
  );
}

export function ChoiceForm({ exercise: { title, question }, answer, onChange, verdict }: FormProps<"choice">) {
  const group = useId();
  const toggled = (key: string) => (answer.includes(key) ? answer.filter((each) => each !== key) : [...answer, key]);
  const choices = (
    <fieldset class="ds-fields">
      <legend>{question.several ? "Choose all that apply" : "Choose one"}</legend>
      {question.choices.map(({ key, text }) => {
        const feedback = verdict?.feedback?.find((each) => each.key === key);
        return (
          <div key={key} class="ds-choice" data-right={feedback && String(feedback.right)}>
            <label class="ds-check">
              <input
                type={question.several ? "checkbox" : "radio"}
                name={group}
                value={key}
                checked={answer.includes(key)}
                onChange={() => onChange(question.several ? toggled(key) : [key])}
              />
              <Html html={text} inline />
            </label>
            {feedback && (
              <p>
                <strong role="img" aria-label={feedback.right ? "True:" : "False:"}>
                  {feedback.right ? "✓" : "✗"}
                </strong>{" "}
                <Prose text={feedback.text} />
              </p>
            )}
          </div>
        );
      })}
    </fieldset>
  );
  const { source, dag } = question;
  if (!source) return choices;
  const code = <Editor language="python" label={`${title}: the DAG`} code={source.trimEnd()} />;

  function pick(taskId: string) {
    const named = question.choices.find(({ text }) => text === `<code>${taskId}</code>`);
    if (named) onChange([named.key]);
  }
  return (
    <>
      {dag ? (
        <div class="ds-code-and-graph">
          {code}
          <div class="picture" data-diagram={dag.dag_id}>
            <Graph dag={dag} stateOf={() => "none"} onSelect={pick} />
          </div>
        </div>
      ) : (
        code
      )}
      {choices}
    </>
  );
}
