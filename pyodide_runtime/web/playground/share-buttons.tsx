// The ways to take a DAG away: a link, Mermaid text, or the file.

import { useEffect, useRef, useState } from "preact/hooks";
import { copyField, download } from "../copy-and-download";
import type { DagView } from "../protocol";
import { writeLink } from "./link";
import type { Work } from "./work";

interface Props {
  work: Work;
  view: DagView | undefined;
  /** The Variables that this very code read when it ran. */
  variablesRead: string[];
  /** The path of the file in the editor, if a folder is open. */
  path: string | undefined;
}

const NO_TEXT = "There is no text in the editor.";

export function ShareButtons({ work, view, variablesRead, path }: Props) {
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
    if (!work.source) return setMessage(NO_TEXT);
    // An edit can leave behind the value of a Variable that the file no longer uses.
    const { variables = {}, ...rest } = work.scenario;
    const isUsed = (name: string) =>
      variablesRead.includes(name) ||
      [`"${name}"`, `'${name}'`, `var.value.${name}`, `var.json.${name}`].some((use) => work.source.includes(use));
    const used = Object.entries(variables).filter(([name]) => isUsed(name));
    const values = used.length ? ` That includes the Variables ${used.map(([name]) => name).join(", ")}.` : "";
    const held = path
      ? `only the open file, ${path}, and its scenario: none of the folder's other files`
      : "your whole file and your scenario";
    const remark = `The link holds ${held}. Anyone who has it can read what it holds.${values}`;
    const scenario = used.length ? { ...rest, variables: Object.fromEntries(used) } : rest;
    writeLink({ source: work.source, scenario }).then(
      (fragment) => setOffer({ label: "Share link", text: new URL(fragment, location.href).href, remark }),
      (error: Error) => setMessage(error.message),
    );
  }
  function copyMermaid() {
    if (view) setOffer({ label: "Mermaid text", text: view.mermaid, remark: "It needs Mermaid 11.3 or later." });
  }
  function save() {
    if (!work.source) return setMessage(NO_TEXT);
    // With a type for text, some browsers would add an ending of their own to the name.
    download(path?.split("/").at(-1) ?? `${view?.dag_id ?? "dag"}.py`, work.source, "application/octet-stream");
  }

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
