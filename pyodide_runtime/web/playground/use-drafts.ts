// Which work is in the editor: the reader's own draft, or one borrowed from a link or a lesson.
// The address says which, and each has a record of its own, so that borrowing never touches the draft.
// Text of the reader's own is never written over: a draft that is replaced is kept until they delete it.

import { useEffect, useRef, useState } from "preact/hooks";
import { store, useStore } from "../storage";
import type { Entry, Value } from "../storage/records";
import { isLink, readLink, writeLink } from "./link";
import type { Work } from "./work";

export type Kept = Entry<Value<"playground">>;

export interface Drafts {
  work: Work;
  /** The fragment of the link that it is borrowed from. */
  borrowed: string | undefined;
  /** The reader's own, if they have one. */
  draft: Work | undefined;
  /** Their other text, the latest first. */
  kept: Kept[];
  /** Replaces the work, wherever it is kept. */
  change(work: Work): void;
  /** Makes this the reader's draft, and turns to it. */
  adopt(work: Work): void;
  borrow(work: Work): Promise<void>;
  giveBack(): void;
  reopen(kept: Kept): void;
}

interface Listeners {
  /** Other work is in the editor. It is `trusted` unless it came in a link. */
  onTurn(work: Work, trusted: boolean): void;
  onRefusal(message: string): void;
}

export function useDrafts(starter: Work, listeners: Listeners): Drafts {
  const [loan, setLoan] = useState<{ link: string; work: Work }>();
  const latest = useRef(listeners);
  latest.current = listeners;
  useStore("playground");

  const refuse = (error: Error) => latest.current.onRefusal(error.message);
  function current(from: typeof loan): Work {
    const { source, scenario } = store.get("playground", from?.link ?? "draft") ?? from?.work ?? starter;
    return { source, scenario };
  }
  function turnTo(next: typeof loan, trusted: boolean) {
    if (location.hash !== (next?.link ?? "")) history.replaceState(history.state, "", next?.link ?? location.pathname);
    setLoan(next);
    latest.current.onTurn(current(next), trusted);
  }

  useEffect(() => {
    let seen: string | undefined;
    async function follow() {
      const link = location.hash;
      if (!isLink(link)) return;
      seen = link;
      const work = await readLink(link).catch(refuse);
      if (work && seen === link) turnTo({ link, work }, false);
    }
    if (isLink(location.hash)) void follow();
    else latest.current.onTurn(current(undefined), true);
    addEventListener("hashchange", follow);
    return () => {
      seen = undefined;
      removeEventListener("hashchange", follow);
    };
  }, []);

  const own = () => {
    const draft = store.get("playground", "draft");
    return draft?.source.trim() && draft.source !== starter.source ? draft : undefined;
  };

  function change(work: Work) {
    if (!loan) return store.set("playground", "draft", work);
    // What is merely simulated is kept for one link only.
    for (const { id, value } of store.entries("playground")) if (value.unedited) store.set("playground", id, undefined);
    store.set("playground", loan.link, { ...work, unedited: work.source === loan.work.source });
  }
  function adopt({ source, scenario }: Work) {
    const replaced = own();
    if (replaced && replaced.source !== source) store.set("playground", `earlier/${Date.now()}`, replaced);
    store.set("playground", "draft", { source, scenario });
    for (const { id, value } of store.entries("playground")) {
      if (id !== "draft" && value.source === source) store.set("playground", id, undefined);
    }
    turnTo(undefined, true);
  }

  return {
    work: current(loan),
    borrowed: loan?.link,
    draft: own(),
    kept: store
      .entries("playground")
      .filter(({ id, value }) => id !== "draft" && !value.unedited)
      .sort((a, b) => b.at - a.at),
    change,
    adopt,
    borrow: async (work) => turnTo({ link: await writeLink(work), work }, true),
    giveBack: () => turnTo(undefined, true),
    reopen: ({ id, value }) =>
      isLink(id) ? readLink(id).then((work) => turnTo({ link: id, work }, false), refuse) : adopt(value),
  };
}
