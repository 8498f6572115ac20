// All that leans on Material for MkDocs is in this folder. The rest of the page knows only what this file exports,
// the `--ds-` variables, and the class `ds-article` around a page's content.

import { improveAccessibility } from "./accessibility";

declare const document$: { subscribe(listener: () => void): void };

/** Calls the listener once a page is in place: on load, then after each instant navigation. */
export function onPage(listener: () => void): void {
  document$.subscribe(() => {
    improveAccessibility();
    listener();
  });
}

export const navigationLinks = () => document.querySelectorAll<HTMLAnchorElement>(".md-nav--primary a.md-nav__link");

/** The link, and the label that a narrow screen shows in its place if it leads to the current page. */
export const labelsOf = (link: Element) => link.parentElement?.querySelectorAll(":scope > .md-nav__link") ?? [];
