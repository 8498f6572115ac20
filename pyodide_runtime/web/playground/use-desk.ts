// Which work is on the desk: the reader's own draft, or one borrowed from a link or a lesson.
// The address says which, and each has a record of its own, so that borrowing never touches the draft.

import { useEffect, useRef, useState } from "preact/hooks";
import { store, useStore } from "../storage";
import { isLink, readLink, writeLink } from "./link";
import type { Work } from "./work";

export interface Desk {
  work: Work;
  borrowed: boolean;
  /** The reader's own, if they have one. */
  draft: Work | undefined;
  /** Replaces the work, wherever it is kept. */
  change(work: Work): void;
  /** Makes this the reader's draft, and turns to it. */
  adopt(work: Work): void;
  borrow(work: Work): Promise<void>;
  giveBack(): void;
}

interface Listeners {
  /** Other work is on the desk. It is `trusted` unless it came in a link. */
  onTurn(work: Work, trusted: boolean): void;
  onRefusal(message: string): void;
}

export function useDesk(starter: Work, listeners: Listeners): Desk {
  const [loan, setLoan] = useState<{ link: string; work: Work }>();
  const latest = useRef(listeners);
  latest.current = listeners;
  useStore("playground");

  function current(from: typeof loan): Work {
    const saved = store.get("playground", from ? "borrowed" : "draft");
    const { source, scenario } = saved && saved.link === from?.link ? saved : (from?.work ?? starter);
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
      const work = await readLink(link).catch((error: Error) => latest.current.onRefusal(error.message));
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

  return {
    work: current(loan),
    borrowed: Boolean(loan),
    draft: store.get("playground", "draft"),
    change: (work) => store.set("playground", loan ? "borrowed" : "draft", loan ? { ...work, link: loan.link } : work),
    adopt(work) {
      store.set("playground", "draft", work);
      turnTo(undefined, true);
    },
    borrow: async (work) => turnTo({ link: await writeLink(work), work }, true),
    giveBack: () => turnTo(undefined, true),
  };
}
