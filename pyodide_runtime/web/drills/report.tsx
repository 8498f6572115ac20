// How an assessment went, topic by topic, with the way back to each question and on to its lesson.

import { counted } from "../cells/table";
import { Prose } from "../diagrams/state";
import type { Exercise } from "../protocol";
import { isPresenting, siteRoot } from "../site";
import type { Assessment } from "../storage/records";
import { useRequest } from "../use-request";
import { LessonLink, Pending } from "./shared";

export const RESULTS = {
  right: { icon: "✓", label: "right" },
  wrong: { icon: "✗", label: "missed" },
  unanswered: { icon: "○", label: "not answered" },
};
const RATINGS = { strong: "Strong", mixed: "Mixed", weak: "Weak" };

interface Props {
  record: Assessment;
  exercises: Record<string, Exercise>;
  onOpen(place: number): void;
}

export function ReportView({ record: { questions, startedAt, finishedAt, deadline }, exercises, onOpen }: Props) {
  const response = useRequest("assessment_report", { questions });
  const report = response.result;
  if (!report || report.error) return <Pending response={response} />;
  const endedAt = Math.min(finishedAt ?? startedAt, deadline ?? Infinity);
  const minutes = Math.max(1, Math.round((endedAt - startedAt) / 60_000));
  const addedToReview = !isPresenting() && questions.some(({ drill, result }) => drill && result === "wrong");
  return (
    <div data-report>
      <div class="ds-card ds-lead" role="status">
        <p>
          {endedAt === deadline && "Time is up. "}
          <strong>
            {report.right} of {report.asked} right
          </strong>
          {deadline !== null && `, in ${counted(minutes, "minute")}`}.{" "}
          {report.right < report.asked && "Your weakest topic comes first. "}
          {addedToReview && (
            <>
              The ideas of the drills that you got wrong were added to{" "}
              <a href={new URL("interview/review/", siteRoot).href}>your review</a>.
            </>
          )}
        </p>
      </div>
      {report.topics.map(({ topic, right, rating, questions: asked }) => (
        <section key={topic} class="ds-group" data-topic={topic}>
          <h2>
            {topic}{" "}
            <span class="ds-pill" data-mark={rating}>
              {RATINGS[rating]} · {right} of {asked.length}
            </span>
          </h2>
          {asked.map(({ index, result, idea }) => {
            const { exercise } = questions[index] ?? {};
            return (
              <div key={index} class="ds-row ds-practice-row">
                <span class="ds-pill" data-mark={result} role="img" aria-label={RESULTS[result].label}>
                  {RESULTS[result].icon}
                </span>
                <div>
                  <strong>{idea?.title ?? exercises[exercise ?? ""]?.title}</strong>
                  {result !== "right" && (
                    <p>
                      <Prose text={idea?.truth ?? ""} /> Read <LessonLink idea={idea} exercise={exercise} />.
                    </p>
                  )}
                </div>
                <button type="button" class="ds-button ds-quiet" onClick={() => onOpen(index)}>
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
