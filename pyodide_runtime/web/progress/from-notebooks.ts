// Runs in JupyterLite's pages. The kernel's worker has no storage, so `dagschool/notebook/progress.py` tells of each pass.

import { UNTRIED } from "../storage/records";
import { Store } from "../storage/store";

const store = new Store(() => localStorage);

// Every open notebook hears it, so hearing it twice must change nothing.
new BroadcastChannel("dagschool-passes").onmessage = ({ data: id }) => {
  const record = store.get("exercises", String(id)) ?? UNTRIED;
  if (!record.solved) store.set("exercises", String(id), { ...record, attempts: record.attempts + 1, solved: true });
};
