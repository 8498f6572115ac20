// The Save for offline button, and what follows from pressing it.

import { useEffect, useState } from "preact/hooks";
import { type FailureReason, megabytes, sizeOf } from "./download";
import {
  type OfflineStatus,
  remove,
  save,
  stop,
  takeUpdate,
  UNAVAILABLE,
  useOfflineStatus,
  whyUnavailable,
} from "./saver";
import { useListing } from "./use-listing";
import "./offline.css";

const FAILURES: Record<FailureReason, string> = {
  connection: "The connection dropped. What has arrived is kept, so saving again carries on from there.",
  altered: "A file was not as the site lists it. Sign in to the wifi if it asks, or try again in a few minutes.",
  newer: "The site has changed too much for this page. Remove any saved copy, reload and save again.",
  full: "This browser has no more room for the site. Free some disk space, or leave a private window, and try again.",
  blocked: "This browser will not let the site store files. Allow site data for this address and try again.",
};

function phaseOf({ state, ready, progress, failure }: OfflineStatus) {
  if (progress) return "saving";
  if (ready) return "ready";
  return failure ? "failed" : state?.asked ? "unfinished" : "unsaved";
}

export default function SaveForOffline() {
  const unavailable = whyUnavailable();
  if (!unavailable) return <Controls />;
  return (
    <div class="ds-offline" data-offline="unavailable">
      <button type="button" class="ds-button" disabled>
        Save for offline
      </button>
      <p class="ds-muted">{UNAVAILABLE[unavailable]}</p>
    </div>
  );
}

function Controls() {
  const status = useOfflineStatus();
  const { state, progress, failure } = status;
  const phase = phaseOf(status);
  const listing = useListing();
  const [ticked, setTicked] = useState<boolean>();
  const notebooks = ticked ?? state?.asked?.notebooks ?? false;
  const extra = listing?.notebooks.length ? megabytes(sizeOf(listing.notebooks)) : undefined;

  useEffect(() => {
    const resume = () => failure === "connection" && save(notebooks);
    addEventListener("online", resume);
    return () => removeEventListener("online", resume);
  }, [failure, notebooks]);

  if (!state) return null;
  const size = listing && megabytes(sizeOf(listing.course) + (notebooks ? sizeOf(listing.notebooks) : 0));
  const { words, label, action } = {
    unsaved: { words: `Keeps the course in this browser${size ? `: ${size}` : ""}.` },
    unfinished: { words: "Not saved yet. Saving again carries on from where it stopped." },
    failed: { words: "Not saved yet." },
    saving: { words: "Saving. Keep this page open.", label: "Stop", action: stop },
    ready: {
      words: `Saved. The course works with the network off${state.current?.notebooks ? ", notebooks too" : ""}.`,
      label: "Remove saved copy",
      action: () => confirm("Remove the saved copy? Your progress stays, but you will need the network.") && remove(),
    },
  }[phase];

  function onPress({ detail: clicks }: MouseEvent) {
    if (clicks > 1) return; // A double click would start the save and stop it.
    void (action ? action() : save(notebooks));
  }

  return (
    <div class="ds-offline" data-offline={phase}>
      <div class="ds-toolbar ds-flush">
        {/* One button throughout, so that the keyboard's focus stays on it. */}
        <button type="button" class="ds-button" onClick={onPress}>
          {label ?? "Save for offline"}
        </button>
        {!action && state.asked && <QuietButton onClick={remove}>Remove saved files</QuietButton>}
        {phase === "ready" && extra && !(state.next ?? state.current)?.notebooks && (
          <QuietButton onClick={() => save(true)}>{`Add notebooks (${extra})`}</QuietButton>
        )}
        {!action && extra && (
          <label class="ds-check">
            <input type="checkbox" checked={notebooks} onChange={() => setTicked(!notebooks)} />
            Notebooks too
          </label>
        )}
      </div>
      {progress && progress.total > 0 && (
        <p class="ds-offline-progress">
          <progress aria-label="Saved so far" value={progress.done} max={progress.total} />
          {(progress.done / 1e6).toFixed(1)} of {megabytes(progress.total)}
        </p>
      )}
      <div role="status">
        <p class="ds-offline-words">{words}</p>
        {failure && (
          <p class="ds-notice" data-trouble={failure}>
            {phase === "ready" && "Your copy still works, but nothing new was added. "}
            {FAILURES[failure]}
          </p>
        )}
      </div>
      {phase === "ready" && state.next && <UpdateOffer />}
    </div>
  );
}

function QuietButton({ onClick, children }: { onClick: () => void; children: string }) {
  return (
    <button type="button" class="ds-button ds-quiet" onClick={onClick}>
      {children}
    </button>
  );
}

export function UpdateOffer() {
  return (
    <p class="ds-update">
      An update is saved, and starts once you have closed the course's tabs.
      <button type="button" class="ds-button" onClick={takeUpdate}>
        Update now
      </button>
    </p>
  );
}
