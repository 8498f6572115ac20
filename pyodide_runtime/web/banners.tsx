// The corner of the page that says when Python is loading or missing, and when work is not being saved.

import { useState } from "preact/hooks";
import { exportProgress } from "./progress/export";
import { start } from "./runtime/client";
import { useStore } from "./storage";
import { useRuntimeStatus } from "./use-request";

const STORAGE_PROBLEMS = {
  blocked: "This browser will not let the page save.",
  full: "This browser's storage for the site is full or switched off.",
};

export function Banners() {
  const python = useRuntimeStatus();
  const { trouble } = useStore();
  const [dismissed, setDismissed] = useState(false);
  return (
    <div class="ds-banners" role="status" data-runtime={python}>
      {python === "loading" && (
        <p>
          <span class="ds-spinner" />
          Starting Python…
        </p>
      )}
      {python === "failed" && (
        <p class="ds-notice">
          Python did not load. Check your connection.
          <button type="button" class="ds-button" onClick={() => void start()}>
            Try again
          </button>
        </p>
      )}
      {python === "outdated" && (
        <p class="ds-notice">
          The course has a new version. Reload the page to start Python.
          <button type="button" class="ds-button" onClick={() => location.reload()}>
            Reload
          </button>
        </p>
      )}
      {trouble && !dismissed && (
        <p class="ds-notice" data-storage={trouble}>
          {STORAGE_PROBLEMS[trouble]} Everything works, but new work is lost when you reload or close this tab.
          <button type="button" class="ds-button" onClick={exportProgress}>
            Save to a file
          </button>
          <button type="button" class="ds-button" onClick={() => setDismissed(true)}>
            Hide
          </button>
        </p>
      )}
    </div>
  );
}
