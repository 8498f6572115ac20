// What the build tells every page about the site, in `theme/main.html`.

export interface Lesson {
  /** Such as `branching/the-join`. */
  id: string;
  title: string;
  part: string;
  exercises: string[];
}

const { root = ".", lessons: listed = "[]" } = document.getElementById("ds-site")?.dataset ?? {};

/** Worked out once, on the first page, because instant navigation changes the address and keeps this element. */
export const siteRoot = new URL(`${root}/`, location.href);
export const lessons: Lesson[] = JSON.parse(listed);

/** A page's path from the site's root, such as `lessons/branching/the-join`. */
export function pagePath(url: { pathname: string } = location): string {
  return decodeURI(url.pathname.slice(siteRoot.pathname.length)).replace(/\/?(index\.html)?$/, "");
}

export function lessonAt(url: { pathname: string } = location): Lesson | undefined {
  const path = pagePath(url);
  return lessons.find(({ id }) => path === `lessons/${id}`);
}

export function lessonWith(exerciseId: string): Lesson | undefined {
  return lessons.find(({ exercises }) => exercises.includes(exerciseId));
}

export function lessonUrl({ id }: Lesson, anchor = ""): string {
  return new URL(`lessons/${id}/${anchor && `#${anchor}`}`, siteRoot).href;
}

export function isPresenting(): boolean {
  return document.documentElement.hasAttribute("data-presenting");
}
