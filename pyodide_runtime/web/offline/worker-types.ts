// The little of a service worker's world that ours uses. TypeScript's own types for it clash with those for a page.

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends ExtendableEvent {
  request: Request;
  /** The page or worker that asks. */
  clientId: string;
  /** The page or worker that the response will become, if any. */
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

export interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: { type: "all" }): Promise<{ id: string }[]> };
  addEventListener(type: "activate", listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
}
