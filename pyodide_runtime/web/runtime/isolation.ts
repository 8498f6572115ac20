// Starts a worker that can reach no server and no storage.
//
// A `data:` worker has an opaque origin, which leaves it without storage, and it inherits the content security
// policy of the document that makes it. That document is an empty frame, so the policy needs no HTTP header and
// does not bind the page.

const POLICY = "default-src 'none'; worker-src data:; script-src data: 'wasm-unsafe-eval'";
// The script is too long for a worker's own URL, and WebKit lets a `data:` worker import no `blob:` URL.
const LOADER = `onmessage = ({ data }) => {
  onmessage = null;
  import("data:text/javascript," + encodeURIComponent(data)).catch(reportError);
};`;

let frame: HTMLIFrameElement | undefined;

function makeFrame(): HTMLIFrameElement {
  const made = Object.assign(document.createElement("iframe"), { hidden: true, title: "Python" });
  document.documentElement.append(made); // The body may not be there yet, and instant navigation leaves this alone.
  const inner = made.contentDocument as Document;
  inner.head.append(
    Object.assign(inner.createElement("meta"), { httpEquiv: "Content-Security-Policy", content: POLICY }),
  );
  return made;
}

/** Resolves once the script has posted its first message. */
export function isolatedWorker(script: Promise<string>): Promise<Worker> {
  frame ??= makeFrame();
  const { Worker } = frame.contentWindow as unknown as typeof globalThis;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(LOADER)}`, { type: "module", name: "python" });
  return new Promise<Worker>((resolve, reject) => {
    script.then((text) => worker.postMessage(text), reject);
    worker.addEventListener("message", () => resolve(worker), { once: true });
    worker.addEventListener("error", (event) => reject(new Error(event.message)), { once: true });
  }).catch((error) => {
    worker.terminate();
    throw error;
  });
}
