// Progress outside the lesson's own text: ticks in the navigation, and the place last read.

import "./progress.css";
import { labelsOf, navigationLinks } from "../material";
import { isPresenting, lessonAt } from "../site";
import { store } from "../storage";
import { countSolved, isDone } from "./status";

export function drawTicks(): void {
  for (const link of navigationLinks()) {
    const lesson = link.hash ? undefined : lessonAt(link);
    if (!lesson) continue;
    const [solved, total, done] = [countSolved(lesson.exercises), lesson.exercises.length, isDone(lesson)];
    for (const holder of labelsOf(link)) {
      holder.querySelector(".ds-tick")?.remove();
      if (!solved && !done) continue;
      const tick = holder.appendChild(document.createElement("span"));
      tick.className = done ? "ds-tick ds-done" : "ds-tick";
      tick.textContent = done ? "✓" : `${solved}/${total}`;
      tick.setAttribute("role", "img");
      tick.setAttribute("aria-label", done ? "done" : `${solved} of ${total} solved`);
    }
  }
}

/** Notes the lesson that is open, and the last of its headings above the middle of the window. */
export function notePlace(): void {
  const lesson = lessonAt();
  if (!lesson || isPresenting()) return;
  const headings = [...document.querySelectorAll("article h2[id]")];
  const heading = headings.findLast((each) => each.getBoundingClientRect().top < innerHeight / 2);
  store.set("places", lesson.id, heading?.id ?? "");
}

let scrollTimer: ReturnType<typeof setTimeout>;
addEventListener("scroll", () => {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(notePlace, 200);
});
