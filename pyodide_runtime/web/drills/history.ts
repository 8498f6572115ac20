// Notes what happened to an idea. Python works out from this when it comes back for review.

import { isPresenting } from "../site";
import { store } from "../storage";
import type { Mark } from "./protocol";

export function noteIdea(id: string, mark: Mark): void {
  if (isPresenting()) return; // The room's mistakes are not the presenter's.
  const past = store.get("ideas", id);
  if (mark === "wrong") store.set("ideas", id, { missed: Date.now(), right: [] });
  else if (past) store.set("ideas", id, { ...past, right: [...past.right, Date.now()] });
}
