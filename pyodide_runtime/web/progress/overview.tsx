import { type Lesson, lessons, lessonUrl } from "../site";
import { store, useStore } from "../storage";
import Continue from "./continue";
import { countSolved, isDone, STATUSES, statusOf } from "./status";

/** The title of each exercise, by its id. */
type Titles = Record<string, string>;

export default function Overview({ titles }: { titles: Titles }) {
  useStore();
  const exercises = [...new Set(lessons.flatMap((lesson) => lesson.exercises))];
  const solved = countSolved(exercises);
  return (
    <>
      <div class="ds-card ds-lead">
        <p>
          <strong>{solved}</strong> of {exercises.length} exercises solved,{" "}
          <strong>{lessons.filter(isDone).length}</strong> of {lessons.length} lessons done
        </p>
        <progress value={solved} max={exercises.length || 1} aria-label="Exercises solved" />
        <Continue />
      </div>
      {[...new Set(lessons.map(({ part }) => part))].map((part) => (
        <section key={part} class="ds-group">
          <h2>{part}</h2>
          {lessons.map((lesson) => lesson.part === part && <Row key={lesson.id} lesson={lesson} titles={titles} />)}
        </section>
      ))}
      <p class="ds-legend ds-muted">
        {Object.entries(STATUSES).map(([status, { icon, label }]) => (
          <span key={status}>
            <span class="ds-status-icon" data-status={status} aria-hidden="true">
              {icon}
            </span>
            {label}
          </span>
        ))}
      </p>
    </>
  );
}

function Row({ lesson, titles }: { lesson: Lesson; titles: Titles }) {
  return (
    <div class="ds-row ds-lesson-row">
      <a href={lessonUrl(lesson)}>{lesson.title}</a>
      <span class="ds-status-icons">
        {lesson.exercises.map((id) => {
          const status = statusOf(store.get("exercises", id));
          const label = `${titles[id]}: ${STATUSES[status].label}`;
          const url = lessonUrl(lesson, `exercise-${id}`);
          return (
            <a key={id} class="ds-status-icon" data-status={status} href={url} title={label} aria-label={label}>
              {STATUSES[status].icon}
            </a>
          );
        })}
      </span>
    </div>
  );
}
