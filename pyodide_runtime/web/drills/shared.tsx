// What the four practice pages share: waiting for Python, and keeping the reader's place.

import { useEffect, useRef, useState } from "preact/hooks";
import { Waiting } from "../cells/output";
import { Prose } from "../diagrams/state";
import type { Idea } from "../protocol";
import { lessons, lessonUrl, lessonWith } from "../site";
import type { Job } from "../use-request";
import "../diagrams/picture.css";
import "./drills.css";

export const newSeed = () => Math.floor(Math.random() * 1e9);

/** Stands in the place of a response that has not come, or that is an error. */
export function Pending({ response: { result, retry } }: { response: Job }) {
  return result?.error ? (
    <p class="ds-notice" role="alert">
      <Prose text={result.error.message} />{" "}
      <button type="button" class="ds-button" onClick={retry}>
        Try again
      </button>
    </p>
  ) : (
    <p class="ds-card ds-lead">
      <Waiting />
    </p>
  );
}

/** A button that brings on another question is gone with the old one, so `focusTop` takes the reader to the top. */
export function useFocusTop() {
  const top = useRef<HTMLDivElement>(null);
  function focusTop() {
    top.current?.focus({ preventScroll: true });
    if ((top.current?.getBoundingClientRect().top ?? 0) < 0) top.current?.scrollIntoView();
  }
  return { top, focusTop };
}

/** The time, brought up to date every so many seconds. */
export function useNow(seconds: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), seconds * 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return now;
}

/** The lesson that teaches an idea, or that holds an exercise. */
export function LessonLink({ idea, exercise = "" }: { idea?: Idea | null; exercise?: string | undefined }) {
  const lesson = idea ? lessons.find(({ id }) => id.endsWith(`/${idea.lesson}`)) : lessonWith(exercise);
  return lesson ? <a href={lessonUrl(lesson)}>{lesson.title}</a> : null;
}
