// Fetches the site's list of files, and the files, over a connection that may drop, stall or lie.

import * as v from "valibot";
import { siteRoot } from "../site";
import { type Copies, DOWNLOAD_HEADER } from "./copies";

const AT_ONCE = 4;
const PAUSES_MS = [500, 2000];
const STALLED_MS = 30_000;

/** `dagschool_tools/offline/listing.py` writes it. */
const FORMAT = 1;
const Files = v.array(v.object({ path: v.string(), hash: v.string(), size: v.number() }));
const Listing = v.object({ course: Files, notebooks: Files, pages: v.array(v.string()), zip: v.nullable(v.number()) });
export type Listing = v.InferOutput<typeof Listing>;
type Listed = Listing["course"][number];

export type FailureReason = "connection" | "altered" | "newer" | "full" | "blocked";

export class SaveFailure extends Error {
  constructor(readonly failure: FailureReason) {
    super(failure);
  }
}

export const sizeOf = (files: Listed[]) => files.reduce((total, { size }) => total + size, 0);
export const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

export async function fetchListing(signal?: AbortSignal): Promise<Listing> {
  const body = await receive(new URL("offline.json", siteRoot).href, { cache: "no-cache", signal });
  const json = await new Response(body).json().catch(() => undefined);
  if (json?.format > FORMAT) throw new SaveFailure("newer");
  if (!v.is(Listing, json)) throw new SaveFailure("altered");
  return json;
}

/** Caches those of the files that are not there yet, and reports how many bytes of them all are in hand. */
export async function fetchMissing(
  copies: Copies,
  files: Listed[],
  signal: AbortSignal,
  report: (bytes: number) => void,
): Promise<void> {
  const cached = await copies.cachedKeys();
  const cache = await caches.open(copies.name);
  const queue = files.filter(({ path, hash }) => !cached.has(copies.key(path, hash)));
  let inHand = sizeOf(files) - sizeOf(queue);
  report(inHand);

  /** The browser may hold the file already, from reading a lesson. Only a second try insists on the network. */
  async function save(file: Listed, tries = 0): Promise<void> {
    let received = 0;
    const count = (bytes: number) => {
      received += bytes;
      inHand += bytes;
      report(inHand);
    };
    try {
      const body = await receive(copies.url(file.path), { cache: tries ? "reload" : "force-cache", signal }, count);
      if (!(await sha256(body)).startsWith(file.hash)) throw new SaveFailure("altered");
      await cache.put(copies.key(file.path, file.hash), new Response(body));
    } catch (error) {
      count(-received);
      if (signal.aborted || !(error instanceof SaveFailure) || tries === PAUSES_MS.length) throw error;
      await new Promise((resume) => setTimeout(resume, PAUSES_MS[tries]));
      await save(file, tries + 1);
    }
  }

  // After a failure the files under way may finish, so that the next save need not fetch them again.
  const failures: unknown[] = [];
  async function work(): Promise<void> {
    for (let file = queue.shift(); file && !failures.length; file = queue.shift()) await save(file);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((error) => failures.push(error))));
  if (failures.length) throw failures[0];
}

/** A slow download may take as long as it needs, but not a silent one. */
async function receive(url: string, options: RequestInit, count = (_bytes: number) => {}): Promise<Blob> {
  const ending = new AbortController();
  const end = () => ending.abort();
  let watchdog = setTimeout(end, STALLED_MS);
  options.signal?.addEventListener("abort", end);
  try {
    options.signal?.throwIfAborted();
    const headers = { [DOWNLOAD_HEADER]: "1" };
    const response = await fetch(url, { ...options, headers, priority: "low", signal: ending.signal });
    if (!response.ok) throw new SaveFailure(response.status === 404 ? "altered" : "connection");
    const chunks: BlobPart[] = [];
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(end, STALLED_MS);
      chunks.push(part.value);
      count(part.value.length);
    }
    return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
  } catch (error) {
    throw error instanceof SaveFailure ? error : new SaveFailure("connection");
  } finally {
    clearTimeout(watchdog);
    options.signal?.removeEventListener("abort", end);
  }
}

async function sha256(body: Blob): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
