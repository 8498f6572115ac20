// Saves a DAG file as a folder for real Airflow. Python makes the zip.

import { bytesOf } from "../base64";
import { download } from "../copy-and-download";
import { Prose } from "../diagrams/state";
import type { CellRequest } from "../protocol";
import { siteRoot } from "../site";
import { useRequest } from "../use-request";

/** The button, and what to show below the toolbar once it has been pressed. */
export function useFolderDownload(body: CellRequest | undefined) {
  const job = useRequest();
  if (!body) return {};

  const save = async () => {
    const outcome = await job.start({ op: "download", body });
    if (outcome?.op !== "download" || outcome.result.error) return;
    download(`${outcome.result.name}.zip`, bytesOf(outcome.result.zip), "application/zip");
  };

  const { outcome } = job;
  const result = outcome?.op === "download" && outcome.body.source === body.source ? outcome.result : undefined;
  const button = (
    <button type="button" class="ds-button ds-quiet" title="As a folder that runs on real Airflow" onClick={save}>
      Download
    </button>
  );
  const note = (
    <div class="ds-download" aria-live="polite">
      {job.running ? (
        <p>Making the folder…</p>
      ) : result?.error ? (
        <p>
          Nothing was downloaded. <Prose text={result.error.message} />
        </p>
      ) : (
        result && (
          <>
            <p>
              <code>{result.name}.zip</code> runs this file on{" "}
              <a href={new URL("lessons/real-airflow/run-it-on-your-machine/", siteRoot).href}>real Airflow</a>. Its
              README has the commands.
              {result.fallback &&
                " The page's scenario does not fit your code, so its steps and failures are left out."}
              {result.left_behind.length > 0 && " These parts of the scenario do not come along:"}
            </p>
            {result.left_behind.length > 0 && (
              <ul>
                {result.left_behind.map((text) => (
                  <li key={text}>
                    <Prose text={text} />
                  </li>
                ))}
              </ul>
            )}
          </>
        )
      )}
    </div>
  );
  return { button, note };
}
