// A queue of requests in front of one worker, which is replaced whenever it must be.

import type { Operations, Result } from "../protocol";
import type { Files } from "./cpython";
import { DownloadFailure, Outdated } from "./download";
import { Session } from "./session";

export type Status = "idle" | "loading" | "ready" | "busy" | "failed" | "outdated";

/** Python's own time limits come first. This one catches what they cannot: a loop inside C. */
const WATCHDOG_SECONDS = 15;
/** For a folder, and for the engine's own long work, such as the review of a thousand tasks. */
const SLOW_WATCHDOG_SECONDS = 60;
const SLOW_OPERATIONS: (keyof Operations)[] = ["dag_review", "dag_upgrade"];

const STOPPED = "Stopped.";
const tooLong = (seconds: number) =>
  `Stopped after ${seconds} seconds. Look for a loop or a calculation that never ends.`;
const CRASHED = "This code crashed Python, perhaps by nesting too deeply. Python has restarted and your work is safe.";
const NOT_DOWNLOADED =
  "Python could not be downloaded. Check your connection, then try again or reload. Your work is safe.";
const OUTDATED = "The course has a new version. Reload the page to run this. Your work is safe.";
const NOT_STARTED = "Python could not start. It needs an up-to-date browser with WebAssembly turned on.";

const listeners = new Set<(status: Status) => void>();

export const status = {
  value: "idle" as Status,
  /** Calls the listener now and on each change. Returns the way to stop. */
  subscribe(listener: (status: Status) => void): () => void {
    listeners.add(listener);
    listener(status.value);
    return () => listeners.delete(listener);
  },
};

function announce(value: Status): void {
  if (value === status.value) return;
  status.value = value;
  for (const listener of listeners) listener(value);
}

let session: Promise<Session> | undefined;
let queue: Promise<unknown> = Promise.resolve();
let mounted: Files = new Map();
const unanswered = new Set<AbortController>();

function currentSession(): Promise<Session> {
  if (!session) {
    session = Session.start();
    announce("loading");
    session.then(
      () => announce("ready"),
      (error) => {
        session = undefined;
        announce(error instanceof Outdated ? "outdated" : "failed");
      },
    );
  }
  return session;
}

/** Start Python in the background, unless it is running already. */
export function start(): void {
  currentSession();
}

function replace(old: Session): void {
  old.end();
  session = undefined;
  start();
}

/** Stop the request that is running and those that wait. */
export function stop(): void {
  for (const job of unanswered) job.abort(STOPPED);
}

/** The reader's folder, for the requests that follow. Do not change the map: only what differs is sent to Python. */
export function mount(files: Files): void {
  mounted = files;
}

/** Requests are answered in order, each by a clean interpreter. Whatever goes wrong is in the result's `error`. */
export function request<Op extends keyof Operations>(
  op: Op,
  body: Operations[Op]["request"],
  { signal, files = mounted }: { signal?: AbortSignal; files?: Files } = {},
): Promise<Result<Operations[Op]["response"]>> {
  const text = JSON.stringify({ ...body, op });
  const seconds = files.size || SLOW_OPERATIONS.includes(op) ? SLOW_WATCHDOG_SECONDS : WATCHDOG_SECONDS;
  const job = new AbortController();
  const abort = () => job.abort(STOPPED);
  const result = new Promise((resolve) => {
    job.signal.addEventListener("abort", () => resolve({ error: { message: job.signal.reason, line: null } }));
    queue = queue.then(() => run({ text, files, seconds }, job, resolve));
  });
  unanswered.add(job);
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  return result.finally(() => {
    unanswered.delete(job);
    signal?.removeEventListener("abort", abort);
  }) as Promise<Result<Operations[Op]["response"]>>;
}

interface Question {
  text: string;
  files: Files;
  /** Until the watchdog stops it. */
  seconds: number;
}

/** Either responds or aborts the job, and leaves a clean session for the next. */
async function run(
  { text, files, seconds }: Question,
  job: AbortController,
  respond: (response: unknown) => void,
): Promise<void> {
  let missing: string | null = null;
  while (!job.signal.aborted) {
    let python: Session;
    try {
      python = await currentSession();
      if (missing) {
        announce("loading");
        await python.addPack(missing, job.signal).finally(() => announce("ready"));
      }
    } catch (error) {
      if (error instanceof Outdated) return job.abort(OUTDATED);
      return job.abort(error instanceof DownloadFailure ? NOT_DOWNLOADED : missing ? CRASHED : NOT_STARTED);
    }
    if (job.signal.aborted) return;

    announce("busy");
    const reply = await watched(python.answer(text, files), job, seconds);
    if (!reply) return replace(python);
    missing = reply.missing;
    if (!missing) {
      announce("ready");
      respond(reply.response);
    }
    if (!(await python.reset())) replace(python);
    if (!missing) return;
  }
}

/** The work's result, or nothing if it crashes, takes too long or is stopped. */
function watched<T>(work: Promise<T>, job: AbortController, seconds: number): Promise<T | undefined> {
  const watchdog = setTimeout(() => job.abort(tooLong(seconds)), seconds * 1000);
  return new Promise<T | undefined>((resolve) => {
    job.signal.addEventListener("abort", () => resolve(undefined));
    work.then(resolve, () => job.abort(CRASHED));
  }).finally(() => clearTimeout(watchdog));
}
