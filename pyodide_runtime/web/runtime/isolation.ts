// Starts a worker that can reach no server and no storage.
//
// A `data:` worker has an opaque origin, which leaves it without storage, and it inherits the content security
// policy of the document that makes it. That document is an empty frame, so the policy needs no HTTP header and
// does not bind the page.

const POLICY = "default-src 'none'; worker-src data:; script-src data: 'wasm-unsafe-eval'";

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

export function isolatedWorker(script: string): Worker {
  frame ??= makeFrame();
  const { Worker } = frame.contentWindow as unknown as typeof globalThis;
  return new Worker(`data:text/javascript;base64,${btoa(script)}`, { type: "module", name: "python" });
}
