// How a sitting went, topic by topic, with the way back to each question and on to its lesson.

import { counted } from "../cells/table";
import { Prose } from "../diagrams/state";
import type { Exercise } from "../grading";
import { siteRoot } from "../site";
import { useResponse } from "../use-response";
import { LessonLink, Pending } from "./asking";
import type { Sitting } from "./protocol";

export const MARKS = {
  right: { icon: "✓", label: "right" },
  wrong: { icon: "✗", label: "missed" },
  unanswered: { icon: "○", label: "not answered" },
};
const STATUSES = { sound: "Sound", shaky: "Shaky", weak: "Weak spot" };

interface Props {
  record: Sitting;
  exercises: Record<string, Exercise>;
  onLook(place: number): void;
}

export function ReportView({ record: { questions, startedAt, finishedAt, deadline }, exercises, onLook }: Props) {
  const response = useResponse("sitting_report", { questions });
  const report = response.result;
  if (!report || report.error) return <Pending response={response} />;
  const minutes = Math.max(1, Math.round(((finishedAt ?? startedAt) - startedAt) / 60_000));
  return (
    <div data-report>
      <div class="ds-card ds-lead" role="status">
        <p>
          {finishedAt === deadline && "Time is up. "}
          <strong>
            {report.right} of {report.asked} right
          </strong>
          {deadline !== null && `, in ${counted(minutes, "minute")}`}.{" "}
          {report.right < report.asked && (
            <>
              Work down from the top. The ideas that you got wrong are in{" "}
              <a href={new URL("interview/review/", siteRoot).href}>your review</a>.
            </>
          )}
        </p>
      </div>
      {report.topics.map(({ topic, right, standing, questions: asked }) => (
        <section key={topic} class="ds-topic" data-topic={topic}>
          <h2>
            {topic}{" "}
            <span class="ds-pill" data-mark={standing}>
              {STATUSES[standing]} · {right} of {asked.length}
            </span>
          </h2>
          {asked.map(({ index, result, idea }) => {
            const { exercise } = questions[index] ?? {};
            return (
              <div key={index} class="ds-practice-row">
                <span class="ds-pill" data-mark={result} role="img" aria-label={MARKS[result].label}>
                  {MARKS[result].icon}
                </span>
                <div>
                  <strong>{idea?.title ?? exercises[exercise ?? ""]?.title}</strong>
                  {result !== "right" && (
                    <p>
                      <Prose text={idea?.truth ?? ""} /> Read <LessonLink idea={idea} exercise={exercise} />.
                    </p>
                  )}
                </div>
                <button type="button" class="ds-button ds-quiet" onClick={() => onLook(index)}>
                  Question {index + 1}
                </button>
              </div>
            );
          })}
        </section>
      ))}
    </div>
  );
}
