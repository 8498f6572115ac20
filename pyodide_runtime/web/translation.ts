// Keeps a page true while the browser translates it.

import { options } from "preact";

/** Code, data, task ids and states mean something only as they are spelled. */
const AS_SPELLED = "pre, code, [data-task], [data-tone], [data-as-spelled]";

// Chrome's translator puts a `font` element in the place of each text node, and Preact would go on updating the node
// that has left the page. So the nodes go back for the length of each render, which ends before the next paint.

const originals = new Map<Element, Text[]>();

const isTranslation = (node: Node | null): node is Element => node?.nodeName === "FONT";

function noteTranslations(changes: MutationRecord[]): void {
  for (const { addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
    const texts = [...removedNodes].filter((node) => node instanceof Text);
    const beside = [...addedNodes, previousSibling, nextSibling].filter(isTranslation);
    const translation = beside.find((each) => !originals.has(each)) ?? beside[0];
    if (texts.length && translation?.closest("[data-component], .ds-banners")) {
      originals.set(translation, [...(originals.get(translation) ?? []), ...texts]);
    }
  }
}

function keepSpelling(root: Element): void {
  for (const each of [root, ...root.querySelectorAll(AS_SPELLED)]) {
    if (each.matches(AS_SPELLED)) each.setAttribute("translate", "no");
  }
}

function keepSpellingOfAdded(changes: MutationRecord[]): void {
  for (const { addedNodes } of changes) for (const node of addedNodes) if (node instanceof Element) keepSpelling(node);
}

function note(changes: MutationRecord[]): void {
  noteTranslations(changes);
  keepSpellingOfAdded(changes);
}

const spelling = (texts: Text[]) => texts.map(({ data }) => data).join("");

/** Text that the render changes stays in English, where the translator finds it as it finds any new text. */
function renderOnOriginals(render: () => void): void {
  note(observer.takeRecords());
  const translated = [...originals]
    .filter(([translation]) => translation.isConnected)
    .map(([translation, texts]) => ({ translation, texts, before: spelling(texts) }));
  originals.clear();
  for (const { translation, texts } of translated) translation.replaceWith(...texts);
  observer.takeRecords();
  render();
  keepSpellingOfAdded(observer.takeRecords());
  for (const { translation, texts, before } of translated) {
    if (spelling(texts) !== before || !texts.every((text) => text.isConnected)) continue;
    texts[0]?.before(translation);
    for (const text of texts) text.remove();
    originals.set(translation, texts);
  }
  observer.takeRecords();
}

const observer = new MutationObserver(note);
observer.observe(document.body, { childList: true, subtree: true });
keepSpelling(document.body);
options.debounceRendering = (render) => queueMicrotask(() => renderOnOriginals(render));
