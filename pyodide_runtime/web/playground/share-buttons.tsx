// The ways to take a DAG away: a link, Mermaid text, or the file.

import { useEffect, useRef, useState } from "preact/hooks";
import { copyField, download } from "../copy-and-download";
import type { DagView } from "../protocol";
import { writeLink } from "./link";
import type { Work } from "./work";

export function ShareButtons({ work, view }: { work: Work; view: DagView | undefined }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [offer, setOffer] = useState<{ label: string; text: string; remark: string }>();
  const [message, setMessage] = useState("");

  useEffect(() => {
    if (!offer || !field.current) return;
    copyField(field.current).then((done) => setMessage(`${done ? "Copied." : "Copy it from here."} ${offer.remark}`));
  }, [offer]);
  // What was offered no longer matches the work.
  useEffect(() => {
    setOffer(undefined);
    setMessage("");
  }, [JSON.stringify(work)]);

  function share() {
    const remark = "The link holds your whole file and your scenario, so anyone who has it can read them.";
    writeLink(work).then(
      (fragment) => setOffer({ label: "Share link", text: new URL(fragment, location.href).href, remark }),
      (error: Error) => setMessage(error.message),
    );
  }
  function copyMermaid() {
    if (view) setOffer({ label: "Mermaid text", text: view.mermaid, remark: "It needs Mermaid 11.3 or later." });
  }
  const save = () => download(`${view?.dag_id ?? "dag"}.py`, work.source, "text/x-python");

  return (
    <>
      <button type="button" class="ds-button ds-quiet ds-toolbar-end" onClick={share}>
        Share
      </button>
      <button type="button" class="ds-button ds-quiet" aria-disabled={!view} onClick={copyMermaid}>
        Copy as Mermaid
      </button>
      <button type="button" class="ds-button ds-quiet" onClick={save}>
        Download
      </button>
      <div class="playground-offer">
        {offer && (
          <textarea class="ds-field" ref={field} rows={2} readOnly aria-label={offer.label} value={offer.text} />
        )}
        <p role="status">{message}</p>
      </div>
    </>
  );
}
