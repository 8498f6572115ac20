// The presenter view. It shows a fresh copy of the lesson, whose answers go to a store of their own. The reader's page
// is set aside untouched, verdicts and all, and comes back afterwards.

import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { mountComponents, mountWithin } from "../mount";
import { lessonAt, lessons, lessonUrl } from "../site";
import { presenterStore } from "../storage";
import { cutIntoSteps, findStep, type Step } from "./steps";
import "./presenter.css";

const QUERY = "present";
/** Where every key is typed. */
const TEXT_FIELDS = ".cm-editor, textarea, input:not([type=radio], [type=checkbox], [type=range])";
/** A list or a choice is not among these: it keeps the up and down arrows, and leaves the clicker its keys. */
const USES_ARROWS = `${TEXT_FIELDS}, [data-diagram], .ds-scroll`;
/** The share of the window that a page key scrolls by. */
const PAGE = 0.7;

let close: (() => void) | undefined;

/** Call it on each new page, before its components are mounted. The address says whether to present. */
export function presentIfAsked(): void {
  close?.();
  if (lessonAt() && new URLSearchParams(location.search).has(QUERY)) present(location.hash.slice(1));
}

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-present]"))) return;
  present("");
});

function present(startAt: string): void {
  const article = document.querySelector("article");
  if (!article || close) return;
  article.querySelector(".ds-presenter-return")?.remove();
  const own = [...article.children];
  const steps = cutIntoSteps(own.filter((block) => !block.matches(".ds-lesson-tools, .ds-lesson-foot")).map(freshCopy));
  const [slides, bar] = [document.createElement("div"), document.createElement("div")];
  slides.className = "ds-slides";
  slides.append(...steps.map(({ element }) => element));
  const title = Object.assign(document.createElement("h1"), { className: "ds-sr-only", textContent: steps[0]?.title });
  article.replaceChildren(title, slides, bar);
  document.documentElement.toggleAttribute("data-presenting", true);
  mountWithin(slides);

  close = () => {
    close = undefined;
    render(null, bar);
    document.documentElement.removeAttribute("data-presenting");
  };
  function leave(headingId: string) {
    const stepId = location.hash.slice(1);
    close?.();
    article?.replaceChildren(...own);
    mountComponents(document);
    history.replaceState(history.state, "", location.pathname);
    document.querySelector<HTMLElement>("[data-present]")?.focus();
    document.querySelector(`h2#${CSS.escape(headingId)}`)?.scrollIntoView();
    if (article && presenterStore.entries().length) offerReturn(article, () => present(stepId));
  }
  render(<Controls steps={steps} first={Math.max(0, findStep(steps, startAt))} slides={slides} onLeave={leave} />, bar);
}

/** Someone who leaves by accident sees the lesson without what they typed, and must be told where it is. */
function offerReturn(article: HTMLElement, onReturn: () => void): void {
  const holder = article.appendChild(document.createElement("div"));
  holder.className = "ds-presenter-return";
  render(
    <p class="ds-notice" role="status">
      What you entered is kept in the presenter view until you close this tab.{" "}
      <button type="button" class="ds-button" onClick={onReturn}>
        Go back to it
      </button>{" "}
      <button type="button" class="ds-button" onClick={() => holder.remove()}>
        Hide
      </button>
    </p>,
    holder,
  );
}

function clearAnswers(): void {
  if (!confirm("Erase all that was entered in the presenter view? Your own work stays.")) return;
  presenterStore.reset();
  location.reload(); // Verdicts and opened hints go too.
}

/** A block as the build wrote it, with nothing that the reader has entered or unfolded. */
function freshCopy(block: Element): Element {
  const holder = document.createElement("div");
  const copy = holder.appendChild(block.cloneNode(true) as Element);
  for (const component of holder.querySelectorAll("[data-component]")) component.replaceChildren();
  for (const fold of holder.querySelectorAll("details")) fold.open = false;
  return copy;
}

interface Props {
  steps: Step[];
  first: number;
  slides: HTMLElement;
  onLeave(headingId: string): void;
}

function Controls({ steps, first, slides, onLeave }: Props) {
  const [index, setIndex] = useState(first);
  const [notes, setNotes] = useState(false);
  const step = steps[index] as Step;
  const openers = steps.filter((each, at) => each.section !== steps[at - 1]?.section);
  const next = lessons[lessons.indexOf(lessonAt() as (typeof lessons)[0]) + 1];
  const move = (by: number) => setIndex((at) => Math.max(0, Math.min(steps.length - 1, at + by)));
  const leave = () => onLeave(openers[step.section]?.id ?? "");

  useLayoutEffect(() => {
    for (const [at, { element, section }] of steps.entries()) element.hidden = section !== step.section || at > index;
    history.replaceState(history.state, "", `?${QUERY}#${step.id}`);
    step.element.tabIndex = -1;
    if (!document.activeElement?.closest(".ds-presenter-bar")) step.element.focus({ preventScroll: true });
    return holdInView(slides, () => (openers.includes(step) ? scrollTo(0, 0) : step.element.scrollIntoView()));
  }, [index]);

  useLayoutEffect(() => void slides.toggleAttribute("data-notes", notes), [notes]);

  useLayoutEffect(() => {
    /** A clicker has two keys, so they scroll through a long step before they leave it. */
    function page(by: 1 | -1) {
      const { top, bottom } = step.element.getBoundingClientRect();
      const floor = slides.nextElementSibling?.firstElementChild?.getBoundingClientRect().top ?? innerHeight;
      const unseen = by > 0 ? bottom - floor : -top;
      const from = scrollY;
      if (unseen > 1) scrollBy(0, by * Math.min(unseen + 24, innerHeight * PAGE));
      if (scrollY === from) move(by);
    }
    function actionFor(key: string, target: Element): (() => void) | undefined {
      if (key === "Escape")
        return target.closest(`${USES_ARROWS}, .ds-slides input`)
          ? () => step.element.focus({ preventScroll: true })
          : leave;
      if (target.closest(TEXT_FIELDS)) return undefined;
      if (key === "n" || key === "N") return () => setNotes((shown) => !shown);
      if (key === "PageDown" || key === "PageUp") {
        return scrollsByItself(target) ? undefined : () => page(key === "PageDown" ? 1 : -1);
      }
      if (target.closest(USES_ARROWS)) return undefined;
      if (key === "ArrowRight" || key === "ArrowLeft") return () => move(key === "ArrowRight" ? 1 : -1);
      return key === " " && !target.closest("button, summary, select, input") ? () => page(1) : undefined;
    }
    function onKeyDown(event: KeyboardEvent) {
      event.stopPropagation(); // Material's shortcuts would open the search, or leave the lesson on a clicker's full stop.
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      const action = actionFor(event.key, event.target as Element);
      if (action) event.preventDefault();
      action?.();
    }
    /** A link within the lesson may point at a step that is not on show. */
    function onClick(event: MouseEvent) {
      const link = (event.target as Element).closest("a");
      const at = link?.pathname === location.pathname ? findStep(steps, link.hash.slice(1)) : -1;
      if (at < 0) return;
      event.preventDefault();
      event.stopPropagation();
      setIndex(at);
    }
    const listening = new AbortController();
    document.addEventListener("keydown", onKeyDown, listening);
    slides.addEventListener("click", onClick, listening);
    return () => listening.abort();
  }, [index]);

  return (
    <nav class="ds-toolbar ds-presenter-bar" aria-label="Presenter">
      <button type="button" class="ds-button" aria-disabled={!index} onClick={() => move(-1)}>
        Back
      </button>
      <button type="button" class="ds-button" aria-disabled={step === steps.at(-1)} onClick={() => move(1)}>
        Next
      </button>
      <select
        class="ds-field"
        aria-label="Section"
        value={step.section}
        onChange={({ currentTarget }) => setIndex(steps.findIndex((each) => `${each.section}` === currentTarget.value))}
      >
        {openers.map(({ section, title }) => (
          <option key={section} value={section}>
            {title}
          </option>
        ))}
      </select>
      <span role="status" class="ds-muted">
        Step {index + 1} of {steps.length}
      </span>
      <span class="ds-toolbar-end">
        {next && step === steps.at(-1) && (
          <a class="ds-button ds-quiet" href={`${lessonUrl(next)}?${QUERY}`}>
            Next lesson
          </a>
        )}
        <button type="button" class="ds-button ds-quiet" aria-pressed={notes} onClick={() => setNotes(!notes)}>
          Notes
        </button>
        <button type="button" class="ds-button ds-quiet" onClick={clearAnswers}>
          Clear answers
        </button>
        <button type="button" class="ds-button ds-quiet" onClick={leave}>
          Leave
        </button>
      </span>
    </nav>
  );
}

function scrollsByItself(target: Element): boolean {
  const box = target.closest(".ds-scroll, .graph-window[data-large], pre");
  return box !== null && box.scrollHeight > box.clientHeight + 1;
}

/** Blocks above a step grow as they are drawn, so it is brought back into view until the presenter does something. */
function holdInView(slides: HTMLElement, bring: () => void): () => void {
  const observer = new ResizeObserver(bring);
  const listening = new AbortController();
  function release() {
    observer.disconnect();
    listening.abort();
  }
  bring();
  observer.observe(slides);
  for (const type of ["keydown", "pointerdown", "wheel"]) {
    addEventListener(type, release, { capture: true, passive: true, signal: listening.signal });
  }
  return release;
}
