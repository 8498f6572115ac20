// Which work is in the editor: the reader's own draft, or one from a link or a lesson.
// The address says which, and each has a record of its own, so that opening a link never touches the draft.
// Text of the reader's own is never written over: text that is replaced is kept until they delete it.

import { useEffect, useState } from "preact/hooks";
import { store, useStore } from "../storage";
import { canonical, type Entry, type Value } from "../storage/records";
import { useLatest } from "../use-latest";
import { folderIn, isLink, readLink, writeLink } from "./link";
import type { Work } from "./work";

export type SavedWork = Entry<Value<"playground">>;

export interface Drafts {
  work: Work;
  /** The fragment of the link that it comes from. */
  link: string | undefined;
  /** It is no longer what that link holds. */
  differsFromLink: boolean;
  /** The reader's own, if they have one. */
  draft: Work | undefined;
  /** Their other text, the latest first. */
  others: SavedWork[];
  /** Saves an edit to the work. */
  change(work: Work): void;
  /** Puts another file in the work's place, and keeps a copy of the reader's text. */
  replace(work: Work): void;
  /** Makes this the reader's draft, and opens it. */
  setDraft(work: Work): void;
  openPreset(work: Work): Promise<void>;
  openDraft(): void;
  openSaved(saved: SavedWork): void;
  resetToLink(): void;
}

interface Listeners {
  /** Other work is in the editor. It is `trusted` unless it came in a link. */
  onOpen(work: Work, trusted: boolean): void;
  onRefusal(message: string): void;
}

export function useDrafts(starter: Work, listeners: Listeners): Drafts {
  const [linked, setLinked] = useState<{ link: string; work: Work }>();
  const latest = useLatest({ ...listeners, linked });
  useStore("playground");

  const refuse = (error: Error) => latest.current.onRefusal(error.message);
  function current(from: typeof linked): Work {
    const { source, scenario } = store.get("playground", from?.link ?? "draft") ?? from?.work ?? starter;
    return { source, scenario };
  }
  function show(next: typeof linked, trusted: boolean) {
    setLinked(next);
    latest.current.onOpen(current(next), trusted);
  }
  function open(next: typeof linked, trusted: boolean) {
    if (location.hash !== (next?.link ?? "")) history.replaceState(history.state, "", next?.link ?? location.pathname);
    show(next, trusted);
  }

  useEffect(() => {
    const page = location.pathname;
    async function follow(event?: HashChangeEvent) {
      const link = location.hash;
      if (location.pathname !== page) return; // Back has left the playground.
      if (folderIn(link)) return;
      const before = event && new URL(event.oldURL).hash;
      if (isLink(link)) {
        const work = await readLink(link).catch(refuse);
        if (work && location.hash === link) show({ link, work }, false);
      } else if (before === undefined || latest.current.linked || isLink(before) || folderIn(before))
        show(undefined, true);
    }
    void follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  /** What is saved under this id, if its text is the reader's own. */
  function own(id: string): Work | undefined {
    const saved = store.get("playground", id);
    return saved?.source.trim() && saved.source !== starter.source && !saved.unedited ? saved : undefined;
  }
  /** Call it before a record is given another `source`. */
  function keepCopy(id: string, source: string) {
    const replaced = own(id);
    if (!replaced || replaced.source === source) return;
    const copy = `earlier/${Date.now()}`;
    store.set("playground", copy, replaced);
    store.keepUntilSaved("playground", id, copy);
  }
  function change(work: Work) {
    if (!linked) return store.set("playground", "draft", work);
    // A mere change of scenario is kept for one link only.
    for (const { id, value } of store.entries("playground")) if (value.unedited) store.set("playground", id, undefined);
    store.set("playground", linked.link, { ...work, unedited: work.source === linked.work.source });
  }
  function replace(work: Work) {
    keepCopy(linked?.link ?? "draft", work.source);
    change(work);
    if (!linked) removeCopiesOfDraft(work.source);
  }
  function removeCopiesOfDraft(source: string) {
    for (const { id, value } of store.entries("playground")) {
      if (id === "draft" || value.source !== source) continue;
      store.keepUntilSaved("playground", id, "draft");
      store.set("playground", id, undefined);
    }
  }
  function setDraft({ source, scenario }: Work) {
    keepCopy("draft", source);
    store.set("playground", "draft", { source, scenario });
    removeCopiesOfDraft(source);
    open(undefined, true);
  }

  const work = current(linked);
  return {
    work,
    link: linked?.link,
    differsFromLink: linked !== undefined && canonical(work) !== canonical(linked.work),
    draft: own("draft"),
    others: store
      .entries("playground")
      .filter(({ id, value }) => id !== "draft" && !value.unedited && value.source.trim())
      .sort((a, b) => b.at - a.at),
    change,
    replace,
    setDraft,
    openPreset: async (work) => open({ link: await writeLink(work), work }, true),
    openDraft: () => open(undefined, true),
    openSaved: ({ id, value }) =>
      isLink(id) ? readLink(id).then((work) => open({ link: id, work }, false), refuse) : setDraft(value),
    resetToLink() {
      if (!linked) return;
      replace(linked.work);
      show(linked, false);
    },
  };
}
